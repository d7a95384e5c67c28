package dev.treesolve.induction;

import dev.treesolve.game.GameException;
import dev.treesolve.induction.Rules.Turn;
import dev.treesolve.tree.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Values each position of a game once, by backward induction, on any number of threads.
 *
 * <p>A {@link Worker} goes depth first, by a stack of moves. Whoever comes to a position first opens it, and stacks its moves.
 * A move to a position that is still open is left there, and goes on the stack of whoever closes that position. So no worker
 * waits, and if all run out of moves while the root is open, positions are waiting for each other: the game loops.
 *
 * <p>Threading: each worker is for one thread at a time. The results are for when all have finished.
 */
public final class Evaluator<S, M> {
    // Estimates of memory: a position with its entry in the map, and what each move takes while its position is open.
    private static final int POSITION_BYTES = 90;
    private static final int OPEN_MOVE_BYTES = 150;

    /** A move, with the payoffs of best play after it. */
    public record Valued<M>(M move, int index, List<Value> payoffs) {}

    private final class Position {
        /** Empty until the position is closed. */
        volatile List<Value> payoffs = List.of();

        /** The first of the moves that wait for the payoffs. Guarded by this. */
        @Nullable
        Edge waiting;

        /** Kept only while the position is open. */
        @Nullable
        Frame frame;
    }

    /** An open position. Its {@code arrival} is the move that opened it. */
    private final class Frame {
        final Position position;
        final @Nullable Edge arrival;
        final S state;
        final Turn<M> turn;
        final List<Edge> edges;
        final AtomicInteger unknownMoves;

        Frame(Position position, @Nullable Edge arrival, S state, Turn<M> turn) {
            this.position = position;
            this.arrival = arrival;
            this.state = state;
            this.turn = turn;
            this.edges = new ArrayList<>(turn.moves().size());
            this.unknownMoves = new AtomicInteger(turn.moves().size());
        }
    }

    /** A move from an open position. */
    private final class Edge {
        final Frame from;
        final int index;

        /** Null until the move is played. */
        @Nullable
        Position to;

        @Nullable
        Edge nextWaiting;

        Edge(Frame from, int index) {
            this.from = from;
            this.index = index;
        }

        Valued<M> valued() {
            return new Valued<>(from.turn.moves().get(index), index, Objects.requireNonNull(to).payoffs);
        }
    }

    private final Supplier<Rules<S, M>> rulebooks;
    private final S start;
    private final Payoffs arithmetic;
    private final Map<Object, Position> positions = new ConcurrentHashMap<>();
    private final Position root = new Position();
    private final List<Valued<M>> line = new ArrayList<>();
    private List<Valued<M>> moves = List.of();

    /** @param rulebooks gives each worker its own rules */
    public Evaluator(Supplier<Rules<S, M>> rulebooks, S start, long maxLongFractionBits) {
        this.rulebooks = rulebooks;
        this.start = start;
        this.arithmetic = new Payoffs(maxLongFractionBits);
    }

    /** Opens the root, and returns the first worker. */
    public Worker start() {
        Worker first = new Worker();
        first.open(root, null, start);
        return first;
    }

    /**
     * Returns what each player can expect at the root.
     *
     * @throws GameException if the game loops
     */
    public List<Value> payoffs() {
        List<M> path = new ArrayList<>();
        Set<Position> seen = new HashSet<>();
        for (Position at = root; at.frame != null; ) {
            if (!seen.add(at)) {
                throw new GameException("a game with chance may not loop, but a position comes back", path, null);
            }
            Edge stuck = at.frame.edges.stream()
                    .filter(edge -> edge.valued().payoffs.isEmpty())
                    .findFirst()
                    .orElseThrow();
            path.add(stuck.valued().move);
            at = Objects.requireNonNull(stuck.to);
        }
        return root.payoffs;
    }

    public Stream<List<Value>> payoffsOfAll() {
        return Stream.concat(Stream.of(root), positions.values().stream()).map(position -> position.payoffs);
    }

    /** Returns the root's moves. */
    public List<Valued<M>> moves() {
        return moves;
    }

    /** Returns best play from the root, until the game ends or chance moves. */
    public List<Valued<M>> line() {
        return line;
    }

    /** One thread's share of the work. */
    public final class Worker {
        /** The finished games that this has met. */
        public long leaves;

        /** About how much more memory is held for what this has done. Closing positions gives some back. */
        public long bytes;

        private final Rules<S, M> rules = rulebooks.get();
        private final Deque<Edge> stack = new ArrayDeque<>();

