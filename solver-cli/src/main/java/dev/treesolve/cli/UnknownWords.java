package dev.treesolve.cli;

import dev.treesolve.tree.NearestName;
import java.util.Collection;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.UnmatchedArgumentException;

/** Explains a word that picocli could not place. Its own guesses go by a word's first letters, and miss most slips. */
final class UnknownWords {
    private UnknownWords() {}

    static String explain(UnmatchedArgumentException problem) {
        CommandSpec command = problem.getCommandLine().getCommandSpec();
        String word =
                problem.getUnmatched().isEmpty() ? "" : problem.getUnmatched().get(0);
        if (word.startsWith("-")) {
            String name = word.replaceFirst("=.*", "");
            return "unknown option '" + name + "'"
                    + guess(name, command.optionsMap().keySet());
        }
        if (command.subcommands().isEmpty()) {
            return "unexpected argument '" + word + "'";
        }
        return NearestName.complaint("command", word, command.subcommands().keySet());
    }

    private static String guess(String word, Collection<String> known) {
        return NearestName.find(word, known)
                .map(name -> ": did you mean '" + name + "'?")
                .orElse("");
    }
}
