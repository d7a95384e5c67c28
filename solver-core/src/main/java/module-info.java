import org.jspecify.annotations.NullMarked;

/**
 * Game trees: a read-only view, packed encodings, generators, readers and writers. Its only thread is a brief one that loads the
 * vector kernels.
 */
@NullMarked
@SuppressWarnings("module") // The module that shares our internals is compiled after this one.
module dev.treesolve.core {
    requires static transitive org.jspecify;
    requires org.apache.commons.io;
    requires org.objectweb.asm;
    requires org.slf4j;

    exports dev.treesolve;
    exports dev.treesolve.game;
    exports dev.treesolve.general;
    exports dev.treesolve.proof;
    exports dev.treesolve.tree;
    exports dev.treesolve.io to
            dev.treesolve.parallel;
    exports dev.treesolve.io.binary to
            dev.treesolve.parallel;
    exports dev.treesolve.io.gtree to
            dev.treesolve.parallel;
    exports dev.treesolve.identity to
            dev.treesolve.parallel;
    exports dev.treesolve.induction to
            dev.treesolve.parallel;
    exports dev.treesolve.spec to
            dev.treesolve.parallel;
    exports dev.treesolve.rules to
            dev.treesolve.parallel;
    exports dev.treesolve.games.common to
            dev.treesolve.parallel;
    exports dev.treesolve.array.bits to
            dev.treesolve.parallel;
    exports dev.treesolve.array.kernel to
            dev.treesolve.parallel;
    exports dev.treesolve.array to
            dev.treesolve.parallel;
}
