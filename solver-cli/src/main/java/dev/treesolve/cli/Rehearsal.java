package dev.treesolve.cli;

import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Runs the commonest small commands, so that the launcher can archive the classes that they load. */
final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] args) {
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        byte[] tree = "[[1,2],[3,4]]".getBytes(StandardCharsets.UTF_8);
        for (String command :
                List.of("solve -", "solve - --batch", "solve hard:depth=4 --json", "solve nim --all-moves")) {
            Main.run(command.split(" "), new ByteArrayInputStream(tree), nowhere, nowhere);
        }
    }
}
