package dev.treesolve.io.gtree;

import dev.treesolve.io.binary.BodyReader;
import dev.treesolve.io.binary.BodyWriter;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A scale in a file: its number, and for a dictionary the finite scores in rising order, then any payoff sum. */
final class ScaleCodec {
    private static final List<Scale> FIXED = List.of(Scale.WIN_LOSS, Scale.WIN_DRAW_LOSS, Scale.INTEGERS);
    private static final int DICTIONARY = 3;
    private static final int CONSTANT_SUM = 4;
    private static final int DOUBLES = 5;

    private ScaleCodec() {}

    static void write(Scale scale, BodyWriter out) throws IOException {
        if (FIXED.contains(scale) || scale == Scale.DOUBLES) {
            out.word(scale == Scale.DOUBLES ? DOUBLES : FIXED.indexOf(scale));
            return;
        }
        Optional<Value> sum = scale.payoffSum();
        out.word(sum.isPresent() ? CONSTANT_SUM : DICTIONARY);
        out.word(scale.highest() - 1);
        for (long rank = 1; rank < scale.highest(); rank++) {
            out.value(scale.value(rank));
        }
        if (sum.isPresent()) {
            out.value(sum.get());
        }
    }

    static Scale read(BodyReader in) {
        int number = (int) in.word("kind of scale", 0, DOUBLES);
        if (number < DICTIONARY || number == DOUBLES) {
            return number == DOUBLES ? Scale.DOUBLES : FIXED.get(number);
        }
        List<Value> scores = new ArrayList<>();
        for (long left = in.word("number of scores", 0, in.remaining()); left > 0; left--) {
            Value score = readFinite(in);
            if (!scores.isEmpty() && score.compareTo(scores.get(scores.size() - 1)) <= 0) {
                throw in.damage("its scores are out of order");
            }
            scores.add(score);
        }
        return number == DICTIONARY ? Scale.of(scores) : Scale.constantSum(scores, readFinite(in));
    }

    private static Value readFinite(BodyReader in) {
        Value value = in.value();
        if (!value.isFinite()) {
            throw in.damage("a listed score is infinite");
        }
        return value;
    }
}
