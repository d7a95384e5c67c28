package dev.treesolve.io.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.treesolve.io.efg.EfgWriter;
import dev.treesolve.io.text.notation.BracketWriter;
import dev.treesolve.io.text.notation.JsonWriter;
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
            case BRACKETS -> BracketWriter.write(tree, out);
            case JSON -> JsonWriter.write(tree, out);
            case EFG -> EfgWriter.write(tree, out);
        }
        return out.toString(UTF_8);
    }
}
