/** Games with chance, any number of players and any payoffs. */
package dev.treesolve.general;
