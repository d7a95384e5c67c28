package dev.treesolve.cli.report;

import java.util.Objects;
import picocli.CommandLine.IVersionProvider;

/** Which treesolve this is. */
public final class Release implements IVersionProvider {
    /** Returns the version, which only the jar knows. */
    public static String version() {
        return Objects.requireNonNullElse(Release.class.getPackage().getImplementationVersion(), "unpackaged");
    }

    @Override
    public String[] getVersion() {
        return new String[] {"treesolve " + version()};
    }
}
