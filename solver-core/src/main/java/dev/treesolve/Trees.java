package dev.treesolve;

import dev.treesolve.array.PackingBuilder;
import dev.treesolve.array.Workers;
import dev.treesolve.generate.FunctionTree;
import dev.treesolve.io.NamedSources;
import dev.treesolve.io.TreeFiles;
import dev.treesolve.io.text.notation.Reading;
import dev.treesolve.rules.TreeCheck;
import dev.treesolve.spec.Spec;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.TooLargeException;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.TreeBuilder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.LongUnaryOperator;

/**
 * Reads, generates, builds and writes trees. Input that does not describe a tree gives {@link InvalidInputException},
 * with the cause and the place.
 *
 * <p>Threading: thread-safe, and so is every tree returned.
 */
public final class Trees {
    private Trees() {}

    /** Returns a builder for one tree. */
    public static TreeBuilder builder() {
        return new PackingBuilder();
    }

    /**
     * Returns the tree of a spec such as {@code hard:depth=40}. It is computed as it is read, and takes no memory. A
     * built-in game's spec gives its {@linkplain Games#unfold unfolded} tree, which is stored.
     */
    public static Tree generate(String spec) {
        return NamedSources.create(spec);
    }

    /** Returns whether a text is the name of a generator, with or without keys. */
    public static boolean namesAGenerator(String text) {
        return NamedSources.GENERATORS.contains(Spec.nameOf(text));
    }

    /** Returns a reader that can be told what a text leaves unsaid, such as the branching of a flat list of leaves. */
    public static TreeReader reader() {
        return new TreeReader(Reading.DEFAULT);
    }

    /**
     * Returns the complete tree whose leaves come from a function. The first player moves at the root, and the players
     * alternate. It takes no memory, and is searched, coloured, stored and proved as a built-in generator's tree is.
     *
     * <p>The function must be pure and thread-safe, and take about as long for every leaf: a few extra calls time it.
     * Colouring and storing notice a timeout only between runs of up to 131,072 leaves, so for leaves that take
     * milliseconds, implement {@link Tree}.
     *
     * @param ranks takes a leaf's index, counted from 0 and from the left, to its rank on the scale; any other rank
     *     throws {@link InvalidInputException} when it is read
     * @throws IllegalArgumentException if the branching is below 2, or there would be more than 2^57 leaves
     */
    public static Tree uniform(int branching, int depth, Scale scale, LongUnaryOperator ranks) {
        return FunctionTree.ofLeaves(branching, depth, scale, ranks);
    }

    /**
     * Returns a tree like {@link #uniform}, from a function that gives 64 bits of leaves at once. That is several times
     * as fast, since solvers then work on whole words. A search may call it 256 times
     * before it notices a timeout.
     *
     * @param bitsPerLeaf 1 for wins and losses, where a set bit is a win for the first player; or 2, 4, 8, 16, 32 or 64
     *     for signed whole scores
     * @param words takes n to word n of the leaves, which fill each word from its lowest bit up
     */
    public static Tree uniformOfWords(int branching, int depth, int bitsPerLeaf, LongUnaryOperator words) {
        return FunctionTree.ofWords(branching, depth, bitsPerLeaf, words);
    }

    /** Reads a tree from its text, such as {@code [[3,12,8],[2,4,6]]}. */
    public static Tree parse(String text) {
        return reader().parse(text);
    }

    /**
     * Reads a file of any format, which is told by its content. A large {@code .gtree} file stays open, and is read
     * and checked as it is used. If it is damaged, or later overwritten or truncated, any use of the tree may throw
     * {@link InvalidInputException}, but none gives a wrong answer. Renaming another file over it or deleting it does no harm.
     */
    public static Tree read(Path file) throws IOException {
        return reader().read(file);
    }

    /**
     * Writes a tree in the format of the file's extension: {@code .gtree}, {@code .txt}, {@code .json} or {@code .efg}.
     * The file is replaced whole or not at all.
     *
     * @throws TooLargeException if the tree cannot fit on the disk
     */
    public static void write(Tree tree, Path file) throws IOException {
        TreeFiles.write(tree, file, Workers.CALLER);
    }

    /**
     * Follows random paths from the root to a leaf, and throws at the first sign of a rank that is not on the tree's scale,
     * a negative count of children, a missing mover, a cycle, or a method that throws or is not pure. Solvers check each
     * answer that they read, but cannot see what they skip, or whether a method is pure, so call it in the tests of your own {@link Tree}.
     *
     * @throws InvalidInputException that names the fault and the moves that lead to it
     */
    public static void check(Tree tree, int paths, long seed) {
        if (paths < 1) {
            throw new IllegalArgumentException("paths must be at least 1, not " + paths);
        }
        new TreeCheck(tree, seed).followPaths(paths);
    }
}
