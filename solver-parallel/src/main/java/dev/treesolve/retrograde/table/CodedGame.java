package dev.treesolve.retrograde.table;

import dev.treesolve.array.Fingerprinted;
import dev.treesolve.array.bits.SplitMix;
import dev.treesolve.game.Codec;
import dev.treesolve.game.Game;
import dev.treesolve.game.GameException;
import dev.treesolve.games.common.BuiltInGame;
import dev.treesolve.identity.Identity;
import dev.treesolve.rules.ChanceRules;
import dev.treesolve.rules.CodedRules;
import dev.treesolve.rules.NotatedGame;
import dev.treesolve.rules.Successors;
import dev.treesolve.rules.Trail;
import dev.treesolve.rules.TreeGame;
import dev.treesolve.tree.Scale;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;

/**
 * A game with all that a table needs to know of it.
 *
 * @param unplayed its identity from before it was tabulated, which may take so long that its classes are compiled anew
 */
public record CodedGame<S, M>(Game<S, M> game, Codec<S> codec, Scale scale, long startCode, Identity unplayed) {
    private static final int GAMES_HASHED = 8;
    private static final int PLIES_HASHED = 100;

    /** A random game that has not ended by now may never end. */
    private static final int MAX_PLIES_CHECKED = 1 << 14;

    public static <S, M> CodedGame<S, M> of(Game<S, M> game) {
        String version = game instanceof NotatedGame<S, M> notated ? notated.origin : "";
        Identity identity = Identity.of(version, rootsOf(game), () -> {});
        return from(game, Trail.guard(List.of(), game::start), identity);
    }

    /** Returns the game from another position on, for a table that is not to be written. */
    public static <S, M> CodedGame<S, M> from(Game<S, M> game, S start) {
        return from(game, start, Identity.of(""));
    }

    private static <S, M> CodedGame<S, M> from(Game<S, M> game, S start, Identity identity) {
        ChanceRules.refuse(game, "table");
        // A built-in game may refuse, and that is no fault of its code.
        Optional<Codec<S>> offered = game instanceof BuiltInGame ? game.codec() : Trail.guard(List.of(), game::codec);
        Codec<S> codec = offered.orElseGet(() -> new Numbering<>(game, start));
        return Trail.guard(List.of(), () -> {
            long code = CodedRules.of(game, codec).folded(codec.encode(start));
            return new CodedGame<>(game, codec, scaleOf(game), code, identity);
        });
    }

    /** Returns the bytes that a position takes beyond its code. */
    int bytesPerState() {
        return codec instanceof Numbering ? Numbering.BYTES_PER_POSITION : 0;
    }

    public CodedRules rules() {
        return CodedRules.of(game, codec);
    }

    Successors expand(long code) {
        Successors successors = new Successors();
        rules().expand(code, successors);
        return successors;
    }

    /** Returns the code that a table keeps a position under. */
    public long codeOf(S state) {
        return rules().folded(codec.encode(state));
    }

    public boolean hasMargins() {
        return scale.kind() == Scale.Kind.SCORE;
    }

    /** Returns the codes of the start and of the other starts. */
    public long[] starts() {
        return Trail.guard(
                List.of(),
                () -> LongStream.concat(
                                LongStream.of(startCode), codec.otherStarts().mapToLong(this::codeOf))
                        .toArray());
    }

    /** Returns a hash of a few games, which tells most other rules from these. Files depend on it, so it never changes. */
    public long fingerprint() {
        if (codec instanceof Numbering) {
            throw new IllegalArgumentException("a table's file needs a game whose codec() numbers its positions");
        }
        long hash = hasMargins() ? 1 : 0;
        for (int game = 0; game < GAMES_HASHED; game++) {
            long code = startCode;
            for (int ply = 0; ply < PLIES_HASHED; ply++) {
                Successors next = expand(code);
                hash = Fingerprinted.hash(
                        hash, code, next.firstMoves ? 0 : 1, next.size, next.size == 0 ? next.score : 0);
                if (next.size == 0) {
                    break;
                }
                Arrays.sort(next.codes, 0, next.size);
                code = next.codes[SplitMix.below(hash, next.size)];
            }
        }
        return hash;
    }

    /** Returns what a file knows a user's game by. A version of "" is none. */
    Identity identity(String version) {
        return version.isEmpty() ? unplayed.withoutChanges(rootsOf(game)) : Identity.of(version);
    }

    /** Plays some random games, and returns whether a table holds the ends that they reach, with the rules' scores. */
    boolean endsAsIn(Positions table) {
        return Arrays.stream(Identity.sample(seed -> endsAsIn(table, seed) ? 1 : 0))
                .allMatch(agrees -> agrees == 1);
    }

    private boolean endsAsIn(Positions table, int seed) {
        long code = startCode;
        for (int ply = 0; ply < MAX_PLIES_CHECKED; ply++) {
            Successors next = expand(code);
            if (next.size == 0) {
                return table.find(code).equals(Optional.of(new Positions.Verdict(next.score, 0)));
            }
            code = next.codes[SplitMix.below(Fingerprinted.hash(seed, ply), next.size)];
        }
        return true;
    }

    private static Map<String, Object> rootsOf(Game<?, ?> game) {
        return game instanceof BuiltInGame || game instanceof TreeGame ? Map.of() : Map.of("game", game);
    }

    static GameException impure() {
        return new GameException("the game is not pure: a position led to other codes the second time", null);
    }

    private static Scale scaleOf(Game<?, ?> game) {
        if (game instanceof TreeGame stored) {
            return stored.tree().scale();
        }
        return game.hasMargins() ? Scale.INTEGERS : Scale.WIN_DRAW_LOSS;
    }
}
