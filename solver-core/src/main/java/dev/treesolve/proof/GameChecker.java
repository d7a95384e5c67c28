package dev.treesolve.proof;

import dev.treesolve.array.bits.PackedList;
import dev.treesolve.game.Game;
import dev.treesolve.rules.Identities;
import dev.treesolve.rules.MutationWatch;
import dev.treesolve.rules.Trail;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Plays one strategy of a game's proof against every reply, by the rules alone: it never asks for a key, a bound, an order
 * or a cursor. Every line must end in a score that keeps the promise.
 *
 * <p>A line may stop at a position that was checked before, but only if the states have the same content and that
 * check is complete. So no position rests on itself. A state that merely {@code equals} the earlier one is not taken on
 * trust: the earlier entries are read again, and played from it.
 *
 * <p>Threading: one thread checks. After that, any number may ask for replies.
 */
final class GameChecker<S, M> extends Checker {
    /** A position on the present line. */
    private static final class Step<S, M> {
        final S state;
        final List<M> moves;
        final boolean isOurs;

        /** Its number among the shared positions, or -1. */
        int shared = -1;

        int move;
        long leaves;

        Step(S state, List<M> moves, boolean isOurs) {
            this.state = state;
            this.moves = moves;
            this.isOurs = isOurs;
        }
    }

    private static final long UNFINISHED = 0;

    private final Game<S, M> game;
    private final boolean hasMargins;
    private final MutationWatch<S, M> watch;
    private final S start;
    private final @Nullable Map<Object, Integer> replies;
    private final Identities<S> identities;
    private final boolean canRecognise;
    private final List<Step<S, M>> line = new ArrayList<>();

    // By shared position: its state, and once all of its lines have been checked, its leaves.
    private final ArrayList<S> sharedStates = new ArrayList<>();
    private final PackedList sharedLeaves = new PackedList();

    /** The positions whose entries have been read again. */
    private final Set<Object> checkedAgain = new HashSet<>();

    private long positions;

    /** One threat usually wins against many replies, so the move that last ended a game is tried first. Races do no harm. */
    private int lastEnding;

    GameChecker(Game<S, M> game, S start, ProofFile.Strategy strategy, boolean keepsReplies) {
        super(strategy, "another game or position");
        this.hasMargins = game.hasMargins();
        this.game = game;
        this.watch = new MutationWatch<>(game);
        this.start = start;
        this.identities = new Identities<>(game, start);
        this.canRecognise = keepsReplies && Trail.guard(List.of(), identities::canRecognise);
        this.replies = keepsReplies ? new HashMap<>() : null;
    }

    @Override
    Certificate.Size check() throws WrongProofException {
        try {
            long leaves = enter(start);
            while (!line.isEmpty()) {
                Step<S, M> step = line.get(line.size() - 1);
                if (leaves != UNFINISHED) {
                    // In a graph, the count of lines can pass any long.
                    step.leaves = step.leaves + leaves < 0 ? Long.MAX_VALUE : step.leaves + leaves;
                    if (step.isOurs || ++step.move == step.moves.size()) {
                        leaves = leave(step);
                        continue;
                    }
                }
                leaves = enter(watch.play(step.state, step.moves.get(step.move), step.moves.size()));
            }
            expectEnd();
            sharedStates.clear();
            sharedStates.trimToSize();
            return new Certificate.Size(leaves, OptionalLong.of(positions));
        } catch (InvalidInputException damaged) {
            throw damaged;
        } catch (RuntimeException thrown) {
            throw Trail.blame(thrown, movesSoFar());
        }
    }

    @Override
    WrongProofException flaw(String fault) {
        int[] path = line.stream().mapToInt(step -> step.move).toArray();
        return new WrongProofException(
                player, path, line.isEmpty() ? "at the start" : "after the moves ", movesSoFar(), fault);
    }

    /** Returns the strategy's move at one of its player's positions, or -1 if it has none. */
    int reply(S state, List<M> moves) {
        Integer move = Objects.requireNonNull(replies).get(nameOf(state));
        return move != null ? move : findEnding(state, moves, game::play);
    }

    /** Returns a position's leaves if that is all there is to check, and otherwise adds it to the line. */
    private long enter(S state) throws WrongProofException {
        // A game that reused its list could otherwise make the checker skip replies.
        List<M> moves = new ArrayList<>(game.moves(state));
        if (moves.isEmpty()) {
            long score = game.score(state);
            if (!keepsPromise(score)) {
                throw brokenPromise("a score of " + score);
            }
            return 1;
        }
        boolean isOurs = Objects.requireNonNull(game.mover(state), "mover returned null") == player;
        Entry entry = readEntry();
        if (entry == Entry.ENDS_AT_ONCE) {
            if (!isOurs || findEnding(state, moves, (from, move) -> watch.play(from, move, moves.size())) < 0) {
                throw flaw(CANNOT_END);
            }
            return 1;
        }
        if (entry == Entry.EARLIER) {
            int earlier = readEarlier();
            Object identity = identities.of(state);
            boolean isChecked =
                    identity.equals(identities.of(sharedStates.get(earlier))) || checkedAgain.contains(identity);
            if (!isChecked && !sharedStates.get(earlier).equals(state)) {
                throw flaw("takes this position for another");
            }
            if (sharedLeaves.get(earlier) == UNFINISHED) {
                throw flaw("goes round in a cycle");
            }
            if (isChecked) {
                return sharedLeaves.get(earlier);
            }
            readAgain(earlier, line.size());
        }
        Step<S, M> step = new Step<>(state, moves, isOurs);
        if (sharedStates.size() < sharedStarts.size()) {
            step.shared = sharedStates.size();
            sharedStates.add(state);
        }
        step.move = isOurs ? readMove(moves.size()) : 0;
        line.add(step);
        positions++;
        return UNFINISHED;
    }

    private long leave(Step<S, M> step) {
        line.remove(line.size() - 1);
        if (resumeAfter(line.size())) {
            checkedAgain.add(identities.of(step.state));
        }
        if (step.shared >= 0) {
            sharedLeaves.set(step.shared, step.leaves);
        }
        // Of two entries for one position, the first to be completed cannot lead back to it.
        if (replies != null && step.isOurs) {
            replies.putIfAbsent(nameOf(step.state), step.move);
        }
        return step.leaves;
    }

    /** Returns what a reply is kept under. A state may cache its hash code, so that is filled in first. */
    private Object nameOf(S state) {
        int unused = state.hashCode();
        return canRecognise ? identities.of(state) : state;
    }

    private int findEnding(S state, List<M> moves, BiFunction<S, M, S> play) {
        int first = lastEnding;
        for (int tried = 0; tried < moves.size(); tried++) {
            int move = (first + tried) % moves.size();
            S next = play.apply(state, moves.get(move));
            if (game.moves(next).isEmpty() && keepsPromise(game.score(next))) {
                lastEnding = move;
                return move;
            }
        }
        return -1;
    }

    private boolean keepsPromise(long score) {
        return keepsPromise(Value.of(hasMargins ? score : Long.signum(score)));
    }

    private List<M> movesSoFar() {
        return line.stream().map(step -> step.moves.get(step.move)).toList();
    }
}
