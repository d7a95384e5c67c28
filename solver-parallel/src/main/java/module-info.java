import org.jspecify.annotations.NullMarked;

/** Solves game trees on all cores. Start at {@link dev.treesolve.solver.Solver}. */
@NullMarked
module dev.treesolve.parallel {
    requires transitive dev.treesolve.core;
    requires org.jctools.core;
    requires org.slf4j;

    exports dev.treesolve.draw;
    exports dev.treesolve.solver;

    // Specialised, in the core, makes the search loops of these packages.
    opens dev.treesolve.search.game to
            dev.treesolve.core;
    opens dev.treesolve.search.tree to
            dev.treesolve.core;
}
