package dev.treesolve.io.text.notation;

import dev.treesolve.io.text.lexer.Place;
import dev.treesolve.io.text.lexer.Token;
import dev.treesolve.io.text.lexer.Warnings;
import dev.treesolve.io.text.lexer.Wording;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the members of a node's object other than its children, value and label. Any of them may name the mover. */
final class OtherKeys {
    private static final int MOST_REPORTED = 8;
    private static final int MOST_REMEMBERED = 1000;

    /** What a "type" may be without saying anything of the mover. */
    private static final Pattern ANY_NODE =
            Vocabulary.words("(root|inner|internal|interior|branch|decision|non.?terminal|tree|state|game)?.?(node)?");

    /** Names of players that do not say who maximises. */
    private static final Pattern SIDE = Vocabulary.words("white|black|human|computer|ai|opponent|p(layer)? ?[12]");

    record Member(String key, Scalar value) {}

    /** What a key is for, by its spelling in lower case and without underscores. The first that fits counts. */
    private enum Role {
        OP("op"),
        SAYS_WHETHER("(is)?" + Vocabulary.PLAYER + "s?(node|player|turn|tomove|moves|level|layer|first)*"),
        PROBABILITY("p|weight|(is)?chance(node)?|" + Vocabulary.PROBABILITY),
        MOVER(".*(player|(?<!re)turn|mover|tomove|toplay|opponent).*|operator|side|who|agent|actor|owner"
                + "|is(white|black|human|computer|ai)"),
        TYPE("(node)?(type|kind)"),
        NAME(".*id|move|action|title"),
        REMARK("(?s).*");

        @SuppressWarnings("ImmutableEnumChecker") // A pattern never changes.
        private final Pattern spelling;

        Role(String spelling) {
            this.spelling = Pattern.compile(spelling);
        }
    }

    private final boolean isPlain;
    private final Map<String, Role> roles = new HashMap<>();
    private final Set<String> ignored = new LinkedHashSet<>();
    private @Nullable Place firstIgnored;

    OtherKeys(boolean isPlain) {
        this.isPlain = isPlain;
    }

    /**
     * Returns the operator that an inner node's members name, or null if they name none.
     *
     * @param isNamed whether earlier members have named one
     */
    @Nullable
    Token readInner(List<Member> members, boolean isNamed) {
        Token mover = null;
        Member unknown = null;
        for (Member member : members) {
            if (member.value.token() == Token.NULL) {
                continue;
            }
            Role role = roleOf(member.key);
            Token named = moverIn(member, role);
            if (named == null) {
                boolean isNeutral = role == Role.TYPE
                        && member.value.token() == Token.STRING
                        && ANY_NODE.matcher(member.value.text()).matches();
                if (!isNeutral) {
                    unknown = isAboutMover(member.key)
                                    || SIDE.matcher(member.value.text()).matches()
                            ? member
                            : unknown;
                    ignore(member);
                }
            } else if (mover != null && Vocabulary.playerOf(mover) != Vocabulary.playerOf(named)) {
                throw TreeAssembler.twoMovers(member.value.place());
            } else if (mover == null || named == Token.OR || named == Token.AND) {
                mover = named;
            }
        }
        if (unknown != null && mover == null && !isNamed && !isPlain) {
            throw unknown.value
                    .place()
                    .ambiguous(
                            unknown.value.describe() + " under " + Wording.quoted(unknown.key)
                                    + ", which may name the mover",
                            "\"op\": \"max\" or \"min\" in its place",
                            "with the players taking turns");
        }
        return mover;
    }

    /** At a leaf, a key such as "type" has nothing to say. */
    void readLeaf(Member member) {
        if (member.value.token() != Token.NULL && !isAboutMover(member.key)) {
            ignore(member);
        }
    }

    boolean isAboutMover(String key) {
        Role role = roleOf(key);
        return role == Role.OP || role == Role.SAYS_WHETHER || role == Role.MOVER || role == Role.TYPE;
    }

    void report(Warnings warnings) {
        if (firstIgnored != null) {
            List<String> keys = ignored.stream().map(Wording::quoted).toList();
            warnings.add(firstIgnored, "ignored keys that do not describe a node: " + String.join(", ", keys));
        }
    }

    private @Nullable Token moverIn(Member member, Role role) {
        Scalar value = member.value;
        String text = value.text().strip();
        if (role == Role.SAYS_WHETHER) {
            // Beside "min" and "max" themselves, a number is more likely a bound.
            boolean isBit = text.matches("[01]") && member.key.length() > "max".length();
            Token truth = isBit ? (text.equals("1") ? Token.WIN : Token.LOSS) : Token.keyword(text);
            boolean asksMax = member.key.toLowerCase(Locale.ROOT).contains("max");
            if (truth == Token.WIN || truth == Token.LOSS) {
                return asksMax == (truth == Token.WIN) ? Token.MAX : Token.MIN;
            }
        }
        if (role == Role.NAME || (role == Role.REMARK && (isPlain || value.token() != Token.STRING))) {
            return null;
        }
        if (Vocabulary.namesChance(text) && (role != Role.REMARK || Token.spells(text, "chance"))) {
            throw Vocabulary.chance(value.place());
        }
        Token named = Vocabulary.mover(text);
        if (named == null && role == Role.OP) {
            throw value.place().unexpected(value.describe(), "\"max\", \"min\", \"or\" or \"and\"");
        }
        return named;
    }

    private void ignore(Member member) {
        if (!isPlain && roleOf(member.key) == Role.PROBABILITY && member.value.token() != Token.LOSS) {
            throw member.value
                    .place()
                    .ambiguous(
                            "the key " + Wording.quoted(member.key) + ", which suggests chance",
                            "an .efg file for a game with chance",
                            "without that key");
        }
        if (firstIgnored == null) {
            firstIgnored = member.value.place();
        }
        if (ignored.size() < MOST_REPORTED) {
            ignored.add(member.key);
        }
    }

    private Role roleOf(String key) {
        if (roles.size() == MOST_REMEMBERED) {
            roles.clear();
        }
        return roles.computeIfAbsent(key, OtherKeys::findRole);
    }

    private static Role findRole(String key) {
        String bare = key.toLowerCase(Locale.ROOT).replaceAll("[ _-]", "");
        return Stream.of(Role.values())
                .filter(role -> role.spelling.matcher(bare).matches())
                .findFirst()
                .orElseThrow();
    }
}
