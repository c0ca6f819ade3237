package org.dawnsmith.interchange;

import java.util.Optional;
import org.dawnsmith.editing.internal.operations.Members;
import org.dawnsmith.packages.Tag;

/**
 * What to export.
 *
 * @param map a map, or a mission on its map; empty to look in all of them
 * @param members only these, and what they hold; empty for everything
 */
public record Subject(Optional<Tag> map, Optional<Members> members) {
  public static final Subject EVERYTHING = new Subject(Optional.empty(), Optional.empty());

  public static Subject of(Tag map) {
    return new Subject(Optional.of(map), Optional.empty());
  }

  public Subject only(Members chosen) {
    return new Subject(map, Optional.of(chosen));
  }
}
