package dev.treesolve.cli.command;

import dev.treesolve.cli.input.Inputs;
import dev.treesolve.cli.report.Console;
import dev.treesolve.cli.report.ExitStatus;
import dev.treesolve.cli.report.Release;
import java.io.InputStream;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ScopeType;

/** The top command, which names the others, and holds the help and the options that they share. */
@Command(
        name = "treesolve",
        description = "Says who wins a game tree with best play, and by which move, using every core.",
        synopsisSubcommandLabel = "COMMAND",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        versionProvider = Release.class,
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpWidth = 100,
        footer = {
            "",
            "A SOURCE is a file (brackets, JSON, adjacency lists, .efg or .gtree), - for standard input, or",
            "one of these, shown with their defaults:",
            "  random:branching=2,depth=30,seed=1,leaves=winloss    or leaves=wdl, or leaves=score,range=100",
            "  hard:branching=2,depth=40,seed=1,winner=first        the worst case for randomized search",
            "  adversary:branching=2,depth=30,winner=first          the worst case for alpha-beta",
            "  ordered:branching=8,depth=10                         the best case for alpha-beta",
            "  incremental:branching=8,depth=12,seed=1,range=128    scores that add up along the path",
            "  prefix:branching=8,depth=14,seed=1,value=0,first=0.7    scores of a known value",
            "  ragged:branching=7,depth=17,stop=0.2,seed=1,leaves=wdl",
            "  tictactoe    mnk:width=4,height=4,k=3    nim:heaps=3/4/5    games, solved from their rules",
            "  connect4:width=7,height=6                            also moves=4453",
            "  othello:size=4                                       also position=BOARD/X, or moves=f5d6c3",
            "  krk:position=a1/b3/c2/b                              king and rook against king",
            "  java:Hex.java,size=5,moves=a1/b2                     your own Tree or Game, which is run",
            "",
            "Examples:",
            "  treesolve solve hard:depth=40",
            "  echo '[[3,12,8],[2,4,6]]' | treesolve solve - --algorithm alpha-beta",
            "  treesolve prove hard:depth=36 -o hard.proof && treesolve verify hard:depth=36 hard.proof",
            "  treesolve solve connect4:moves=44444 --all-moves",
            "  treesolve suggest connect4:moves=44 --time 2s",
            "  treesolve table krk -o krk.table && treesolve query krk.table e1/h1/e8/w",
            "  treesolve generate random:depth=32 -o big.gtree",
            "  treesolve bench hard:depth=32 --algorithm auto,randomized --threads 1,2",
            "",
            "Exit status: 0 done, 1 a wrong proof or a regression, 2 bad usage or input, or a row that a",
            "baseline cannot judge, 3 out of time, memory or disk, 70 a fault in treesolve, 130 Ctrl-C."
        })
public final class Treesolve implements Callable<Integer> {
    private static final List<Class<?>> COMMANDS = List.of(
            SolveCommand.class,
            SuggestCommand.class,
            GenerateCommand.class,
            InfoCommand.class,
            BenchCommand.class,
            ProveCommand.class,
            VerifyCommand.class,
            DrawCommand.class,
            TableCommand.class,
            QueryCommand.class,
            SparkCommand.class,
            CommandLine.HelpCommand.class);

    @Mixin
    final SolverOptions solvers = new SolverOptions();

    @Mixin
    public final Inputs inputs;

    @Mixin
    public final Console console;

    public Treesolve(InputStream in, PrintWriter out, PrintWriter err) {
        this.console = new Console(out, err);
        this.inputs = new Inputs(in, console);
    }

    /** Reading every command's options takes a fifth of a tiny solve, so one that is plainly named is added alone. */
    public CommandLine parser(String... args) {
        String named = Arrays.stream(args)
                .dropWhile(arg -> arg.startsWith("--") && !arg.equals("--help"))
                .findFirst()
                .orElse("");
        List<Class<?>> commands = COMMANDS.stream()
                .filter(command -> nameOf(command).equals(named) && command != CommandLine.HelpCommand.class)
                .limit(1)
                .toList();
        CommandSpec spec = CommandSpec.forAnnotatedObject(this);
        for (Class<?> command : commands.isEmpty() ? COMMANDS : commands) {
            spec.addSubcommand(nameOf(command), CommandSpec.forAnnotatedObject(command));
        }
        // This applies the commands' model transformers, so it must come last.
        return new CommandLine(spec);
    }

    private static String nameOf(Class<?> command) {
        return command.getAnnotation(Command.class).name();
    }

    @Override
    public Integer call() {
        parser().usage(console.err);
        return ExitStatus.BAD_INPUT;
    }
}
