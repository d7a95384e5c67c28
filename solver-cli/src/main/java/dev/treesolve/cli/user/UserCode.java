package dev.treesolve.cli.user;

import dev.treesolve.game.NamedGame;
import dev.treesolve.remote.Cluster;
import dev.treesolve.remote.Recipe;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Tree;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/**
 * Opens {@code java:} sources, and remembers which classes are the user's.
 *
 * <p>Threading: thread-safe, since a source may be opened on a thread that a timeout has left behind.
 */
public final class UserCode {
    /** How an executor makes a source, from the classes that Spark has shipped to it. */
    private record Shipped(JavaSpec spec, String className) implements Recipe {
        @Override
        public Object make() {
            return new Instantiator(load(className, Thread.currentThread().getContextClassLoader(), spec), spec)
                    .make("");
        }

        @Override
        public String toString() {
            return spec.toString();
        }
    }

    @Option(
            names = "--class-path",
            paramLabel = "PATH",
            scope = ScopeType.INHERIT,
            description = "Jars and folders of classes for a java: source, written as for java itself.")
    private @Nullable String classPath;

    /** By file or class, so that a sweep compiles once. */
    private final Map<String, UserLoader> loaders = new ConcurrentHashMap<>();

    private volatile @Nullable Tree latestTree;
    private volatile String latestOrigin = "";

    /** Returns a {@link Tree} or a {@link NamedGame}. */
    public Object open(JavaSpec spec) throws IOException {
        latestTree = null;
        Thread.currentThread().setContextClassLoader(loaderOf(spec));
        Class<?> type = classOf(spec);
        latestOrigin = originOf(type, spec);
        Object made = new Instantiator(type, spec).make(latestOrigin);
        latestTree = made instanceof Tree tree ? tree : null;
        return made;
    }

    /**
     * Makes a source's loader this thread's context class loader, where {@link java.util.ServiceLoader} and the like look
     * for classes. The threads and solves that this thread starts inherit it. Any other kind of source is ignored.
     */
    public void enter(String source) throws IOException {
        if (JavaSpec.isOne(source)) {
            Thread.currentThread().setContextClassLoader(loaderOf(JavaSpec.parse(source)));
        }
    }

    /** Returns the class, keys and code of the source that was opened last, for a checkpoint to keep, or "" if none was. */
    public String origin() {
        return latestOrigin;
    }

    public Recipe recipe(JavaSpec spec) throws IOException {
        return new Shipped(spec, classOf(spec).getName());
    }

    /** Returns the code that a source's recipe needs on other machines. */
    public Cluster.Classes classes(JavaSpec spec) throws IOException {
        return new Cluster.Classes(loaderOf(spec).compiled, classPath());
    }

    /**
     * Returns the entries of {@code --class-path} as {@code java} reads them: {@code folder/*} is that folder's jars, an
     * empty entry is the current folder, and a missing one is skipped.
     */
    public List<Path> classPath() throws IOException {
        List<Path> entries = new ArrayList<>();
        for (String entry : classPath == null ? new String[0] : classPath.split(File.pathSeparator, -1)) {
            File file = new File(entry).getAbsoluteFile();
            File[] meant = file.getName().equals("*")
                    ? file.getParentFile().listFiles((folder, name) -> name.endsWith(".jar") || name.endsWith(".JAR"))
                    : new File[] {file};
            for (File found :
                    Stream.ofNullable(meant).flatMap(Stream::of).sorted().toList()) {
                if (found.exists()) {
                    entries.add(found.toPath().toRealPath());
                }
            }
        }
        return entries;
    }

    /** Returns what to say of a failure, if the user's code was running when it was thrown. */
    public Optional<UserFault> faultIn(Throwable failure) {
        if (failure instanceof UserFault fault) {
            return Optional.of(fault);
        }
        return UserFault.find(
                failure, name -> loaders.values().stream().anyMatch(loader -> loader.holds(name)), latestTree);
    }

    /** Sampled lines of play can miss the one leaf that a key or an edit changes. A file's text outlasts a change of javac. */
    private String originOf(Class<?> type, JavaSpec spec) throws IOException {
        CRC32 code = new CRC32();
        if (spec.namesFile()) {
            code.update(Files.readAllBytes(Path.of(spec.target())));
        } else {
            for (String name : Stream.of(type.getNestMembers())
                    .map(Class::getName)
                    .sorted()
                    .toList()) {
                try (InputStream in = loaderOf(spec).getResourceAsStream(name.replace('.', '/') + ".class")) {
                    code.update(Objects.requireNonNull(in).readAllBytes());
                }
            }
        }
        return new JavaSpec(type.getName(), new TreeMap<>(spec.keys())) + " (code " + Long.toHexString(code.getValue())
                + ")";
    }

    /** A file's class is the one of its name, or else the first that suits. */
    private Class<?> classOf(JavaSpec spec) throws IOException {
        UserLoader loader = loaderOf(spec);
        if (!spec.namesFile()) {
            return load(spec.target(), loader, spec);
        }
        String fileName = new File(spec.target()).getName();
        return loader.compiled.keySet().stream()
                .<Class<?>>map(name -> load(name, loader, spec))
                .filter(type -> type.getEnclosingClass() == null)
                .min(Comparator.comparing(
                        type -> fileName.equals(type.getSimpleName() + ".java") ? 0 : Instantiator.suits(type) ? 1 : 2))
                .orElseThrow(() -> spec.refusal("the file declares no class"));
    }

    private UserLoader loaderOf(JavaSpec spec) throws IOException {
        UserLoader loader = loaders.get(spec.target());
        if (loader == null) {
            loader = new UserLoader(
                    spec.namesFile() ? compile(spec) : Map.of(), classPath(), UserCode.class.getClassLoader());
            loaders.put(spec.target(), loader);
        }
        return loader;
    }

    private Map<String, byte[]> compile(JavaSpec spec) throws IOException {
        if (!new File(spec.target()).isFile()) {
            throw new InvalidInputException(spec.target() + ": no such file");
        }
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw spec.refusal("the Java at " + System.getProperty("java.home") + " has no compiler: set JAVA_HOME to a"
                    + " JDK, or compile the class elsewhere and give it by name, with --class-path");
        }
        List<Path> libraries = new ArrayList<>();
        // Under spark-submit, our classes are not on the JVM's own class path.
        for (Class<?> ours : List.of(Tree.class, Solver.class)) {
            libraries.add(Path.of(URI.create(
                    ours.getProtectionDomain().getCodeSource().getLocation().toString())));
        }
        libraries.addAll(classPath());
        return SourceCompiler.compile(Path.of(spec.target()), libraries);
    }

    private static Class<?> load(String name, ClassLoader loader, JavaSpec spec) {
        try {
            Class<?> type = Class.forName(name, false, loader);
            // This resolves the types in its signatures, so that a missing library is reported here.
            Instantiator.suits(type);
            return type;
        } catch (ClassNotFoundException missing) {
            throw spec.refusal("there is no class " + name
                    + ": give its jar or folder with --class-path, or name a file that ends in .java");
        } catch (LinkageError broken) {
            throw spec.refusal(name + " cannot be loaded: " + broken);
        }
    }
}
