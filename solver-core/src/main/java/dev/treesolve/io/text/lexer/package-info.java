/**
 * What every text format stands on. Characters are counted into lines by {@link
 * dev.treesolve.io.text.lexer.Source}, and cut into tokens by {@link dev.treesolve.io.text.lexer.Lexer}, which is the
 * place to start. Writers share {@code TextWriter}, and both directions keep to {@code Limits}.
 */
package dev.treesolve.io.text.lexer;
