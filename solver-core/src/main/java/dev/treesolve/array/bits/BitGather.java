package dev.treesolve.array.bits;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import org.jspecify.annotations.Nullable;

/**
 * {@code Long.compress} and {@code Long.expand} for every JDK. From 19 on they are single instructions, reached through
 * constant handles that the compiler inlines. Before that, tables do a byte at a time.
 */
public final class BitGather {
    private static final @Nullable MethodHandle COMPRESS = intrinsic("compress");
    private static final @Nullable MethodHandle EXPAND = intrinsic("expand");

    private BitGather() {}

    /** Gathers the bits under {@code mask} at the low end, in order. */
    public static long compress(long bits, long mask) {
        return COMPRESS == null ? Tables.compress(bits, mask) : call(COMPRESS, bits, mask);
    }

    /** Spreads the low bits over the ones of {@code mask}, in order. */
    public static long expand(long bits, long mask) {
        return EXPAND == null ? Tables.expand(bits, mask) : call(EXPAND, bits, mask);
    }

    private static long call(MethodHandle operation, long bits, long mask) {
        try {
            return (long) operation.invokeExact(bits, mask);
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new AssertionError("these methods declare no exceptions", e);
        }
    }

    private static @Nullable MethodHandle intrinsic(String name) {
        if (Runtime.version().feature() < 19) {
            return null;
        }
        try {
            MethodType type = MethodType.methodType(long.class, long.class, long.class);
            return MethodHandles.publicLookup().findStatic(Long.class, name, type);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Long." + name + " is missing", e);
        }
    }

    /** Both tables are indexed by a byte of mask, then a byte of bits. */
    static final class Tables {
        private static final byte[] COMPRESSED = new byte[1 << 16];
        private static final byte[] EXPANDED = new byte[1 << 16];

        static {
            for (int mask = 0; mask < 256; mask++) {
                // Subtracting the mask steps through its subsets in rising order.
                for (int dense = 0, spread = 0; dense < 1 << Integer.bitCount(mask); dense++) {
                    COMPRESSED[mask << 8 | spread] = (byte) dense;
                    EXPANDED[mask << 8 | dense] = (byte) spread;
                    spread = (spread - mask) & mask;
                }
            }
        }

        private Tables() {}

        static long compress(long bits, long mask) {
            long masked = bits & mask;
            long dense = 0;
            for (int shift = 56; shift >= 0; shift -= 8) {
                int part = (int) (mask >>> shift) & 0xFF;
                dense = dense << Integer.bitCount(part)
                        | (COMPRESSED[part << 8 | ((int) (masked >>> shift) & 0xFF)] & 0xFF);
            }
            return dense;
        }

        static long expand(long bits, long mask) {
            long rest = bits;
            long spread = 0;
            for (int shift = 0; shift < Long.SIZE; shift += 8) {
                int part = (int) (mask >>> shift) & 0xFF;
                int count = Integer.bitCount(part);
                spread |= (EXPANDED[part << 8 | ((int) rest & ((1 << count) - 1))] & 0xFFL) << shift;
                rest >>>= count;
            }
            return spread;
        }
    }
}
