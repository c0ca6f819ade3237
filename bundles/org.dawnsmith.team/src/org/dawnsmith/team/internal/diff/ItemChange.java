package org.dawnsmith.team.internal.diff;

import java.util.List;
import java.util.stream.Stream;
import org.dawnsmith.editing.Wording;
import org.dawnsmith.model.Values;

/**
 * What happened to one thing.
 *
 * @param key its KEY, TAG or other subject; for a file, its path in the project
 * @param title what people call it
 * @param text such as "moved 2.5 m up"
 * @param group the name of an object's group; empty if it has none, as is {@code map}
 * @param before the values that have changed, as far as they are known; as is {@code after}
 * @param members for a group's move, the changes that it consists of
 */
public record ItemChange(
    String key,
    String title,
    String text,
    String group,
    String map,
    Values before,
    Values after,
    List<ItemChange> members) {
  /** A change of something that is no object. */
  public ItemChange(String key, String title, String text) {
    this(key, title, text, "", "", Values.NONE, Values.NONE, List.of());
  }

  /** Such as {@code in "Old oak" on Gullhaven}; empty if it is nowhere. */
  public String place() {
    return Wording.place(group, map);
  }

  /** This change, or those that a group's move consists of. */
  public Stream<ItemChange> singly() {
    return members.isEmpty() ? Stream.of(this) : members.stream();
  }

  /** This and a further change of the same thing. */
  ItemChange and(ItemChange next) {
    return next.text.isEmpty()
        ? this
        : new ItemChange(
            key,
            title,
            text + ", " + next.text,
            group,
            map,
            next.before.over(before),
            next.after.over(after),
            members);
  }

  @Override
  public String toString() {
    return title + ": " + text;
  }
}
