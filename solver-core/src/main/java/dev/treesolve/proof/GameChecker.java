package dev.treesolve.proof;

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
final class GameChecker<S, M> {
    /** A position on the present line. */
    private static final class Step<S, M> {
        final S state;
        final List<M> moves;
        final boolean isOurs;
        final @Nullable Shared<S> shared;
        int move;
        long leaves;

        /** Where to read on afterwards, if this position's entries are being read again. */
        @Nullable
        Place resume;

        Step(S state, List<M> moves, boolean isOurs, @Nullable Shared<S> shared) {
            this.state = state;
            this.moves = moves;
            this.isOurs = isOurs;
            this.shared = shared;
        }
    }

    /** A place in the proof: its bit, and how many shared positions come before it. */
    private record Place(long bit, int shared) {}

    /** A position that later lines come to again. */
    private static final class Shared<S> {
        final S state;

        /** Where its move, or else its first reply, is written. */
        final Place place;

        /** 0 until all of its lines have been checked. */
        long leaves;

        Shared(S state, Place place) {
            this.place = place;
            this.state = state;
        }
    }

    private static final long UNFINISHED = 0;

    private final Game<S, M> game;
    private final boolean hasMargins;
    private final MutationWatch<S, M> watch;
    private final Promise promise;
    private final StrategyReader in;
    private final @Nullable Map<Object, Integer> replies;
    private final Identities<S> identities;
    private final boolean canRecognise;
    private final List<Step<S, M>> line = new ArrayList<>();
    private final ArrayList<Shared<S>> shared = new ArrayList<>();

    /** The positions whose entries have been read again. */
    private final Set<Object> checkedAgain = new HashSet<>();

    private int sharedRead;
    private long positions;

    /** One threat usually wins against many replies, so the move that last ended a game is tried first. Races do no harm. */
    private int lastEnding;

    GameChecker(Game<S, M> game, S start, ProofFile.Strategy strategy, boolean keepsReplies) {
        this.hasMargins = game.hasMargins();
        this.game = game;
        this.watch = new MutationWatch<>(game);
        this.promise = strategy.promise();
        this.in = new StrategyReader(strategy, "another game or position");
        this.identities = new Identities<>(game, start);
        this.canRecognise = keepsReplies && Trail.guard(List.of(), identities::canRecognise);
        this.replies = keepsReplies ? new HashMap<>() : null;
    }

    Certificate.Size check(S start) throws WrongProofException {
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
            in.expectEnd();
            shared.clear();
            shared.trimToSize();
            return new Certificate.Size(leaves, OptionalLong.of(positions));
        } catch (StrategyReader.Flaw flaw) {
            int[] path = line.stream().mapToInt(step -> step.move).toArray();
            throw new WrongProofException(promise.player(), path, movesSoFar(), flaw.getMessage());
        } catch (InvalidInputException damaged) {
            throw damaged;
        } catch (RuntimeException thrown) {
            throw Trail.blame(thrown, movesSoFar());
        }
    }

    /** Returns the strategy's move at one of its player's positions, or -1 if it has none. */
    int reply(S state, List<M> moves) {
        Integer move = Objects.requireNonNull(replies).get(nameOf(state));
        return move != null ? move : findEnding(state, moves, game::play);
    }

    /** Returns a position's leaves if that is all there is to check, and otherwise adds it to the line. */
    private long enter(S state) throws StrategyReader.Flaw {
        // A game that reused its list could otherwise make the checker skip replies.
        List<M> moves = new ArrayList<>(game.moves(state));
        if (moves.isEmpty()) {
            long score = game.score(state);
            if (!keepsPromise(score)) {
                throw promise.brokenBy("a score of " + score);
            }
            return 1;
        }
        boolean isOurs = Objects.requireNonNull(game.mover(state), "mover returned null") == promise.player();
        StrategyReader.Entry entry = in.entry();
        if (entry == StrategyReader.Entry.ENDS_AT_ONCE) {
            if (!isOurs || findEnding(state, moves, (from, move) -> watch.play(from, move, moves.size())) < 0) {
                throw new StrategyReader.Flaw("says that it can end the game here, but cannot");
            }
            return 1;
        }
        Place resume = null;
        if (entry == StrategyReader.Entry.EARLIER) {
            Shared<S> earlier = shared.get(in.earlier(sharedRead));
            Object identity = identities.of(state);
            boolean isChecked = identity.equals(identities.of(earlier.state)) || checkedAgain.contains(identity);
            if (!isChecked && !earlier.state.equals(state)) {
                throw new StrategyReader.Flaw("takes this position for another");
            }
            if (earlier.leaves == UNFINISHED) {
                throw new StrategyReader.Flaw("goes round in a cycle");
            }
            if (isChecked) {
                return earlier.leaves;
            }
            resume = goTo(earlier.place);
        }
        boolean isNewShared = entry == StrategyReader.Entry.SHARED && sharedRead++ == shared.size();
        Step<S, M> step = new Step<>(
                state, moves, isOurs, isNewShared ? new Shared<>(state, new Place(in.position, sharedRead)) : null);
        step.resume = resume;
        step.move = isOurs ? in.move(moves.size()) : 0;
        if (step.shared != null) {
            shared.add(step.shared);
        }
        line.add(step);
        positions++;
        return UNFINISHED;
    }

    private long leave(Step<S, M> step) {
        line.remove(line.size() - 1);
        if (step.resume != null) {
            checkedAgain.add(identities.of(step.state));
            goTo(step.resume);
        }
        if (step.shared != null) {
            step.shared.leaves = step.leaves;
        }
        // Of two entries for one position, the first to be completed cannot lead back to it.
        if (replies != null && step.isOurs) {
            replies.putIfAbsent(nameOf(step.state), step.move);
        }
        return step.leaves;
    }

    private Place goTo(Place place) {
        Place left = new Place(in.position, sharedRead);
        in.position = place.bit;
        sharedRead = place.shared;
        return left;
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
        return promise.isKeptBy(Value.of(hasMargins ? score : Long.signum(score)));
    }

    private List<M> movesSoFar() {
        return line.stream().map(step -> step.moves.get(step.move)).toList();
    }
}
