package dev.treesolve.io.text.notation;

import dev.treesolve.io.text.lexer.Token;
import dev.treesolve.io.text.lexer.Wording;
import dev.treesolve.tree.InvalidInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The members of an object that have plain values. They are held until a key shows whether the object is one node. */
final class Members {
    /** An object with more members than this, none of them a node's, is taken for a map. */
    static final int MOST_UNDECIDED = 256;

    static final String ADVICE = "a leaf's value goes under \"value\", and a node's moves under \"children\"";

    record Member(Scalar key, Scalar value) {}

    private final List<Member> members = new ArrayList<>();

    /** Returns whether a key makes its object the description of a node. */
    static boolean describesNode(Scalar key) {
        return key.is("children") || key.is("value") || key.is("win");
    }

    static InvalidInputException repeated(Scalar key) {
        return key.place().unexpected("a second " + Wording.quoted(key.text()), "only one in an object");
    }

    void add(Scalar key, Scalar value) {
        members.add(new Member(key, value));
    }

    int size() {
        return members.size();
    }

    boolean has(String key) {
        return members.stream().anyMatch(member -> member.key.is(key));
    }

    /** Removes the members with these keys, and returns the value under the first of the keys that has one. Null is none. */
    @Nullable
    Scalar take(String... keys) {
        Scalar taken = null;
        for (String key : keys) {
            boolean isSeen = false;
            for (int at = 0; at < members.size(); at++) {
                if (members.get(at).key.is(key)) {
                    Member member = members.remove(at--);
                    if (isSeen) {
                        throw repeated(member.key);
                    }
                    isSeen = true;
                    taken = taken != null || member.value.token() == Token.NULL ? taken : member.value;
                }
            }
        }
        return taken;
    }

    /** Removes the first member that passes a test, and returns its value, or null if there is none. */
    @Nullable
    Scalar takeIf(Predicate<Member> test) {
        for (int at = 0; at < members.size(); at++) {
            if (test.test(members.get(at))) {
                return members.remove(at).value;
            }
        }
        return null;
    }

    List<Member> takeAll() {
        List<Member> all = List.copyOf(members);
        members.clear();
        return all;
    }
}
