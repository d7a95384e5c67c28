package dev.treesolve.io.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.treesolve.io.efg.EfgWriter;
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
        switch (this) {
            case BRACKETS -> NotationWriter.writeBrackets(tree, out);
            case JSON -> NotationWriter.writeJson(tree, out);
            case EFG -> EfgWriter.write(tree, out);
        }
        return out.toString(UTF_8);
    }
}
