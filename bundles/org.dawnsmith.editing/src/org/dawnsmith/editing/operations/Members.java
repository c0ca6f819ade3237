package org.dawnsmith.editing.operations;

import java.util.List;
import java.util.stream.Stream;
import org.dawnsmith.model.ObjectGroup;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.RowRef;

/** Objects and collision parts, as chosen for a group or a move. */
public record Members(List<RowKey> objects, List<PartKey> parts) {
  public Members {
    objects = objects.stream().distinct().toList();
    parts = parts.stream().distinct().toList();
  }

  /** Just these objects. */
  public static Members of(RowKey... objects) {
    return new Members(List.of(objects), List.of());
  }

  /** All that a group holds. */
  public static Members of(ObjectGroup group) {
    return new Members(group.members().stream().map(RowRef::key).toList(), group.parts());
  }

  /** Everything that is in any of several sets. */
  public static Members union(List<Members> sets) {
    return new Members(
        sets.stream().flatMap(set -> set.objects.stream()).toList(),
        sets.stream().flatMap(set -> set.parts.stream()).toList());
  }

  /** The KEY of every object, then of every part. */
  public List<String> keys() {
    return Stream.concat(objects.stream(), parts.stream()).map(Object::toString).toList();
  }
}
