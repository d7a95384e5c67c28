package dev.treesolve.cli.user;

import dev.treesolve.tree.InvalidInputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles one source file in memory. This class cannot even be loaded on a Java without a compiler. */
final class SourceCompiler {
    private static final int MAX_BYTES = 16 << 20;

    /** The oldest Java that runs treesolve, and so the oldest that a Spark executor may have. */
    private static final int OLDEST_JAVA = 17;

    private SourceCompiler() {}

    /**
     * Returns the code of each class by its name. It suits the oldest Java, unless the source needs a newer one.
     *
     * @throws UserFault with javac's words
     */
    static Map<String, byte[]> compile(Path file, List<Path> classPath) throws IOException {
        if (Runtime.version().feature() > OLDEST_JAVA) {
            try {
                return compile(file, classPath, List.of("--release", String.valueOf(OLDEST_JAVA)));
            } catch (UserFault needsNewerJava) {
                // A real error comes again below.
            }
        }
        return compile(file, classPath, List.of());
    }

    private static Map<String, byte[]> compile(Path file, List<Path> classPath, List<String> release)
            throws IOException {
        String text = read(file);
        JavaFileObject source = new SimpleJavaFileObject(file.toUri(), JavaFileObject.Kind.SOURCE) {
            @Override
            public String getName() {
                return file.toString();
            }

            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return text;
            }
        };
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        Map<String, byte[]> classes = new LinkedHashMap<>();
        StringWriter messages = new StringWriter();
        try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, null)) {
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
            files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
            List<String> options = new ArrayList<>(List.of("-proc:none", "-g", "-nowarn"));
            options.addAll(release);
            if (!javac.getTask(messages, writingTo(classes, files), null, options, null, List.of(source))
                    .call()) {
                throw new UserFault(
                        file + " does not compile:", messages.toString().lines().toList());
            }
        }
        return classes;
    }

    /** Editors on Windows add a byte-order mark, which javac refuses. */
    private static String read(Path file) throws IOException {
        if (Files.size(file) > MAX_BYTES) {
            throw new InvalidInputException(file + ": a source file may have at most 16 MiB");
        }
        try {
            return Files.readString(file).replaceFirst("^\uFEFF", "");
        } catch (CharacterCodingException e) {
            throw new InvalidInputException(file + ": this is not UTF-8; save it in that encoding");
        }
    }

    private static JavaFileManager writingTo(Map<String, byte[]> classes, JavaFileManager files) {
        return new ForwardingJavaFileManager<>(files) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String className, JavaFileObject.Kind kind, FileObject source) {
                return new SimpleJavaFileObject(source.toUri(), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return new ByteArrayOutputStream() {
                            @Override
                            public void close() {
                                classes.put(className, toByteArray());
                            }
                        };
                    }
                };
            }
        };
    }
}
