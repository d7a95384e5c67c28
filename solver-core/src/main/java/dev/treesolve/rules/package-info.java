/**
 * What can be done with any {@link dev.treesolve.game.Game} by its rules, short of solving it.
 *
 * <ul>
 *   <li><b>Walking.</b> A search moves a cursor, which plays and takes back moves. {@link dev.treesolve.rules.Cursors}
 *       gives the game's own, or a {@code RulesCursor} over its immutable states. {@code Grades} is the scale on which a
 *       sooner win is worth more.
 *   <li><b>Knowing a position again.</b> {@link dev.treesolve.rules.Identities} knows a state by its {@code Content}, which
 *       a {@code ContentReader} writes down. {@code KeyPacker} turns that, or the game's own key, into a table's two words,
 *       leaving out the {@code SharedParts} of a state that would be too large.
 *   <li><b>Catching broken rules during a job.</b> {@code MutationWatch} sees a {@code play} that changes its argument,
 *       and {@code LoopSearch} a loop that a search without a table would be slow to meet.
 *       {@code Trail} keeps the moves made, and turns a {@code Breach} or an exception into a message that names them.
 *   <li><b>Checking on request.</b> {@code GameCheck} with {@code HookAudit}, and {@code TreeCheck}, play at random to
 *       test a user's class.
 *   <li><b>Seeing one thing as another.</b> {@code AndOrGame}, {@code GraphGame} and {@code TreeGame} are games made of other structures.
 *       {@code EstimatedGame} is a game cut off at a depth, {@code NotatedGame} one whose positions can be typed, and
 *       {@code Unfolder} makes a game a stored tree. {@code CodedRules} plays on 64-bit codes, for tables.
 *   <li><b>Reading lists of positions.</b> {@code PositionLines} tells a line's position from the remark after it.
 * </ul>
 */
package dev.treesolve.rules;
