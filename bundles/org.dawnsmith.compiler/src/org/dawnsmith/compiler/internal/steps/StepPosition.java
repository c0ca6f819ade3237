package org.dawnsmith.compiler.internal.steps;

import java.util.Optional;
import org.dawnsmith.core.PersistentMap;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * The place of a step in a compile. Each step sees what those before it wrote.
 *
 * @param stage 0 for the rows, then the number of a rule
 */
public record StepPosition(int stage, String partition) implements Comparable<StepPosition> {
  public static final StepPosition ROWS = new StepPosition(0, "");
  public static final StepPosition BINDINGS = new StepPosition(Integer.MAX_VALUE - 1, "");
  public static final StepPosition END = new StepPosition(Integer.MAX_VALUE, "");

  @Override
  @NonNullByDefault({})
  public int compareTo(StepPosition other) {
    return stage != other.stage
        ? Integer.compare(stage, other.stage)
        : partition.compareTo(other.partition);
  }

  /** The last value of a map that lies before this position. */
  public <V> Optional<V> lastBefore(PersistentMap<StepPosition, V> map) {
    int rank = map.rank(this);
    return rank == 0 ? Optional.empty() : Optional.of(map.entryAt(rank - 1).getValue());
  }

  /** The first position of a map that lies after this one, or else the end. */
  StepPosition nextIn(PersistentMap<StepPosition, ?> map) {
    int rank = map.rank(this) + (map.containsKey(this) ? 1 : 0);
    return rank == map.size() ? END : map.entryAt(rank).getKey();
  }
}
