package org.dawnsmith.occlusion.internal.format;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Lists of ids, stored one after another as runs of consecutive values. */
public final class IdRuns {
  /** That many ids, counting up from the value. */
  public record Run(int value, int count) {}

  public static final IdRuns NONE = new IdRuns(List.of(), 0, 0);

  private final List<Run> runs;
  private final int valueWidth;
  private final int countWidth;
  private final long[] idsBefore;

  IdRuns(List<Run> runs, int valueWidth, int countWidth) {
    this.runs = List.copyOf(runs);
    this.valueWidth = valueWidth;
    this.countWidth = countWidth;
    idsBefore = new long[runs.size() + 1];
    for (int index = 0; index < runs.size(); index++) {
      idsBefore[index + 1] = idsBefore[index] + runs.get(index).count();
    }
  }

  public List<Run> runs() {
    return runs;
  }

  int valueWidth() {
    return valueWidth;
  }

  int countWidth() {
    return countWidth;
  }

  boolean holds(Slice slice) {
    return slice.count() == 0
        || slice.count() > 0
            && slice.first() >= 0
            && slice.first() < runs.size()
            && slice.count() <= idsBefore[runs.size()] - idsBefore[slice.first()];
  }

  public BitSet ids(Slice slice) {
    return ids(runs, slice);
  }

  /** An appender that starts with these runs. */
  public Appender appender() {
    return new Appender(this);
  }

  int[] pack() {
    Bits bits = Bits.sized((long) runs.size() * (valueWidth + countWidth));
    for (Run run : runs) {
      bits.write(run.value(), valueWidth);
      bits.write(run.count(), countWidth);
    }
    return bits.words();
  }

  private static BitSet ids(List<Run> runs, Slice slice) {
    var ids = new BitSet();
    int left = slice.count();
    for (int index = slice.first(); left > 0; index++) {
      Run run = runs.get(index);
      int taken = Math.min(left, run.count());
      ids.set(run.value(), run.value() + taken);
      left -= taken;
    }
    return ids;
  }

  /** Adds lists at the end, so that existing slices stay valid. Widths only grow. */
  public static final class Appender {
    private final List<Run> runs;
    private final Map<BitSet, Slice> appended = new HashMap<>();
    private int valueWidth;
    private int countWidth;

    private Appender(IdRuns start) {
      runs = new ArrayList<>(start.runs);
      valueWidth = start.valueWidth;
      countWidth = start.countWidth;
    }

    public BitSet ids(Slice slice) {
      return IdRuns.ids(runs, slice);
    }

    /** The slice that lists the ids. Equal lists share one. */
    public Slice append(BitSet ids) {
      return appended.computeIfAbsent((BitSet) ids.clone(), this::addRuns);
    }

    public IdRuns toRuns() {
      return new IdRuns(runs, valueWidth, countWidth);
    }

    private Slice addRuns(BitSet ids) {
      var slice = new Slice(ids.isEmpty() ? 0 : runs.size(), ids.cardinality());
      int value = ids.nextSetBit(0);
      while (value >= 0) {
        int end = ids.nextClearBit(value);
        runs.add(new Run(value, end - value));
        valueWidth = Math.max(valueWidth, Math.max(1, Bits.lengthOf(value)));
        countWidth = Math.max(countWidth, Bits.lengthOf(end - value));
        value = ids.nextSetBit(end);
      }
      return slice;
    }
  }
}
