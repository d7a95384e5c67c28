/**
 * The {@code .efg} format of Gambit. Start at {@link dev.treesolve.io.efg.EfgParser}, whose listener builds either
 * a tree ({@code EfgPacker}) or a general game ({@code GeneralGameBuilder}).
 */
package dev.treesolve.io.efg;
