package dev.treesolve.task;

import dev.treesolve.retrograde.Tally;
import dev.treesolve.tree.Scale;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A loop that prunes nothing, and counts the colour of every node. Its windows stay wide open. */
public abstract class CountingLoop extends Loop {
    protected final Tally found;

    private final Scale scale;

    // A checkpoint may count only the subtrees that it will not walk again, so each frame notes the tally at its start.
    private final List<Tally> foundAtEntry = new ArrayList<>();
    private final Tally offered;
    private final Tally untaken;

    protected CountingLoop(Scale scale, Frame firstFrame) {
        super(scale, firstFrame);
        this.scale = scale;
        this.found = new Tally(scale);
        this.offered = new Tally(found);
        this.untaken = new Tally(found);
    }

    /** Readies a frame that has just been entered. */
    protected final void open(Frame frame) {
        frame.setWindow(scale.lowest(), scale.highest());
        while (foundAtEntry.size() <= frame.level) {
            foundAtEntry.add(new Tally(found));
        }
        foundAtEntry.get(frame.level).set(found);
    }

    @Override
    protected final Tally coloursBefore(@Nullable Frame frame) {
        Tally upTo = frame == null ? found : foundAtEntry.get(frame.level);
        untaken.addDifference(upTo, offered);
        offered.set(upTo);
        return untaken;
    }

    @Override
    protected final void dropFramesThrough(Frame last) {
        super.dropFramesThrough(last);
        bottom.setWindow(scale.lowest(), scale.highest());
    }
}
