package org.dawnsmith.model;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.dawnsmith.model.internal.Roster;

/**
 * Objects and collision parts that move together, each in the order that it joined. Finding, adding
 * or removing one costs O(log n).
 */
public record ObjectGroup(String id, String name, List<RowRef> members, List<PartKey> parts) {
  public ObjectGroup {
    members = Roster.ofMembers(members);
    parts = Roster.ofParts(parts);
  }

  /** Whether it has neither objects nor collision parts. */
  public boolean isEmpty() {
    return members.isEmpty() && parts.isEmpty();
  }

  /** The KEY of every member, then of every part. */
  public List<String> keys() {
    return Stream.concat(members.stream().map(RowRef::key), parts.stream())
        .map(Object::toString)
        .toList();
  }

  /** Whether an object is a member. */
  public boolean holds(RowKey object) {
    return Roster.ofMembers(members).holds(object);
  }

  /** Whether a collision part is a member. */
  public boolean holds(PartKey part) {
    return Roster.ofParts(parts).holds(part);
  }

  /** With these at the end, apart from those that it holds already. */
  public ObjectGroup with(Collection<RowRef> newMembers, Collection<PartKey> newParts) {
    return new ObjectGroup(
        id, name, Roster.ofMembers(members).with(newMembers), Roster.ofParts(parts).with(newParts));
  }

  /** Without those of these that it holds. */
  public ObjectGroup without(Collection<RowKey> oldMembers, Collection<PartKey> oldParts) {
    return new ObjectGroup(
        id,
        name,
        Roster.ofMembers(members).without(oldMembers),
        Roster.ofParts(parts).without(oldParts));
  }
}
