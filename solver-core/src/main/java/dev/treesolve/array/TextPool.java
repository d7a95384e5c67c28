package dev.treesolve.array;

import dev.treesolve.array.bits.PackedList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Holds millions of texts in little more than their characters, where a string in a map takes a hundred bytes. Each text
 * gets a code above 0. The first distinct texts, which in most files are all, are kept once and have the lowest codes.
 * Any other is spelled out each time, and its code tells where.
 *
 * <p>Threading: for one thread.
 */
public final class TextPool {
    private static final int FIRST_SPELLED = 1 << 15;

    private final List<String> shared = new ArrayList<>();
    private final Map<String, Integer> sharedCodes = new HashMap<>();

    /** Each character plus one, and a 0 after each text. */
    private final PackedList spelled = new PackedList();

    private long end;

    public long add(String text) {
        Integer known = sharedCodes.get(text);
        if (known != null) {
            return known;
        }
        if (shared.size() + 1 < FIRST_SPELLED) {
            shared.add(text);
            sharedCodes.put(text, shared.size());
            return shared.size();
        }
        return addUnshared(text);
    }

    /** Adds a text that will not come again, which saves looking for it. */
    public long addUnshared(String text) {
        long code = FIRST_SPELLED + end;
        for (int at = 0; at < text.length(); at++) {
            spelled.set(end++, text.charAt(at) + 1L);
        }
        spelled.set(end++, 0);
        return code;
    }

    public String get(long code) {
        if (code < FIRST_SPELLED) {
            return shared.get((int) code - 1);
        }
        StringBuilder text = new StringBuilder();
        long at = code - FIRST_SPELLED;
        for (long unit = spelled.get(at); unit != 0; unit = spelled.get(++at)) {
            text.append((char) (unit - 1));
        }
        return text.toString();
    }

    /** Frees the room of the latest text that is still held. */
    public void removeLatest(long code) {
        if (code >= FIRST_SPELLED) {
            end = code - FIRST_SPELLED;
        }
    }
}
