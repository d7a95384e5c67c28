/**
 * Pictures of solved trees and games. {@link dev.treesolve.draw.Picture} is the API, and makes one in four steps:
 *
 * <ol>
 *   <li>{@code Sketch} picks the nodes that its {@code Budget} has room for. A game is seen as a {@code GameTree}.
 *   <li>{@code Valuer} solves those nodes, as far as time allows.
 *   <li>{@code Replay}, if an algorithm was named, runs it and marks the nodes that it never visits.
 *   <li>{@code SvgWriter}, {@code HtmlWriter} or {@code DotWriter} writes the file. They share the words in {@code
 *       Captions}, the {@code Legend}, and the escaping in {@code Text}.
 * </ol>
 */
package dev.treesolve.draw;
