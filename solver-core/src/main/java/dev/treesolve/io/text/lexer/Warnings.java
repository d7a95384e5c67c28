package dev.treesolve.io.text.lexer;

import java.util.ArrayList;
import java.util.List;
import org.slf4j.LoggerFactory;

/** What a reader assumed about a file. It is told once the file has been read, since an error makes it moot. */
public final class Warnings {
    private final List<String> lines = new ArrayList<>();

    public void add(Place place, String assumption) {
        lines.add(place + ": " + assumption);
    }

    public List<String> lines() {
        return List.copyOf(lines);
    }

    public void log() {
        for (String line : lines) {
            // Lines are read on many threads, and SLF4J complains of any that logs while another is still starting it.
            synchronized (Warnings.class) {
                // Fetched this late because starting a logging backend takes longer than reading most files.
                LoggerFactory.getLogger(Warnings.class.getPackageName()).warn("{}", line);
            }
        }
    }
}
