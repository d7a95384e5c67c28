/**
 * Files that are never half-written or silently damaged, whatever they hold.
 *
 * <ul>
 *   <li><b>Writing.</b> {@link dev.treesolve.io.binary.AtomicFile} writes a {@code PartFile} and renames it, and {@code
 *       DiskSpace} stops it before the disk is full. {@code BodyWriter} adds the header and checksums of a {@code FileKind}.
 *   <li><b>Reading.</b> {@link dev.treesolve.io.binary.CheckedFile} checks each block against its checksum, and {@code
 *       BodyReader} takes the fields from it. A large file stays on disk: a block goes from the {@code OpenFile} to a
 *       thread's {@code BlockWindow}, and from there to the shared {@code BlockCache} if it is needed word by word.
 * </ul>
 */
package dev.treesolve.io.binary;
