/**
 * Binary files, whatever they hold: the envelope with its checksums, and writes that replace a file whole or not at
 * all. Start at {@link dev.treesolve.io.binary.CheckedFile} for reading, and at {@link dev.treesolve.io.binary.BodyWriter} for
 * writing.
 */
package dev.treesolve.io.binary;
