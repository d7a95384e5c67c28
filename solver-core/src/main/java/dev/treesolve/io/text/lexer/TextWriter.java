package dev.treesolve.io.text.lexer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.treesolve.array.Walk;
import dev.treesolve.array.Workers;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.io.OutputStream;
import java.util.OptionalLong;

/** Walks a tree for a format that writes it a node at a time, in pre-order, and refuses whatever the readers would. */
public abstract class TextWriter {
    private static final int BUFFER_SIZE = 1 << 16;
    private static final int NODES_PER_REPORT = 4096;

    protected final Tree tree;
    protected final StringBuilder out = new StringBuilder();
    private final Workers workers;
    private final Numbers numbers = new Numbers();

    protected TextWriter(Tree tree, Workers workers) {
        this.tree = tree;
        this.workers = workers;
    }

    /**
     * Writes the tree as UTF-8, with a last line end, and flushes the stream but leaves it open.
     *
     * @throws InvalidInputException if the format cannot hold the tree; part of it may have been written by then
     */
    public final void writeTo(OutputStream stream) throws IOException {
        long nodes = 0;
        for (Walk walk = new Walk(tree, tree.root()); walk.next(); ) {
            workers.checkRunning();
            require(walk.depth() <= Limits.DEPTH, Limits.DEPTH, "more than %s levels");
            write(walk);
            if (++nodes % NODES_PER_REPORT == 0) {
                workers.advance(NODES_PER_REPORT);
            }
            if (out.length() > BUFFER_SIZE) {
                stream.write(out.toString().getBytes(UTF_8));
                out.setLength(0);
            }
        }
        closeDownTo(0);
        stream.write(out.append('\n').toString().getBytes(UTF_8));
        stream.flush();
    }

    /** Writes the node that the walk has come to. */
    protected abstract void write(Walk walk);

    /** Ends the open nodes from a depth on, in a format that marks their ends. */
    protected void closeDownTo(int depth) {}

    /** Looks ahead of the walk. A user's tree may be slow, so this too stops when the job is stopped. */
    protected final long child(long node, int move) {
        workers.checkRunning();
        return tree.child(node, move);
    }

    protected final StringBuilder number(Value number) {
        OptionalLong small = number.asLong();
        if (small.isPresent()) {
            return out.append(small.getAsLong());
        }
        String text = number.toString();
        require(text.length() <= Limits.NUMBER_LENGTH, Limits.NUMBER_LENGTH, "a number of more than %s characters");
        require(numbers.admits(text.length()), Limits.LONG_NUMBER_DIGITS, Numbers.EXCESS);
        return out.append(text);
    }

    protected static void checkLabel(CharSequence label) {
        require(label.length() <= Limits.LABEL_LENGTH, Limits.LABEL_LENGTH, "a label of more than %s characters");
    }

    private static void require(boolean isWithin, int limit, String excess) {
        if (!isWithin) {
            throw new InvalidInputException(
                    "the tree has " + excess.formatted(Wording.count(limit)) + ", which a text file cannot hold");
        }
    }
}
