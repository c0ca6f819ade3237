package org.dawnsmith.sample.internal.plan;

import java.util.List;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Pose;

/** One table of static instances, drawn once under each of its owner poses. */
public record StaticSet(String name, Culling culling, List<Placed> rows, List<Pose> owners) {
  /** How the game decides whether to draw a row. */
  public enum Culling {
    /** By the row's own box. */
    BOX,
    /** By the tomes, through the row's visibility id. */
    VISIBILITY_ID,
    /** With the whole table, whose bounds table is empty. Such rows cannot be edited. */
    WHOLE_TABLE
  }

  /** A table whose space is the world's. */
  public StaticSet(String name, Culling culling, List<Placed> rows) {
    this(name, culling, rows, List.of(Pose.IDENTITY));
  }

  /** Every copy of a row, at its world pose. */
  public Stream<Placed> copiesOf(Placed row) {
    return owners.stream()
        .map(owner -> new Placed(row.name(), row.model(), owner.compose(row.pose())));
  }

  public Stream<Placed> inWorld() {
    return rows.stream().flatMap(this::copiesOf);
  }
}
