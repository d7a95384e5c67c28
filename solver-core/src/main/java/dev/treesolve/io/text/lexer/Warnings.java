package dev.treesolve.io.text.lexer;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** What a reader assumed about a file. It is told once the file has been read, since an error makes it moot. */
public final class Warnings {
    private static final ThreadLocal<@Nullable Consumer<String>> LISTENER = new ThreadLocal<>();

    private final List<String> lines = new ArrayList<>();

    public void add(Place place, String assumption) {
        lines.add(place + ": " + assumption);
    }

    public List<String> lines() {
        return List.copyOf(lines);
    }

    public void log() {
        lines.forEach(Warnings::log);
    }

    /** Logs one warning, unless this thread's are {@linkplain #divert diverted}. */
    public static void log(String line) {
        Consumer<String> listener = LISTENER.get();
        if (listener != null) {
            listener.accept(line);
            return;
        }
        // Lines are read on many threads, and SLF4J complains of any that logs while another is still starting it.
        synchronized (Warnings.class) {
            // Fetched this late because starting a logging backend takes longer than reading most files.
            LoggerFactory.getLogger(Warnings.class.getPackageName()).warn("{}", line);
        }
    }

    /** Reads something on this thread, and gives its warnings to a listener in place of the log. */
    public static <T> T divert(Consumer<String> listener, Supplier<T> reading) {
        LISTENER.set(listener);
        try {
            return reading.get();
        } finally {
            LISTENER.set(null);
        }
    }
}
