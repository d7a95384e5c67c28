package dev.treesolve.task;

import dev.treesolve.task.job.Job;
import java.util.ArrayList;
import java.util.List;

/** Runs a search on the calling thread, and leaves it unfinished after a given number of steps. */
public final class Stepping {
    private Stepping() {}

    public static Search search(SearchSpace space, List<Integer> path, Image from, Job job, int steps) {
        List<Worker> workers = new ArrayList<>();
        Search search = new ParallelSearch(space, path, job, workers::add);
        search.start(from, result -> {});
        boolean more = !workers.isEmpty();
        for (int step = 0; more && step < steps; step++) {
            more = workers.get(0).report(workers.get(0).advance());
        }
        return search;
    }
}
