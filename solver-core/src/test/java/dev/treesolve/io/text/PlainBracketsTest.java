package dev.treesolve.io.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.io.text.notation.PlainBrackets;
import dev.treesolve.io.text.notation.Reading;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlainBracketsTest {
    private static final String SLIPS = "[],, -00159.e'";

    @Test
    void whateverItTakesTheFullReaderReadsAlikeAndWithoutAWarning() throws IOException {
        Random random = new Random(1);
        int taken = 0;
        for (int round = 0; round < 6000; round++) {
            StringBuilder text = new StringBuilder(randomTree(random, 3, random.nextBoolean() ? "," : ", "));
            for (int slips = random.nextInt(3); slips > 0; slips--) {
                int place = random.nextInt(text.length() + 1);
                text.replace(
                        place,
                        place + random.nextInt(2),
                        random.nextInt(4) == 0 ? "" : "" + SLIPS.charAt(random.nextInt(SLIPS.length())));
            }
            Player mover = random.nextBoolean() ? Player.FIRST : Player.SECOND;
            Tree quick = PlainBrackets.read(text.toString(), mover);
            if (quick != null) {
                taken++;
                List<String> warnings = new ArrayList<>();
                InputStream in = new ByteArrayInputStream(text.toString().getBytes(StandardCharsets.UTF_8));
                Tree full = TextFormats.read(
                        in, "text", new Reading(mover, OptionalInt.empty(), null, null), warnings::add);
                assertThat(spell(quick, quick.root())).as("%s", text).isEqualTo(spell(full, full.root()));
                assertThat(warnings).as("%s", text).isEmpty();
            }
        }
        assertThat(taken).isBetween(1000, 4000);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"[[9223372036854775808]]", "[[1,5, 2,5]]", "[[1,000]]", "[[]]", "[1,2,3,4]", "[[1]]]", "[[1]"})
    void anythingDoubtfulIsLeftToTheFullReader(String text) {
        assertThat(PlainBrackets.read(text, Player.FIRST)).isNull();
    }

    private static String randomTree(Random random, int depth, String comma) {
        if (depth == 0 || random.nextInt(5) == 0) {
            return Long.toString(random.nextLong() >> (64 - 1 - random.nextInt(random.nextBoolean() ? 3 : 50)));
        }
        return Stream.generate(() -> randomTree(random, depth - 1, comma))
                .limit(1 + random.nextInt(3))
                .collect(Collectors.joining(comma, "[", "]"));
    }

    private static String spell(Tree tree, long node) {
        return tree.childCount(node) == 0
                ? tree.scale().kind() + " " + tree.scale().value(tree.rank(node))
                : IntStream.range(0, tree.childCount(node))
                        .mapToObj(move -> spell(tree, tree.child(node, move)))
                        .collect(Collectors.joining(" ", tree.mover(node) + "[", "]"));
    }
}
