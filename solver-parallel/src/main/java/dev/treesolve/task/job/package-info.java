/**
 * The life of one call on a solver: its tasks, its deadline, its progress and its end. Nothing here knows of trees or
 * games. Start at {@link dev.treesolve.task.job.Job}.
 */
package dev.treesolve.task.job;
