package org.dawnsmith.model;

import java.util.Optional;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.packages.Tag;
import org.eclipse.jdt.annotation.NonNullByDefault;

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
    int shapeKey)
    implements Comparable<PartKey> {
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

  /** By its fields in turn; this is not the order of the KEYs as text. */
  @Override
  @NonNullByDefault({})
  public int compareTo(PartKey other) {
    int order = entity.compareTo(other.entity);
    order = order != 0 ? order : list.compareTo(other.list);
    order = order != 0 ? order : Integer.compare(listRow, other.listRow);
    order = order != 0 ? order : compound.compareTo(other.compound);
    order = order != 0 ? order : Integer.compare(instance, other.instance);
    order = order != 0 ? order : shape.compareTo(other.shape);
    order = order != 0 ? order : Integer.compare(shapeOffset, other.shapeOffset);
    order = order != 0 ? order : Integer.compare(bone, other.bone);
    order = order != 0 ? order : Integer.compare(ordinal, other.ordinal);
    return order != 0 ? order : Integer.compare(shapeKey, other.shapeKey);
  }

  @Override
  public String toString() {
    return String.join(
        "/",
        PREFIX,
        entity.toString(),
        list.toString(),
        Integer.toString(listRow),
        compound.toString(),
        Integer.toString(instance),
        shape.toString(),
        Numbers.shortHex(shapeOffset),
        Integer.toString(bone),
        Integer.toString(ordinal),
        Numbers.hex(shapeKey));
  }

  private static int hex(String digits) {
    return Integer.parseUnsignedInt(digits, 16);
  }

  /** The row that places the part's compound. */
  public RowKey placement() {
    return new RowKey(list, LayoutIds.PLACEMENT, listRow);
  }

  /** The collision instance that starts at an offset of the part's compound. */
  public RowKey instanceAt(int offset) {
    return new RowKey(compound, LayoutIds.COLLISION_INSTANCE, offset);
  }
}
