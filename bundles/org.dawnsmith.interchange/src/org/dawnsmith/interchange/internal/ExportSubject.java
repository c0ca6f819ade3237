package org.dawnsmith.interchange.internal;

import java.util.Optional;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.packages.Tag;

/**
 * What to export.
 *
 * @param map a map, or a mission on its map; empty to look in all of them
 * @param members only these, and what they hold; empty for everything
 */
public record ExportSubject(Optional<Tag> map, Optional<Members> members) {
  public static final ExportSubject EVERYTHING =
      new ExportSubject(Optional.empty(), Optional.empty());

  public static ExportSubject of(Tag map) {
    return new ExportSubject(Optional.of(map), Optional.empty());
  }

  public ExportSubject only(Members chosen) {
    return new ExportSubject(map, Optional.of(chosen));
  }
}
