/**
 * The innermost loops, which generate and colour many words of leaves at once. {@link Kernels} says what each does. {@link
 * ScalarKernels} is the plain implementation, {@code VectorKernels} the one at the machine's vector width, and {@link
 * KernelRace} uses whichever is faster.
 */
package dev.treesolve.array.kernel;
