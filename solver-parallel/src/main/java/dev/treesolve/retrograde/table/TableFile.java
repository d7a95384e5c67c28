package dev.treesolve.retrograde.table;

import dev.treesolve.Games;
import dev.treesolve.array.Workers;
import dev.treesolve.array.bits.Bits;
import dev.treesolve.game.Game;
import dev.treesolve.games.common.BuiltInGame;
import dev.treesolve.identity.Identity;
import dev.treesolve.io.binary.AtomicFile;
import dev.treesolve.io.binary.BodyReader;
import dev.treesolve.io.binary.BodyWriter;
import dev.treesolve.io.binary.CheckedFile;
import dev.treesolve.io.binary.DiskSpace;
import dev.treesolve.io.binary.FileKind;
import dev.treesolve.io.gtree.GtreeReader;
import dev.treesolve.io.gtree.GtreeWriter;
import dev.treesolve.rules.TreeGame;
import dev.treesolve.tree.TooLargeException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A table's file, which {@code docs/formats.md} describes. A large one is read only where it is asked. */
public record TableFile(CodedGame<?, ?> coded, Positions positions) {
    // The kinds of game. Earlier releases wrote 0 and 3 where this one writes 4.
    private static final int UNKNOWN_GAME = 0;
    private static final int BUILT_IN_GAME = 1;
    private static final int TREE = 2;
    private static final int JAVA_SOURCE = 3;
    private static final int OWN_GAME = 4;

    /**
     * Opens a file.
     *
     * @param own the game that it must be of, or null to make the game from the file
     * @param version the user's version of that game, or ""
     */
    public static TableFile open(Path path, @Nullable Game<?, ?> own, String version) throws IOException {
        CheckedFile file = CheckedFile.open(path, FileKind.TABLE);
        BodyReader in = new BodyReader(file);
        int kind = (int) in.word("kind of game", UNKNOWN_GAME, OWN_GAME);
        Identity saved = kind == OWN_GAME ? Identity.read(in) : Identity.of(kind == JAVA_SOURCE ? in.text() : "");
        Game<?, ?> named = readGame(kind, in);
        Game<?, ?> game = own == null ? named : own;
        if (game == null) {
            throw file.refusal(
                    "this table is of a program's own game, and only that program can read it, or query with --game");
        }
        CodedGame<?, ?> coded;
        try {
            coded = CodedGame.of(game);
        } catch (TooLargeException hasNoTable) {
            throw file.damage("it names a game that can have no table");
        }
        long fingerprint = in.word();
        Positions positions = readPositions(in);
        boolean isAnother = own != null && named != null && !named.toString().equals(own.toString());
        boolean playsAlike =
                !isAnother && fingerprint == coded.fingerprint() && (named != null || coded.endsAsIn(positions));
        // Only after that play is it known which of the game's fields are caches.
        coded.identity(named == null ? version : "").differenceOf(saved).ifPresent(difference -> {
            throw file.refusal("this table was made by other rules: " + difference);
        });
        if (!playsAlike) {
            throw file.refusal("this table was made by other rules, or from another start");
        }
        return new TableFile(coded, positions);
    }

    private static Positions readPositions(BodyReader in) {
        long[] counts = new long[(int) in.word("length of counts", 0, Math.min(1 << 30, in.remaining()))];
        for (int cell = 0; cell < counts.length; cell++) {
            counts[cell] = in.word("count", 0, Long.MAX_VALUE / counts.length);
        }
        List<List<Shard>> levels = new ArrayList<>();
        for (long left = in.word("number of levels", 1, in.remaining()); left > 0; left--) {
            levels.add(readLevel(in));
        }
        in.expectEnd();
        return new Positions(levels, new Histogram(counts));
    }

    public void write(Path file, String version) throws IOException {
        long words = positions.levels().stream()
                .flatMap(List::stream)
                .mapToLong(shard -> shard.codes().words().length()
                        + shard.verdicts().words().length())
                .sum();
        new DiskSpace(AtomicFile.folderOf(file)).requireFree((double) words * Long.BYTES, "writing this table");
        BodyWriter.write(file, FileKind.TABLE, out -> {
            writeStart(
                    out,
                    coded,
                    version,
                    positions.histogram(),
                    positions.levels().size());
            for (List<Shard> level : positions.levels()) {
                writeLevel(out, level);
            }
        });
    }

    /** Writes all that comes before the levels. */
    public static void writeStart(
            BodyWriter out, CodedGame<?, ?> coded, String version, Histogram histogram, int levels) throws IOException {
        long fingerprint = coded.fingerprint();
        if (coded.game() instanceof TreeGame game) {
            out.word(TREE);
            GtreeWriter.embed(game.tree(), out);
        } else if (coded.game() instanceof BuiltInGame) {
            out.word(BUILT_IN_GAME);
            out.text(coded.game().toString());
        } else {
            out.word(OWN_GAME);
            coded.identity(version).write(out);
        }
        out.word(fingerprint);
        long[] counts = histogram.toArray();
        out.word(counts.length);
        out.words(counts, counts.length);
        out.word(levels);
    }

    /** Writes a level's shards. Their headings come first, so that opening a file touches few of its blocks. */
    public static void writeLevel(BodyWriter out, List<Shard> level) throws IOException {
        out.word(level.size());
        for (Shard shard : level) {
            out.words(shard.heading(), Shard.HEADING_WORDS);
        }
        for (Shard shard : level) {
            out.words(shard.codes().words(), Workers.CALLER);
            out.words(shard.verdicts().words(), Workers.CALLER);
        }
    }

    private static @Nullable Game<?, ?> readGame(int kind, BodyReader in) {
        return switch (kind) {
            case TREE -> new TreeGame(GtreeReader.readEmbedded(in));
            case BUILT_IN_GAME -> Games.named(in.text());
            default -> null;
        };
    }

    private static List<Shard> readLevel(BodyReader in) {
        List<Supplier<Shard>> bodies = new ArrayList<>();
        for (long left = in.word("number of shards", 1, in.remaining() / Shard.HEADING_WORDS); left > 0; left--) {
            int count = (int) in.word("number of positions", 0, Integer.MAX_VALUE);
            int groups = (int) in.word("number of groups", 0, count);
            long codeWords = in.word("length of codes", 2 * Bits.ceilDiv(count, SortedCodes.BLOCK), in.remaining());
            long base = in.word();
            int rankWidth = (int) in.word("width of a rank", 1, Long.SIZE);
            int pliesWidth = (int) in.word("width of a remoteness", 1, Integer.SIZE - 1);
            long verdictWords = Verdicts.wordsFor(count, rankWidth, pliesWidth);
            bodies.add(() -> new Shard(
                    new SortedCodes(count, groups, in.words(codeWords)),
                    new Verdicts(base, rankWidth, pliesWidth, in.words(verdictWords))));
        }
        return bodies.stream().map(Supplier::get).toList();
    }
}
