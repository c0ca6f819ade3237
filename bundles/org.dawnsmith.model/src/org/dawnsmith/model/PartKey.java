package org.dawnsmith.model;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.packages.Tag;

/**
 * Names a connected piece of collision, in one placement of its shape.
 *
 * @param entity for a map's collision, the collision owner
 * @param listRow the placing row's byte offset in {@code list}, or -1
 * @param ordinal how many earlier placements agree in all the fields before it
 * @param shapeKey the piece's smallest shape key, or {@link #WHOLE_SHAPE}
 */
public record PartKey(
    Tag entity,
    Tag list,
    int listRow,
    Tag compound,
    int instance,
    Tag shape,
    int shapeOffset,
    int bone,
    int ordinal,
    int shapeKey) {
  public static final int WHOLE_SHAPE = -1;

  private static final String PREFIX = "collision";

  /** Reads the canonical text, and only that. */
  public static Optional<PartKey> parse(String text) {
    String[] fields = text.split("/", -1);
    if (fields.length != 11) {
      return Optional.empty();
    }
    try {
      var key =
          new PartKey(
              new Tag(hex(fields[1])),
              new Tag(hex(fields[2])),
              Integer.parseInt(fields[3]),
              new Tag(hex(fields[4])),
              Integer.parseInt(fields[5]),
              new Tag(hex(fields[6])),
              hex(fields[7]),
              Integer.parseInt(fields[8]),
              Integer.parseInt(fields[9]),
              hex(fields[10]));
      return Optional.of(key)
          .filter(PartKey::isInRange)
          .filter(parsed -> parsed.toString().equals(text));
    } catch (NumberFormatException e) {
      return Optional.empty();
    }
  }

  /** Whether the numbers are ones that a project can store. */
  public boolean isInRange() {
    return listRow >= -1 && instance >= -1 && shapeOffset >= 0 && bone >= -1 && ordinal >= 0;
  }

  /** The key of another piece of the same placement. */
  public PartKey withShapeKey(int other) {
    return new PartKey(
        entity, list, listRow, compound, instance, shape, shapeOffset, bone, ordinal, other);
  }

  @Override
  public String toString() {
    return Stream.of(
            PREFIX,
            entity,
            list,
            listRow,
            compound,
            instance,
            shape,
            Numbers.shortHex(shapeOffset),
            bone,
            ordinal,
            Numbers.hex(shapeKey))
        .map(Object::toString)
        .collect(Collectors.joining("/"));
  }

  private static int hex(String digits) {
    return Integer.parseUnsignedInt(digits, 16);
  }
}
