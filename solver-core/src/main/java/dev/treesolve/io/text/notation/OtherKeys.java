package dev.treesolve.io.text.notation;

import dev.treesolve.io.text.lexer.Place;
import dev.treesolve.io.text.lexer.Token;
import dev.treesolve.io.text.lexer.Wording;
import dev.treesolve.io.text.notation.Members.Member;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the members of a node's object other than its children, value and label. Any of them may name the mover. */
final class OtherKeys {
    private static final int MOST_REPORTED = 8;
    private static final int MOST_REMEMBERED = 1000;

    /** What a "type" may be without saying anything of the mover. */
    private static final Predicate<String> ANY_NODE = Vocabulary.words(
            "(root|inner|internal|interior|branch|decision|non.?terminal|tree|state|game)?[ _-]?(node)?");

    /** Members, as {@code key=value}, that speak of the mover without saying plainly who maximises. */
    private static final Predicate<String> SIDE =
            Vocabulary.words(".*=(white|black|human|computer|ai|opponent|p(layer)? ?[12])"
                    + "|.*(max|(?<!ter)min).*=(true|false)|colou?r=-1");

    /** Other names, such as "random" or "expectimax", need not mean a chance node, and are refused. */
    private static final Predicate<String> CHANCE = Vocabulary.words("(chance|nature)([ _-]?node)?");

    /** What a key is for, by its spelling in lower case and without underscores. The first that fits counts. */
    private enum Role {
        SAYS_WHETHER("(is)?" + Vocabulary.PLAYER + "s?(node|player|agent|turn|tomove|moves|level|layer|first)*"),
        PROBABILITY("p|weight|(is)?chance(node)?|" + Vocabulary.PROBABILITY),
        MOVER(".*(player|(?<!re)turn|mover|tomove|toplay|opponent).*|op(erator)?|side|role|who|agent|actor|owner"
                + "|is(white|black|human|computer|ai)|(node)?(type|kind)"),
        NAME(".*id|move|action|title"),
        REMARK("(?s).*");

        @SuppressWarnings("ImmutableEnumChecker") // A pattern never changes.
        private final Predicate<String> spelling;

        Role(String spelling) {
            this.spelling = Vocabulary.words(spelling);
        }
    }

    private final boolean isPlain;
    private final Map<String, Role> roles = new HashMap<>();
    private final Map<String, Place> ignored = new LinkedHashMap<>();
    private @Nullable Member ignoredNumber;

    OtherKeys(boolean isPlain) {
        this.isPlain = isPlain;
    }

    /**
     * Tells {@code movers} of each operator that an inner node's members name.
     *
     * @param isNamed whether earlier members have named one
     */
    void readInner(List<Member> members, boolean isNamed, BiConsumer<Token, Place> movers) {
        boolean isKnown = isNamed || isPlain;
        Member unknown = null;
        for (Member member : members) {
            Scalar value = member.value();
            Token mover = moverIn(member);
            if (mover != null) {
                movers.accept(mover, value.place());
                isKnown = true;
            } else if (value.token() != Token.NULL && !(isAboutMover(member.key()) && ANY_NODE.test(value.text()))) {
                boolean isSide = SIDE.test(member.key().text() + "=" + value.text());
                unknown = isSide || isAboutMover(member.key()) ? member : unknown;
                ignore(member);
            }
        }
        if (unknown != null && !isKnown) {
            throw unknown.value()
                    .place()
                    .ambiguous(
                            describe(unknown) + ", which may name the mover",
                            "\"op\": \"max\" or \"min\" in its place",
                            "with the players taking turns");
        }
    }

    /** At a leaf, a key such as "type" has nothing to say. */
    void readLeaf(List<Member> members) {
        for (Member member : members) {
            if (member.value().token() != Token.NULL && !isAboutMover(member.key())) {
                ignore(member);
            }
        }
    }

    boolean namesChance(Member member) {
        return isAboutMover(member.key()) && CHANCE.test(member.value().text());
    }

    boolean isAboutMover(Scalar key) {
        return roleOf(key) == Role.SAYS_WHETHER || roleOf(key) == Role.MOVER;
    }

    /** Where no chance node has probabilities, a number under an unknown key may have been meant as one. */
    void refuseUnknownOdds() {
        if (ignoredNumber != null && !isPlain) {
            String found = describe(ignoredNumber) + ", which may be a probability";
            throw ignoredNumber.value().place().ambiguous(found, "the key \"probability\"", "with equal odds");
        }
    }

    void report(Consumer<String> warnings) {
        String keys = ignored.keySet().stream().map(Wording::quoted).collect(Collectors.joining(", "));
        ignored.values().stream()
                .findFirst()
                .ifPresent(place -> warnings.accept(place + ": ignored keys that do not describe a node: " + keys));
    }

    private @Nullable Token moverIn(Member member) {
        Role role = roleOf(member.key());
        String key = member.key().text();
        Scalar value = member.value();
        String text = value.text().strip();
        if (role == Role.SAYS_WHETHER) {
            // Beside "min" and "max" themselves, a number is more likely a bound.
            boolean isBit = (text.equals("0") || text.equals("1")) && key.length() > "max".length();
            Token truth = isBit ? (text.equals("1") ? Token.WIN : Token.LOSS) : Token.keyword(text);
            if (truth == Token.WIN || truth == Token.LOSS) {
                return key.toLowerCase(Locale.ROOT).contains("max") == (truth == Token.WIN) ? Token.MAX : Token.MIN;
            }
        }
        if (role == Role.NAME || value.token() == Token.NULL || (role == Role.REMARK && isPlain)) {
            return null;
        }
        if (role == Role.REMARK ? value.is("chance") : Vocabulary.CHANCE_NODE.test(text)) {
            throw Vocabulary.chance(value.place());
        }
        Token named = Vocabulary.mover(text);
        if (named == null && member.key().is("op")) {
            throw value.place().unexpected(value.describe(), "\"max\", \"min\", \"or\" or \"and\"");
        }
        return named;
    }

    private void ignore(Member member) {
        if (!isPlain
                && roleOf(member.key()) == Role.PROBABILITY
                && member.value().token() != Token.LOSS) {
            throw Vocabulary.mayBeChance(member.value().place(), describe(member), "without that key");
        }
        if (ignoredNumber == null
                && roleOf(member.key()) == Role.REMARK
                && member.value().number() != null) {
            ignoredNumber = member;
        }
        if (ignored.size() < MOST_REPORTED) {
            ignored.putIfAbsent(member.key().text(), member.value().place());
        }
    }

    private static String describe(Member member) {
        return member.value().describe() + " under "
                + Wording.quoted(member.key().text());
    }

    private Role roleOf(Scalar key) {
        if (roles.size() == MOST_REMEMBERED) {
            roles.clear();
        }
        return roles.computeIfAbsent(key.text(), text -> {
            String bare = text.toLowerCase(Locale.ROOT).replaceAll("[ _-]", "");
            return Stream.of(Role.values())
                    .filter(role -> role.spelling.test(bare))
                    .findFirst()
                    .orElseThrow();
        });
    }
}
