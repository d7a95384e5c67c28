package dev.treesolve.spark;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipOutputStream;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * Gives the executors' class loader a class path, in its order.
 *
 * <p>Spark knows a jar by its file name alone, loads jars in no set order, and takes no folders. So each entry travels as a
 * plain file with a name of its own, and Spark loads just one jar, whose manifest lists the others. An executor fetches
 * them all into one folder.
 */
final class ClassPathShipper {
    private final JavaSparkContext spark;
    private final Set<Path> shipped = new HashSet<>();
    private final StringJoiner fileNames = new StringJoiner(" ");

    private ClassPathShipper(JavaSparkContext spark) {
        this.spark = spark;
    }

    /** Ships classes that are in no file, by their names, and behind them jars and folders. */
    static void ship(Map<String, byte[]> compiled, List<Path> classPath, JavaSparkContext spark) throws IOException {
        ClassPathShipper shipper = new ClassPathShipper(spark);
        for (Path entry : classPath) {
            shipper.shipEntry(entry);
        }
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.CLASS_PATH, shipper.fileNames.toString());
        Path jar = newJar();
        try (ZipOutputStream out = new JarOutputStream(Files.newOutputStream(jar), manifest)) {
            for (Map.Entry<String, byte[]> type : compiled.entrySet()) {
                out.putNextEntry(new ZipEntry(type.getKey().replace('.', '/') + ".class"));
                out.write(type.getValue());
            }
        }
        spark.addJar(jar.toUri().toString());
    }

    private void shipEntry(Path entry) throws IOException {
        if (!Files.exists(entry) || !shipped.add(entry.toRealPath())) {
            return;
        }
        boolean isFolder = Files.isDirectory(entry);
        Path jar = isFolder ? pack(entry) : copy(entry);
        spark.addFile(jar.toUri().toString());
        fileNames.add(jar.getFileName().toString());
        if (!isFolder) {
            shipListedIn(entry);
        }
    }

    /** A jar's own manifest may list more of the class path, by places that only this machine has. */
    private void shipListedIn(Path jar) throws IOException {
        try (JarFile file = new JarFile(jar.toFile())) {
            String listed = Optional.ofNullable(file.getManifest())
                    .map(manifest -> manifest.getMainAttributes().getValue(Attributes.Name.CLASS_PATH))
                    .orElse("");
            for (String link : listed.split(" ", -1)) {
                URI place = jar.toUri().resolve(link);
                if (!link.isEmpty() && place.getScheme().equals("file")) {
                    shipEntry(Path.of(place));
                }
            }
        } catch (ZipException | IllegalArgumentException unreadable) {
            // A class loader, too, passes over a file that is no jar, or a list that it cannot read.
        }
    }

    /** Writes into the temporary file, rather than replacing it, so that it stays private to its owner. */
    private static Path copy(Path original) throws IOException {
        Path jar = newJar();
        try (OutputStream out = Files.newOutputStream(jar)) {
            Files.copy(original, out);
        }
        return jar;
    }

    private static Path pack(Path folder) throws IOException {
        Path jar = newJar();
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
            Files.walkFileTree(
                    folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
                        @Override
                        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
                            if (attributes.isRegularFile() && Files.isReadable(file) && !Files.isSameFile(file, jar)) {
                                out.putNextEntry(new ZipEntry(
                                        folder.relativize(file).toString().replace(File.separatorChar, '/')));
                                Files.copy(file, out);
                            }
                            return FileVisitResult.CONTINUE;
                        }

                        /** A link that loops, or a folder that cannot be read, holds no class that the driver could load. */
                        @Override
                        public FileVisitResult visitFileFailed(Path file, IOException failure) {
                            return FileVisitResult.CONTINUE;
                        }
                    });
        }
        return jar;
    }

    private static Path newJar() throws IOException {
        Path jar = Files.createTempFile("treesolve", ".jar");
        jar.toFile().deleteOnExit();
        return jar;
    }
}
