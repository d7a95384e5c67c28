package dev.treesolve.cli.command;

import dev.treesolve.cli.input.Deadline;
import dev.treesolve.cli.input.Subject;
import dev.treesolve.cli.report.ExitStatus;
import dev.treesolve.cli.report.ProofReport;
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
    public Integer call() throws IOException {
        try {
            Subject subject = inputs().subject(source);
            if (subject instanceof Subject.OfGame<?, ?> position && Proofs.provesAGame(proof)) {
                return verifyGame(position);
            }
            ProofReport report = new ProofReport(Proofs.verifyAny(inputs().tree(subject, new Deadline(null)), proof));
            if (console().json) {
                report.json().print(console().out);
            } else {
                report.print("The proof is right.", console().out);
            }
            return ExitStatus.DONE;
        } catch (WrongProofException wrong) {
            console().complain(proof + ": " + wrong.getMessage());
            return ExitStatus.WRONG_PROOF;
        }
    }

    private <S, M> int verifyGame(Subject.OfGame<S, M> position) throws IOException, WrongProofException {
        ProofReport report = new ProofReport(Proofs.verify(position.game(), position.state(), proof));
        if (console().json) {
            report.json().print(console().out);
        } else {
            report.print("The proof is right.", console().out);
        }
        return ExitStatus.DONE;
    }
}
