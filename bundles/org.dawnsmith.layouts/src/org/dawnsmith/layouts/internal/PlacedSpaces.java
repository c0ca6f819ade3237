package org.dawnsmith.layouts.internal;

import java.util.List;
import org.dawnsmith.compiler.Space;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.DamagedTags;
import org.dawnsmith.packages.world.PlacementRow;

/** The spaces of rows that show wherever a tag is placed. */
public final class PlacedSpaces {
  private PlacedSpaces() {}

  /**
   * @param holders the classes of the tags that lead to the placed one
   * @throws Refusal if there is no placement, but a damaged tag of that package may be one
   */
  public static List<Space> of(List<PlacementRow> rows, Catalog tags, Tag placed, int... holders) {
    if (rows.isEmpty() && DamagedTags.beside(tags, placed, holders).isPresent()) {
      throw new Refusal(
          "its place in the world is not known" + DamagedTags.suspect(tags, placed, holders));
    }
    return rows.stream().map(Space::of).toList();
  }
}
