package org.dawnsmith.model;

import java.util.List;
import java.util.stream.Stream;

/** Objects and collision parts that move together, each in the order that it joined. */
public record ObjectGroup(String id, String name, List<RowRef> members, List<PartKey> parts) {
  public ObjectGroup {
    members = List.copyOf(members);
    parts = List.copyOf(parts);
  }

  public boolean isEmpty() {
    return members.isEmpty() && parts.isEmpty();
  }

  /** The KEY of every member, then of every part. */
  public List<String> keys() {
    return Stream.concat(members.stream().map(RowRef::key), parts.stream())
        .map(Object::toString)
        .toList();
  }
}