        /** Deals with one move, or returns false if none is left. */
        public boolean step() {
            Edge edge = stack.poll();
            if (edge == null) {
                return false;
            }
            Position to = edge.to == null ? play(edge) : edge.to;
            if (!leaveWaiting(edge, to) && edge.from.unknownMoves.decrementAndGet() == 0) {
                close(edge.from);
            }
            return true;
        }

        /** Returns a new worker with the older half of this one's moves, or null if there are too few. */
        public @Nullable Worker split() {
            Worker heir = stack.size() < 2 ? null : new Worker();
            while (heir != null && heir.stack.size() < stack.size() - 1) {
                heir.stack.push(stack.removeLast());
            }
            return heir;
        }

        private Position play(Edge edge) {
            S next;
            Object identity;
            try {
                next = rules.play(edge.from.state, edge.from.turn, edge.index);
                identity = rules.identity(next);
            } catch (Throwable thrown) {
                throw blame(thrown, edge);
            }
            Position known = positions.get(identity);
            if (known == null) {
                Position fresh = new Position();
                known = positions.putIfAbsent(identity, fresh);
                if (known == null) {
                    known = fresh;
                    bytes += POSITION_BYTES + rules.bytesOf(identity);
                    open(fresh, edge, next);
                }
            }
            edge.to = known;
            return known;
        }

        /** Leaves a move with the position that it leads to, unless that is closed. */
        private boolean leaveWaiting(Edge edge, Position to) {
            if (!to.payoffs.isEmpty()) {
                return false;
            }
            synchronized (to) {
                boolean isOpen = to.payoffs.isEmpty();
                if (isOpen) {
                    edge.nextWaiting = to.waiting;
                    to.waiting = edge;
                }
                return isOpen;
            }
        }

        private void open(Position position, @Nullable Edge arrival, S state) {
            Turn<M> turn;
            try {
                turn = rules.turn(state);
            } catch (Throwable thrown) {
                throw blame(thrown, arrival);
            }
            if (turn.moves().isEmpty()) {
                leaves += line.isEmpty() ? 1 : 0;
                settle(position, turn.numbers());
                return;
            }
            Frame frame = new Frame(position, arrival, state, turn);
            position.frame = frame;
            for (int index = 0; index < turn.moves().size(); index++) {
                frame.edges.add(new Edge(frame, index));
            }
            for (int index = frame.edges.size() - 1; index >= 0; index--) {
                stack.push(frame.edges.get(index));
            }
            bytes += (long) OPEN_MOVE_BYTES * frame.edges.size();
        }

        private void close(Frame frame) {
            Turn<M> turn = frame.turn;
            IntFunction<List<Value>> after = move -> Objects.requireNonNull(frame.edges.get(move).to).payoffs;
            int best = Payoffs.bestMove(turn.player(), frame.edges.size(), after);
            List<Value> payoffs = best < 0 ? arithmetic.expectation(turn.numbers(), after) : after.apply(best);
            bytes += (best < 0 ? Payoffs.bytesOf(payoffs) : 0) - (long) OPEN_MOVE_BYTES * frame.edges.size();
            settle(frame.position, payoffs);
            if (frame.position == root) {
                moves = frame.edges.stream().map(Edge::valued).toList();
            }
            if (frame.arrival == null && best >= 0) {
                followLine(frame.edges.get(best));
            }
        }

        /** Opens the next position of the best line anew: it may have been valued as a mirror image, with other moves. */
        private void followLine(Edge best) {
            line.add(best.valued());
            bytes += OPEN_MOVE_BYTES;
            S next;
            try {
                next = rules.play(best.from.state, best.from.turn, best.index);
            } catch (Throwable thrown) {
                throw blame(thrown, null);
            }
            open(new Position(), null, next);
        }

        private void settle(Position position, List<Value> payoffs) {
            synchronized (position) {
                position.payoffs = payoffs;
                for (Edge edge = position.waiting; edge != null; edge = edge.nextWaiting) {
                    stack.push(edge);
                }
                position.waiting = null;
                position.frame = null;
            }
        }

        private RuntimeException blame(Throwable thrown, @Nullable Edge last) {
            List<M> path = new ArrayList<>();
            for (Edge edge = last; edge != null; edge = edge.from.arrival) {
                path.add(edge.from.turn.moves().get(edge.index));
            }
            Collections.reverse(path);
            path.addAll(0, line.stream().map(Valued::move).toList());
            return rules.blame(thrown, path);
        }
    }
}
