/**
 * How results, messages and progress are printed. Start at {@link dev.treesolve.cli.report.Report}, which holds any result,
 * and then read {@link dev.treesolve.cli.report.Console}.
 */
@NullMarked
package dev.treesolve.cli.report;

import org.jspecify.annotations.NullMarked;
