/** Solves trees and games, and makes tables, on Apache Spark. Start at {@link dev.treesolve.spark.SparkSolver}. */
@NullMarked
package dev.treesolve.spark;

import org.jspecify.annotations.NullMarked;
