/**
 * What the command line and the optional Spark module both know. {@link dev.treesolve.remote.Cluster} is the service that
 * the one loads and the other provides. A tree or a game travels as a {@code Recipe}, from which each machine makes its own.
 */
package dev.treesolve.remote;
