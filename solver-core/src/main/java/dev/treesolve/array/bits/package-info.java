/**
 * Strings of bits that may be longer than an array, with rank and select, and other tools of hot loops. Nothing here knows of trees. Start at {@link
 * dev.treesolve.array.bits.Words}.
 */
package dev.treesolve.array.bits;
