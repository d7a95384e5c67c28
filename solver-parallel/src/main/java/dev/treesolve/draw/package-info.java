/** Pictures of solved trees. */
package dev.treesolve.draw;
