/**
 * Solves trees and games, and makes tables, on Apache Spark. {@link dev.treesolve.spark.SparkSolver} is the API.
 *
 * <ul>
 *   <li>A solve runs on the driver, and {@code SparkTransport} sends its subtrees out as {@code PieceTask}s.
 *   <li>A table is a {@code SparkTable} on the driver. Its shards travel as {@code ShardMessages}, and executors work on
 *       them by {@code ShardSteps}.
 *   <li>For the command line, {@code SparkCluster} starts Spark, and {@code ClassPathShipper} sends it the user's classes.
 * </ul>
 */
@NullMarked
package dev.treesolve.spark;

import org.jspecify.annotations.NullMarked;
