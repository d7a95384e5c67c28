module example {
    requires dev.treesolve.parallel;
}
