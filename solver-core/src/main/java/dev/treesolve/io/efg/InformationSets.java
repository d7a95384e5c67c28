package dev.treesolve.io.efg;

import dev.treesolve.array.bits.PackedList;
import dev.treesolve.io.text.lexer.Place;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Remembers the players' information sets, to tell whether a game's information is perfect. */
final class InformationSets {
    private record Repeat(long order, String name, Place secondNode) {}

    // The sets, in the order in which the file introduces them.
    private final List<Numbering> ordersByPlayer;
    private final PackedList actionCounts = new PackedList();

    private @Nullable Repeat repeat;
    private long repeatNodes;

    InformationSets(int players) {
        this.ordersByPlayer = Stream.generate(Numbering::new).limit(players).toList();
    }

    /** Counts a node in a player's set, and returns how many actions the set had before, or 0 if it is new. */
    int addNode(int player, long number, Place place) {
        int order = ordersByPlayer.get(player - 1).get(number);
        if (order == Numbering.ABSENT) {
            return 0;
        }
        if (repeat == null || order < repeat.order) {
            repeat = new Repeat(order, "player " + player + " information set " + number, place);
            repeatNodes = 1;
        }
        repeatNodes += order == repeat.order ? 1 : 0;
        return (int) actionCounts.get(order);
    }

    void define(int player, long number, int actions) {
        ordersByPlayer.get(player - 1).put(number, Math.toIntExact(actionCounts.size()));
        actionCounts.add(actions);
    }

    /** Refuses the game if a set has recurred so far, naming the one that the file introduced first. */
    void requirePerfectInformation() {
        if (repeat != null) {
            throw repeat.secondNode.error("imperfect information: " + repeat.name + " has " + repeatNodes
                    + " nodes, expected one node in each set");
        }
    }
}
