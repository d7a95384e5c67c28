package dev.treesolve.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.Trees;
import dev.treesolve.remote.Cluster;
import dev.treesolve.remote.Recipe;
import dev.treesolve.remote.RemoteSource;
import dev.treesolve.solver.Options;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.zip.ZipEntry;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What an executor's class loader holds. Each test needs a Spark context of its own. */
class ShippingTest {
    /** Every part of a class path has this file, with a text that names the part. */
    private static final String MARK = "own/Mark.class";

    @TempDir
    Path folder;

    @Test
    void aClassPathArrivesWholeAndInOrder() throws IOException {
        Path first = jar("first", "a b/lib.jar", "../listed/lib.jar gone.jar");
        jar("listed", "listed/lib.jar", "../a%20b/lib.jar");
        Path second = jar("second", "100%,c/lib.jar", "");
        Path noJar = Files.writeString(folder.resolve("notes.txt"), "no jar");
        Path linked = Files.createDirectory(folder.resolve("linked"));
        Files.writeString(linked.resolve("Mark.class"), "linked");
        Path classes = Files.createDirectory(folder.resolve("classes"));
        Files.createSymbolicLink(classes.resolve("own"), linked);
        Files.createSymbolicLink(classes.resolve("loop"), classes);

        try (JavaSparkContext spark = new JavaSparkContext(new SparkConf()
                .setMaster("local[1]")
                .setAppName("test")
                .set("spark.ui.enabled", "false")
                .set("spark.driver.host", "127.0.0.1")
                .set("spark.driver.bindAddress", "127.0.0.1"))) {
            ClassPathShipper.ship(
                    Map.of("own.Mark", "compiled".getBytes(UTF_8)), List.of(first, noJar, classes, second), spark);

            assertThat(spark.parallelize(List.of(0), 1).map(ignored -> marks()).first())
                    .containsExactly("compiled", "first", "listed", "linked", "second");
        }
    }

    @Test
    void sparkStartsWithTheCallersContextClassLoader() throws IOException {
        Recipe readsTheMark = Recipe.of("", ignored -> Trees.parse(marks().get(0)));
        URL jar = jar("[3, 5]", "lib.jar", "").toUri().toURL();
        ClassLoader before = Thread.currentThread().getContextClassLoader();
        try (URLClassLoader loader = new URLClassLoader(new URL[] {jar}, before);
                Cluster cluster = new SparkCluster()) {
            Thread.currentThread().setContextClassLoader(loader);
            cluster.connect(null, 1, Cluster.Classes.NONE);

            assertThat(cluster.solve(new RemoteSource(readsTheMark.make(), readsTheMark), Options.DEFAULTS)
                            .value())
                    .isEqualTo(Value.of(5));
        } finally {
            Thread.currentThread().setContextClassLoader(before);
        }
    }

    private static List<String> marks() throws IOException {
        List<String> texts = new ArrayList<>();
        for (URL mark :
                Collections.list(Thread.currentThread().getContextClassLoader().getResources(MARK))) {
            try (InputStream in = mark.openStream()) {
                texts.add(new String(in.readAllBytes(), UTF_8));
            }
        }
        return texts;
    }

    private Path jar(String mark, String name, String listed) throws IOException {
        Path jar = folder.resolve(name);
        Files.createDirectories(jar.getParent());
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.CLASS_PATH, listed);
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar), manifest)) {
            out.putNextEntry(new ZipEntry(MARK));
            out.write(mark.getBytes(UTF_8));
        }
        return jar;
    }
}
