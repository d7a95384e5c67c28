package dev.treesolve.io.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.treesolve.array.Workers;
import dev.treesolve.io.efg.EfgWriter;
import dev.treesolve.io.text.lexer.TextWriter;
import dev.treesolve.io.text.notation.NotationWriter;
import dev.treesolve.tree.Tree;
import java.io.ByteArrayOutputStream;
import java.io.IOException;

/** The writers, for tests that hold for each. */
enum Dialect {
    BRACKETS,
    JSON,
    EFG;

    String write(Tree tree) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        TextWriter writer = this == EFG
                ? new EfgWriter(tree, Workers.CALLER)
                : new NotationWriter(tree, Workers.CALLER, this == JSON);
        writer.writeTo(out);
        return out.toString(UTF_8);
    }
}
