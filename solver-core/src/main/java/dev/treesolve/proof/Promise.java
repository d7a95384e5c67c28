package dev.treesolve.proof;

import dev.treesolve.tree.Player;
import dev.treesolve.tree.Value;

/**
 * What a strategy promises: that every line of play ends in a value that is no worse for its player than a bound.
 *
 * @param isStrict whether the value must also differ from the bound, as where the second player refutes a threshold
 */
record Promise(Player player, Value bound, boolean isStrict) {
    boolean isKeptBy(Value end) {
        int lead = player == Player.FIRST ? end.compareTo(bound) : bound.compareTo(end);
        return isStrict ? lead > 0 : lead >= 0;
    }

    /** @param end describes an end of play that does not keep this promise */
    StrategyReader.Flaw brokenBy(String end) {
        String claim = player == Player.FIRST ? "at least" : isStrict ? "less than" : "at most";
        return new StrategyReader.Flaw("reaches " + end + ", but claims " + claim + " " + bound);
    }
}
