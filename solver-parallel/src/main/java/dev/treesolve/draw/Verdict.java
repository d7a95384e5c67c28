package dev.treesolve.draw;

import dev.treesolve.tree.Outcome;
import dev.treesolve.tree.Value;

/** A node's exact value, and who comes out ahead at it. */
record Verdict(Value value, Outcome outcome) {}
