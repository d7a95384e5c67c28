/**
 * The {@code name:key=value,...} strings that name generators and games. {@link dev.treesolve.spec.Spec} parses one and
 * checks its values, and {@code NearestName} guesses what a mistyped name was meant to be.
 */
package dev.treesolve.spec;
