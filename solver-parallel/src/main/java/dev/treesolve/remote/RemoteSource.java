package dev.treesolve.remote;

import dev.treesolve.game.Game;
import dev.treesolve.tree.Tree;

/**
 * A tree or a game that a cluster is to work on.
 *
 * @param local the {@link Tree} or {@link Game}, as this machine has it
 * @param recipe makes the same on other machines
 */
public record RemoteSource(Object local, Recipe recipe) {}
