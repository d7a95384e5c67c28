package dev.treesolve.embedding;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.treesolve.search.Attempt;
import dev.treesolve.search.Checkpoint;
import dev.treesolve.solver.Algorithm;
import dev.treesolve.solver.CheckpointInfo;
import dev.treesolve.solver.Decision;
import dev.treesolve.solver.Effort;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Progress;
import dev.treesolve.solver.SolveTimeoutException;
import dev.treesolve.solver.Step;
import dev.treesolve.task.Plan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class PackagesTest {
    private static final Pattern EXPORTED_TO_ALL = Pattern.compile("exports ([\\w.]+);");
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.treesolve");

    /**
     * Three of the API's plain values are each made or read in one package of the engine, which spares it a copy of them.
     * Only the two classes that a solver shares with Spark know the options and the answers.
     */
    @Test
    void packagesHaveNoCycles() {
        slices().matching("dev.(**)")
                .should()
                .beFreeOfCycles()
                .ignoreDependency(belongToAnyOf(Plan.class), belongToAnyOf(Algorithm.class))
                .ignoreDependency(resideInAPackage("..task.job"), belongToAnyOf(Progress.class))
                .ignoreDependency(resideInAPackage("..search.tree"), belongToAnyOf(Step.class))
                .ignoreDependency(
                        belongToAnyOf(Attempt.class, Checkpoint.class),
                        belongToAnyOf(
                                Options.class,
                                Algorithm.class,
                                Progress.class,
                                CheckpointInfo.class,
                                Effort.class,
                                Decision.class,
                                SolveTimeoutException.class))
                .check(PRODUCT);
    }

    /** Whatever the command line needs, an embedder can have too. It finds the Spark module through {@code remote}. */
    @Test
    void theCommandLineUsesOnlyWhatIsExported() throws IOException {
        List<String> allowed = new ArrayList<>(List.of("dev.treesolve.cli..", "dev.treesolve.remote"));
        for (String module : List.of("solver-core", "solver-parallel")) {
            String declaration = Files.readString(Path.of("..", module, "src/main/java/module-info.java"));
            EXPORTED_TO_ALL.matcher(declaration).results().forEach(export -> allowed.add(export.group(1)));
        }

        noClasses()
                .that()
                .resideInAPackage("dev.treesolve.cli..")
                .should()
                .dependOnClassesThat(resideInAPackage("dev.treesolve..")
                        .and(resideOutsideOfPackages(allowed.toArray(String[]::new))))
                .check(PRODUCT);
    }

    @Test
    void theLibrariesPrintNothing() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..cli..")
                .should()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .orShould()
                .dependOnClassesThat()
                .resideInAPackage("ch.qos..")
                .check(PRODUCT);
    }
}
