package dev.treesolve.io.text.notation;

import dev.treesolve.io.text.lexer.Token;

/** The keys that describe a node in an object. Each has a bit, so that an open object's state fits a byte. */
enum Field {
    CHILDREN("children", 1),
    VALUE("value", 1 << 1),
    WIN("win", 1 << 2),
    OP("op", 1 << 3),
    LABEL("label", 1 << 4),
    NAME("name", 1 << 5),
    /** Any other key: a move, or a remark. */
    OTHER("", 0);

    /** The bits of the fields that make an object a description of a node, rather than a map of moves. */
    static final int DECISIVE = CHILDREN.bit | VALUE.bit | WIN.bit;

    static final String ADVICE = "a leaf's value goes under \"value\", and a node's moves under \"children\"";

    private static final Field[] ALL = values();

    final int bit;
    private final String key;

    Field(String key, int bit) {
        this.key = key;
        this.bit = bit;
    }

    static Field named(String key) {
        for (Field field : ALL) {
            if (field.isNamed(key)) {
                return field;
            }
        }
        return OTHER;
    }

    boolean isNamed(String name) {
        return Token.spells(name, key);
    }

    boolean isDecisive() {
        return (bit & DECISIVE) != 0;
    }
}
