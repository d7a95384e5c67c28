package dev.treesolve.array.bits;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The word tricks, against loops over single bits. */
class BitsTest {
    private final Random random = new Random(1);

    @Test
    void selectCompressAndExpand() {
        for (int round = 0; round < 2000; round++) {
            long bits = random.nextLong();
            long mask = round < 2 ? -round : random.nextLong() & (round % 2 == 0 ? -1 : random.nextLong());
            long compressed = 0;
            long expanded = 0;
            int taken = 0;
            for (int position = 0; position < Long.SIZE; position++) {
                if ((mask >>> position & 1) == 1) {
                    assertThat(Bits.select(mask, taken)).isEqualTo(position);
                    compressed |= (bits >>> position & 1) << taken;
                    expanded |= (bits >>> taken++ & 1) << position;
                }
            }
            assertThat(BitGather.compress(bits, mask))
                    .isEqualTo(BitGather.Tables.compress(bits, mask))
                    .isEqualTo(compressed);
            assertThat(BitGather.expand(bits, mask))
                    .isEqualTo(BitGather.Tables.expand(bits, mask))
                    .isEqualTo(expanded);
            assertThat(Bits.maxCode(bits, mask, 64)).isEqualTo(Long.compareUnsigned(bits, mask) > 0 ? bits : mask);
        }
    }

    @Test
    void copyAtEveryAlignment() {
        for (int round = 0; round < 5000; round++) {
            long[] source = random.longs(4).toArray();
            long[] target = random.longs(4).toArray();
            int count = 1 + random.nextInt(256);
            int from = random.nextInt(257 - count);
            int to = random.nextInt(257 - count);
            BitSet expected = BitSet.valueOf(target);
            expected.clear(to, (to + count + 63) & -64);
            BitSet.valueOf(source).get(from, from + count).stream().forEach(bit -> expected.set(to + bit));
            Bits.copy(source, from, target, to, count);
            assertThat(BitSet.valueOf(target)).isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 0.5, 0.02, 0.0002})
    void rankAndSelectAcrossPages(double density) {
        int length = 2 * Words.PAGE_BITS + 77;
        HeapWords words = HeapWords.zeros(Bits.wordsFor(length));
        BitSet plain = new BitSet();
        for (int position = 0; position < length; position++) {
            if (random.nextDouble() < density || position == length - 1) {
                plain.set(position);
                words.orBits(position, 1);
            }
        }
        IndexedBits indexed = IndexedBits.of(words, plain.cardinality(), HeapWords::zeros);
        long ones = 0;
        for (int position = 0; position < length; position++) {
            int next = plain.nextSetBit(position);
            assertThat(indexed.rank(position) == ones
                            && indexed.select(ones) == next
                            && indexed.nextOne(position) == next)
                    .isTrue();
            ones += plain.get(position) ? 1 : 0;
        }
    }

    @Test
    void aPackedListKeepsItsEntriesAsItWidens() {
        PackedList list = new PackedList();
        long[] plain = new long[64 * 500];
        for (int index = 0; index < plain.length; index += 1 + random.nextInt(2)) {
            plain[index] = random.nextLong() >>> (63 - index / 500);
            list.set(index, plain[index] / 2);
            list.set(index, plain[index]);
        }
        long[] found = new long[plain.length];
        Arrays.setAll(found, list::get);
        assertThat(found).isEqualTo(plain);
    }
}
