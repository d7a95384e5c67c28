package dev.treesolve.search.transposition;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TranspositionsTest {
    private static final int LIMIT = 1 << 20;
    private static final int SLOTS = LIMIT / 32;

    private final MemoryBudget budget = new MemoryBudget(LIMIT);
    private final Entry entry = new Entry();

    @Test
    void growingKeepsWhatWasCostly() {
        Transpositions table = new Transpositions(budget);
        write(table, 0, 10, 1000);

        write(table, 10, 10 * SLOTS, 1);

        assertThat(table.bytes()).isEqualTo(LIMIT);
        assertThat(found(table, 0, 10)).isEqualTo(10);
        assertThat(found(table, 9 * SLOTS, 10 * SLOTS)).isGreaterThan(SLOTS / 3);
    }

    @Test
    void manySmallSolvesMakeATableGrow() {
        Transpositions table = new Transpositions(budget);

        for (int solve = 0; solve < SLOTS; solve++) {
            Runnable end = table.use();
            write(table, 40 * solve, 40 * solve + 40, 1);
            end.run();
        }

        assertThat(table.bytes()).isEqualTo(LIMIT);
    }

    @Test
    void whatOldSolvesLeftGivesWay() {
        Transpositions table = new Transpositions(budget);
        write(table, 0, 4 * SLOTS, 100);

        for (int solve = 1; solve <= 6; solve++) {
            table.use().run();
            write(table, 4 * solve * SLOTS, 4 * (solve + 1) * SLOTS, 1);
        }

        assertThat(found(table, 0, 4 * SLOTS)).isLessThan(SLOTS / 20);
    }

    @Test
    void tablesInUseShareTheBudget() {
        List<Transpositions> tables =
                Stream.generate(() -> new Transpositions(budget)).limit(3).toList();

        for (Transpositions table : tables) {
            table.use();
            write(table, 0, 10 * SLOTS, 1);
        }

        assertThat(tables.stream().mapToLong(Transpositions::bytes).sum()).isLessThanOrEqualTo(LIMIT);
        assertThat(tables).allMatch(table -> table.bytes() >= LIMIT / 8 && found(table, 0, 10 * SLOTS) > SLOTS / 16);
    }

    @Test
    void anIdleTableGivesUpItsMemory() {
        Transpositions idle = new Transpositions(budget);
        write(idle, 0, 10 * SLOTS, 1);
        Transpositions busy = new Transpositions(budget);
        busy.use();

        write(busy, 0, 10 * SLOTS, 1);

        assertThat(busy.bytes()).isEqualTo(LIMIT);
        assertThat(idle.bytes()).isEqualTo(4096);
    }

    @Test
    void anAnnexTakesAQuarterOfTheBudgetAtMostAndGoesWhenItsTableIsIdle() {
        Transpositions table = new Transpositions(budget);
        Runnable end = table.use();
        Object annex = table.annex(Object.class, Object::new);
        write(table, 0, 10 * SLOTS, 1);

        assertThat(table.lend(LIMIT / 4)).isTrue();
        assertThat(table.lend(1)).isFalse();
        write(table, 0, 10 * SLOTS, 1);
        assertThat(table.bytes()).isEqualTo(LIMIT);
        assertThat(found(table, 0, 10 * SLOTS)).isLessThanOrEqualTo(SLOTS * 3 / 4);
        assertThat(table.annex(Object.class, Object::new)).isSameAs(annex);

        end.run();
        write(new Transpositions(budget), 0, 10 * SLOTS, 1);
        assertThat(table.bytes()).isEqualTo(4096);
        assertThat(table.annex(Object.class, Object::new)).isNotSameAs(annex);
    }

    private void write(Transpositions table, int fromKey, int toKey, long work) {
        for (int key = fromKey; key < toKey; key++) {
            entry.key[0] = key;
            entry.lower = key;
            entry.upper = key;
            entry.work = work;
            table.write(entry);
        }
    }

    private long found(Transpositions table, int fromKey, int toKey) {
        return IntStream.range(fromKey, toKey)
                .filter(key -> {
                    entry.key[0] = key;
                    return table.read(entry) && entry.lower == key;
                })
                .count();
    }
}
