package org.dawnsmith.interchange.internal.csv;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;

/**
 * What a row says of an object. Packed into a stamp, it travels in the sheet's last column, and so
 * stays with its row however that is sorted and wherever the sheet is applied.
 *
 * @param name a checksum of the name, or {@link #NO_NAME} if the row does not say
 */
record RowCells(int name, Map<Column, Float> numbers) {
  private static final int NO_NAME = 0;

  static final RowCells NONE = new RowCells(NO_NAME, Map.of());

  /** Excel shows, and so saves, very small numbers with three digits. */
  private static final float NEGLIGIBLE = 1e-7f;

  /** Excel's General format keeps at least seven digits of a larger number. */
  private static final float ROUNDING = 1e-7f;

  private static final float SAME_ROTATION = 1e-6f;

  /** The leading letter keeps a spreadsheet from taking a stamp for a number or a formula. */
  private static final String PREFIX = "v1";

  private static final Pattern STAMP = Pattern.compile(PREFIX + "[\\w-]{54}");
  private static final int CHECKED_BYTES = (1 + Column.NUMBERS.size()) * Integer.BYTES;

  /**
   * @param name empty if the object has none
   */
  static RowCells of(String name, Values values) {
    var numbers = new EnumMap<Column, Float>(Column.class);
    for (Column column : Column.NUMBERS) {
      column.of(values).ifPresent(number -> numbers.put(column, number));
    }
    return new RowCells(checksum(name), numbers);
  }

  static RowCells of(Optional<String> name, Map<Column, Float> numbers) {
    return new RowCells(name.map(RowCells::checksum).orElse(NO_NAME), numbers);
  }

  /** Empty if the text is damaged, or is the stamp of another object. */
  static Optional<RowCells> ofStamp(RowKey key, String stamp) {
    if (!STAMP.matcher(stamp).matches()) {
      return Optional.empty();
    }
    var bytes = ByteBuffer.wrap(Base64.getUrlDecoder().decode(stamp.substring(PREFIX.length())));
    var numbers = new EnumMap<Column, Float>(Column.class);
    int name = bytes.getInt();
    Column.NUMBERS.forEach(column -> numbers.put(column, bytes.getFloat()));
    numbers.values().removeIf(number -> number.isNaN());
    return bytes.getInt() == checksum(key, bytes.array())
        ? Optional.of(new RowCells(name, numbers))
        : Optional.empty();
  }

  /** Not readable on purpose: replacing a number throughout a sheet must not change it too. */
  String stamp(RowKey key) {
    var bytes = ByteBuffer.allocate(CHECKED_BYTES + Integer.BYTES).putInt(name);
    Column.NUMBERS.forEach(column -> bytes.putFloat(numbers.getOrDefault(column, Float.NaN)));
    bytes.putInt(checksum(key, bytes.array()));
    return PREFIX + Base64.getUrlEncoder().withoutPadding().encodeToString(bytes.array());
  }

  boolean has(CellGroup part) {
    return part == CellGroup.NAME
        ? name != NO_NAME
        : part.columns().stream().anyMatch(numbers::containsKey);
  }

  Set<CellGroup> parts() {
    var parts = EnumSet.allOf(CellGroup.class);
    parts.removeIf(part -> !has(part));
    return parts;
  }

  /** Whether this has the part, and none of its cells differs from the other's. */
  boolean agrees(RowCells other, CellGroup part) {
    if (!has(part) || part == CellGroup.NAME) {
      return has(part) && name == other.name;
    }
    return part.columns().stream().allMatch(column -> agrees(other, column))
        || part == CellGroup.ROTATION && isSameRotation(other);
  }

  /** These cells, with the other's in place of those that are absent or differ only by rounding. */
  RowCells completedFrom(RowCells other) {
    var all = new EnumMap<Column, Float>(Column.class);
    all.putAll(other.numbers);
    for (Column column : Column.NUMBERS) {
      if (!agrees(other, column)) {
        all.put(column, get(column));
      }
    }
    return new RowCells(name == NO_NAME ? other.name : name, all);
  }

  RowCells only(Collection<CellGroup> parts) {
    var kept = new EnumMap<Column, Float>(Column.class);
    kept.putAll(numbers);
    kept.keySet()
        .removeIf(column -> parts.stream().noneMatch(part -> part.columns().contains(column)));
    return new RowCells(parts.contains(CellGroup.NAME) ? name : NO_NAME, kept);
  }

  /** The values that the parts are in. */
  Values values(Set<CellGroup> parts) {
    boolean isMoved =
        parts.contains(CellGroup.X) || parts.contains(CellGroup.Y) || parts.contains(CellGroup.Z);
    return new Values(
        isMoved ? new Vec3(get(Column.X), get(Column.Y), get(Column.Z)) : null,
        parts.contains(CellGroup.ROTATION) ? rotation() : null,
        parts.contains(CellGroup.SCALE) ? numbers.get(Column.SCALE) : null,
        null);
  }

  private boolean agrees(RowCells other, Column column) {
    float old = other.get(column);
    return !numbers.containsKey(column)
        || Math.abs(get(column) - old) <= Math.max(NEGLIGIBLE, ROUNDING * Math.abs(old));
  }

  /** A rotation is normalised when it is saved. */
  private boolean isSameRotation(RowCells other) {
    if (!(rotation().isFinite() && other.rotation().isFinite())
        || rotation().isDegenerate()
        || other.rotation().isDegenerate()) {
      return false;
    }
    Quat a = rotation().normalized();
    Quat b = other.rotation().normalized().signedLike(a);
    return new Quat(a.x() - b.x(), a.y() - b.y(), a.z() - b.z(), a.w() - b.w()).lengthSquared()
        <= SAME_ROTATION * SAME_ROTATION;
  }

  private Quat rotation() {
    return new Quat(get(Column.QX), get(Column.QY), get(Column.QZ), get(Column.QW));
  }

  private float get(Column column) {
    return numbers.getOrDefault(column, Float.NaN);
  }

  private static int checksum(String name) {
    var sum = new CRC32();
    sum.update(name.getBytes(StandardCharsets.UTF_8));
    return (int) sum.getValue() | 1;
  }

  private static int checksum(RowKey key, byte[] stamp) {
    var sum = new CRC32();
    sum.update(key.toString().getBytes(StandardCharsets.UTF_8));
    sum.update(stamp, 0, CHECKED_BYTES);
    return (int) sum.getValue();
  }
}
