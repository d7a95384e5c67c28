package dev.treesolve.cli.command;

import dev.treesolve.cli.answer.ProofReport;
import dev.treesolve.cli.input.Subject;
import dev.treesolve.proof.Certificate;
import dev.treesolve.proof.Proofs;
import dev.treesolve.proof.WrongProofException;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "verify", description = "Check a proof against a tree or a game, without searching.")
final class VerifyCommand extends SourceCommand {
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    @Parameters(index = "1", paramLabel = "PROOF", description = "A file from prove -o.")
    private Path proof;

    @Override
    int run() throws IOException, WrongProofException {
        Subject subject = inputs().subject(source);
        Certificate shown = subject instanceof Subject.OfGame<?, ?> position && Proofs.provesAGame(proof)
                ? verify(position)
                : Proofs.verifyAny(tree(subject), proof);
        return print(ProofReport.report("The proof is right.", shown));
    }

    private <S, M> Certificate verify(Subject.OfGame<S, M> position) throws IOException, WrongProofException {
        return Proofs.verify(position.game(), position.state(), proof);
    }
}
