package dev.treesolve.proving.game;

import dev.treesolve.array.Space;
import dev.treesolve.game.Game;
import dev.treesolve.game.GameException;
import dev.treesolve.proving.Goal;
import dev.treesolve.rules.Identities;
import dev.treesolve.rules.Trail;
import dev.treesolve.search.game.GameProblem;
import dev.treesolve.task.job.Job;
import dev.treesolve.task.job.Stopped;
import dev.treesolve.tree.TooLargeException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds one player's strategy, as a graph in which states of one content are one position. The opponent's moves come from the rules.
 * The player's is one that ends the game, or else leads into what is already proven, or else comes from a search.
 *
 * <p>The top is opened breadth first, with all threads on each search. Once there are positions enough, each thread takes
 * its own, and plays them out depth first.
 *
 * <p>Threading: for the thread that waits for the job.
 */
final class StrategyGraph<S, M> {
    /** Positions differ greatly in size, so each thread needs many for all to end together. */
    private static final int POSITIONS_PER_THREAD = 64;

    /** A position's share of the heap, with a small state, its entry in the map, and room to collect garbage. */
    private static final int BYTES_PER_POSITION = 320;

    private final Game<S, M> game;
    private final GameProblem<S, M> root;
    private final Goal goal;
    private final Job job;
    private final Map<Object, Position> positions = new ConcurrentHashMap<>();
    private final AtomicLong count = new AtomicLong();
    private final Identities<S> identities;
    private final S start;

    StrategyGraph(Game<S, M> game, S start, GameProblem<S, M> root, Goal goal, Job job) {
        this.game = game;
        this.start = start;
        this.identities = new Identities<>(game, start);
        this.root = root;
        this.goal = goal;
        this.job = job;
    }

    Position find() {
        Deque<Visit<S, M>> open = new ArrayDeque<>();
        Builder top = new Builder(new MoveFinder<>(root, goal, job, true), open::addLast);
        Position first = Trail.guard(List.of(), () -> top.reach(start, null, null));
        while (!open.isEmpty() && open.size() / POSITIONS_PER_THREAD < job.threads()) {
            top.open(open.removeFirst());
        }
        List<Visit<S, M>> parts = List.copyOf(open);
        job.forEach(parts.size(), () -> {
            Deque<Visit<S, M>> stack = new ArrayDeque<>();
            Builder builder = new Builder(new MoveFinder<>(root, goal, job, false), stack::push);
            return part -> {
                stack.push(parts.get((int) part));
                while (!stack.isEmpty()) {
                    Visit<S, M> visit = stack.element();
                    if (visit.position.moveCount == 0) {
                        builder.open(visit);
                    } else {
                        stack.pop().position.isComplete = true;
                    }
                }
            };
        });
        return first;
    }

    /** One thread's share of the work. */
    private final class Builder {
        private final MoveFinder<S, M> finder;
        private final Consumer<Visit<S, M>> found;

        /** One threat usually wins against many replies, so the move that last ended a game is tried first. */
        private int lastEnding;

        Builder(MoveFinder<S, M> finder, Consumer<Visit<S, M>> found) {
            this.finder = finder;
            this.found = found;
        }

        /** Finds what follows a position. */
        void open(Visit<S, M> visit) {
            job.advance(1);
            if (visit.size() == Trail.MAX_PLIES) {
                throw new GameException("the game seems to loop", visit, null);
            }
            try {
                List<M> moves = game.moves(visit.state);
                Position position = visit.position;
                boolean isOurs = game.mover(visit.state) == goal.player();
                position.moveCount = moves.size();
                position.move = isOurs ? chooseMove(visit, moves) : Position.OPPONENTS;
                position.next = new Position[isOurs ? 1 : moves.size()];
                for (int index = 0; index < position.next.length; index++) {
                    job.checkRunning();
                    M move = moves.get(isOurs ? position.move : index);
                    position.next[index] = reach(game.play(visit.state, move), visit, move);
                }
            } catch (Stopped | GameException | TooLargeException ours) {
                throw ours;
            } catch (Throwable thrown) {
                throw Trail.blame(thrown, visit);
            }
        }

        Position reach(S state, @Nullable Visit<S, M> parent, @Nullable M move) {
            List<M> moves = game.moves(state);
            if (moves.isEmpty()) {
                if (!goal.isMetBy(game.score(state))) {
                    throw GameProver.missed(new Visit<>(state, Position.OVER, parent, move));
                }
                return Position.OVER;
            }
            if (game.mover(state) == goal.player() && canEnd(state, moves)) {
                return Position.ENDS_AT_ONCE;
            }
            Position fresh = new Position();
            Position known = positions.putIfAbsent(identities.of(state), fresh);
            if (known != null) {
                known.isShared = true;
                return known;
            }
            requireRoom(count.incrementAndGet());
            found.accept(new Visit<>(state, fresh, parent, move));
            return fresh;
        }

        private int chooseMove(Visit<S, M> visit, List<M> moves) {
            if (moves.size() == 1) {
                return 0;
            }
            for (int move = 0; move < moves.size(); move++) {
                Position known = positions.get(identities.of(game.play(visit.state, moves.get(move))));
                if (known != null && known.isComplete) {
                    return move;
                }
            }
            return finder.find(visit.state, visit);
        }

        private boolean canEnd(S state, List<M> moves) {
            for (int tried = 0; tried < moves.size(); tried++) {
                int move = (lastEnding + tried) % moves.size();
                S next = game.play(state, moves.get(move));
                if (game.moves(next).isEmpty() && goal.isMetBy(game.score(next))) {
                    lastEnding = move;
                    return true;
                }
            }
            return false;
        }
    }

    private void requireRoom(long positionsSoFar) {
        long limit = Runtime.getRuntime().maxMemory();
        if (positionsSoFar > limit / BYTES_PER_POSITION) {
            throw new TooLargeException(String.format(
                    Locale.ROOT,
                    "a strategy of this proof has over %,d positions, which is all that fit the heap's limit of %s",
                    limit / BYTES_PER_POSITION,
                    Space.describe((double) limit)));
        }
    }
}
