/**
 * The search of a game from its rules. Start at {@link dev.treesolve.search.game.GameProblem}, and then read {@code GameLoop},
 * which searches a {@code Board}. The order of a user's moves comes from a {@code Guide}: it follows a {@code Policy} that the
 * solve is {@code Learning}, and near the root takes advice from {@code MonteCarlo}. {@code Supervisor} looks for short wins.
 */
package dev.treesolve.search.game;
