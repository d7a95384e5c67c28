package dev.treesolve.array.kernel;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.array.bits.Bits;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Both sets of kernels against plain loops over single leaves. {@code DefinitionTest} holds the scalar generators to their specs. */
class KernelsTest {
    private final Random random = new Random(1);
    private final Kernels scalar = new ScalarKernels();
    private final Kernels vector = vectorKernels();
    private final List<Kernels> both = List.of(scalar, vector);

    static Kernels vectorKernels() {
        VectorLoader.load(ModuleLayer.boot().findModule("jdk.incubator.vector").orElseThrow());
        return VectorLoader.newKernels();
    }

    /** Runs the other tests at this JVM's width, and prints that. */
    public static void main(String[] args) {
        KernelsTest test = new KernelsTest();
        test.vectorsGenerateWhatScalarsDo();
        test.binaryBlocksAreColouredForAnyMovers();
        test.aBlockInEachWordIsColoured();
        test.fieldsAreComparedAtEveryWidth();
        test.bitsAreCounted();
        System.out.println(test.vector.lanes() + " lanes");
    }

    @ParameterizedTest
    @ValueSource(ints = {16, 32})
    void narrowerMachinesAgreeToo(int vectorBytes) throws Exception {
        Process narrow = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:MaxVectorSize=" + vectorBytes,
                        "--add-modules=jdk.incubator.vector",
                        "--class-path=" + System.getProperty("java.class.path"),
                        KernelsTest.class.getName())
                .redirectErrorStream(true)
                .start();

        assertThat(new String(narrow.getInputStream().readAllBytes(), UTF_8))
                .contains(Math.min(vector.lanes(), vectorBytes / Long.BYTES) + " lanes");
    }

    @Test
    void vectorsGenerateWhatScalarsDo() {
        for (int count : new int[] {1, 5, 8, 63, 64, 67, 256}) {
            long state = random.nextLong();
            long flip = -(count & 1);
            assertSameWords(count, (kernels, words) -> kernels.randomResults(state, count & 1, words, count));
            for (long threshold : new long[] {0, 1L << 32, random.nextLong() >>> 32}) {
                assertSameWords(count, (kernels, words) -> kernels.randomWins(state, threshold, flip, words, count));
            }
            long forced = count == 8 ? -1 : 0;
            assertSameWords(64, (kernels, words) -> kernels.hardBlock(state, forced, count >> 2 & 1, flip, words));
        }
    }

    @Test
    void binaryBlocksAreColouredForAnyMovers() {
        for (int trial = 0; trial < 200; trial++) {
            int height = trial % 2 == 0 ? 9 : 12;
            long secondMoves = trial % 3 == 0 ? random.nextLong() : 0xAAAAL >>> random.nextInt(2);
            long[] words = randomWords(64, (secondMoves & 2) == 0 ? 0.38 : 0.62);
            long expected = minimax(leaf -> bit(words, leaf), 0, 2, height, secondMoves);
            for (Kernels kernels : both) {
                assertThat(kernels.colourBinary(words, 1 << (height - 6), secondMoves))
                        .isEqualTo(expected);
            }
        }
    }

    @Test
    void aBlockInEachWordIsColoured() {
        for (int trial = 0; trial < 100; trial++) {
            int branching = 2 + random.nextInt(trial % 2 == 0 ? 7 : 63);
            int height = branching <= 4 ? 3 : branching <= 8 ? 2 : 1;
            int count = 1 + random.nextInt(64);
            long secondMoves = random.nextLong();
            long[] words = randomWords(64, (secondMoves & 2) == 0 ? 1.0 / branching : 1 - 1.0 / branching);
            long expected = 0;
            for (int block = 0; block < count; block++) {
                long word = words[block];
                expected |= minimax(leaf -> word >>> leaf & 1, 0, branching, height, secondMoves) << block;
            }
            for (Kernels kernels : both) {
                assertThat(kernels.colourBlocks(words, count, new Blocks(branching, height, secondMoves)))
                        .isEqualTo(expected);
            }
        }
    }

    @Test
    void fieldsAreComparedAtEveryWidth() {
        for (int trial = 0; trial < 40; trial++) {
            int width = 8 << trial % 4;
            int count = 1 + random.nextInt(130);
            long[] words = randomWords(trial < 20 ? count : 136, 0.5);
            IntToLongFunction field = index -> words[index * width / 64] >>> (index * width) & Bits.lowest(width);
            long code = field.applyAsLong(0);
            for (Kernels kernels : both) {
                long[] bits = new long[20];
                kernels.atLeast(words, count, width, code, bits);
                assertThat(IntStream.range(0, count * 64 / width))
                        .allMatch(index ->
                                (bit(bits, index) == 1) == (Long.compareUnsigned(field.applyAsLong(index), code) >= 0));
            }
        }
    }

    @Test
    void bitsAreCounted() {
        for (int count : new int[] {5, 63, 64, 96}) {
            long[] words = randomWords(count, 0.5);
            for (Kernels kernels : both) {
                assertThat(kernels.bitCount(words, count))
                        .isEqualTo(LongStream.of(words).mapToInt(Long::bitCount).sum());
            }
        }
    }

    private void assertSameWords(int count, BiConsumer<Kernels, long[]> kernel) {
        long[] expected = new long[count];
        kernel.accept(scalar, expected);
        for (int spare : new int[] {0, Kernels.MAX_LANES}) {
            long[] words = randomWords(count + spare, 0.5);
            kernel.accept(vector, words);
            assertThat(Arrays.copyOf(words, count)).isEqualTo(expected);
        }
    }

    private long[] randomWords(int count, double chance) {
        long[] words = new long[count];
        for (int bit = 0; bit < 64 * count; bit++) {
            words[bit / 64] |= random.nextDouble() < chance ? 1L << bit : 0;
        }
        return words;
    }

    private static long bit(long[] words, int index) {
        return words[index / 64] >>> index & 1;
    }

    private static long minimax(IntToLongFunction leaves, int index, int branching, int height, long secondMoves) {
        if (height == 0) {
            return leaves.applyAsLong(index);
        }
        LongStream children = IntStream.range(0, branching)
                .mapToLong(move -> minimax(leaves, index * branching + move, branching, height - 1, secondMoves));
        return ((secondMoves >>> height & 1) == 0 ? children.max() : children.min()).orElseThrow();
    }
}
