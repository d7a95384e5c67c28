/** Where trees come from: start at {@link dev.treesolve.Trees}. */
package dev.treesolve;
