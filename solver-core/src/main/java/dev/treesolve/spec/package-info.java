/**
 * The {@code name:key=value,...} strings that name generators and games. {@link dev.treesolve.spec.Spec} parses one and
 * checks its values.
 */
package dev.treesolve.spec;
