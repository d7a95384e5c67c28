/**
 * The life of one call on a solver: its tasks, its deadline, its progress and its end. Nothing here knows of trees or
 * games. Start at {@link dev.treesolve.task.job.Job}.
 *
 * <p>The {@code Scheduler} gives each job's {@code Task}s turns on the pool, and the {@code Watchdog} stops jobs whose time
 * is up. A job's {@code Waiter} is the thread that waits for it, which also calls its listener and saves its checkpoint.
 */
package dev.treesolve.task.job;
