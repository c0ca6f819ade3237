package org.dawnsmith.interchange.internal.csv;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collection;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.zip.CRC32;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.eclipse.jdt.annotation.Nullable;

/**
 * What a row says of an object. Packed into a stamp, it travels in the sheet's last column, and so
 * stays with its row however that is sorted and wherever the sheet is applied.
 */
final class RowCells {
  private static final int NO_NAME = 0;
  private static final int EMPTY_NAME = checksum("");
  static final int COUNT = Column.NUMBERS.size();

  static final RowCells NONE = new RowCells(NO_NAME);

  /** Excel shows, and so saves, very small numbers with three digits. */
  private static final float NEGLIGIBLE = 1e-7f;

  /** Excel's General format keeps at least seven digits of a larger number. */
  private static final float ROUNDING = 1e-7f;

  private static final float SAME_ROTATION = 1e-6f;

  /** The leading letter keeps a spreadsheet from taking a stamp for a number or a formula. */
  private static final String PREFIX = "v1";

  private static final byte[] PREFIX_BYTES = PREFIX.getBytes(StandardCharsets.US_ASCII);

  /** In a sheet, the {@linkplain ChangedObjects#digest digest} of the object follows. */
  private static final int STAMP_LENGTH = 56;

  private static final Base64.Encoder ENCODER = Base64.getUrlEncoder().withoutPadding();
  private static final int CHECKED_BYTES = (1 + COUNT) * Integer.BYTES;
  private static final int STAMP_BYTES = CHECKED_BYTES + Integer.BYTES;

  /** A checksum of the name, or {@link #NO_NAME} if the row does not say. */
  private final int name;

  /** In the order of {@link Column#NUMBERS}; NaN where there is none. */
  private final float[] numbers = new float[COUNT];

  /** A bit for each number that is there, since the game's own may be NaN. */
  private int present;

  private RowCells(int name) {
    this.name = name;
    Arrays.fill(numbers, Float.NaN);
  }

  /**
   * @param name empty if the object has none
   */
  static RowCells of(String name, Values values) {
    var cells = new RowCells(name.isEmpty() ? EMPTY_NAME : checksum(name));
    if (values.position() instanceof Vec3 position) {
      cells.put(Column.X, position.x()).put(Column.Y, position.y()).put(Column.Z, position.z());
    }
    if (values.rotation() instanceof Quat turn) {
      cells
          .put(Column.QX, turn.x())
          .put(Column.QY, turn.y())
          .put(Column.QZ, turn.z())
          .put(Column.QW, turn.w());
    }
    return values.scale() instanceof Float scale ? cells.put(Column.SCALE, scale) : cells;
  }

  static RowCells of(Optional<String> name, Map<Column, Float> numbers) {
    var cells = new RowCells(name.map(RowCells::checksum).orElse(NO_NAME));
    numbers.forEach((column, number) -> cells.put(column, number));
    return cells;
  }

  /**
   * A row's text, for comparing. Empty unless each number is {@linkplain Decimals#certain certain}.
   */
  static Optional<RowCells> ofCertain(Map<Column, String> row) {
    var cells =
        new RowCells(
            row.get(Column.NAME) instanceof String name
                ? checksum(Names.unguarded(name))
                : NO_NAME);
    for (Column column : Column.NUMBERS) {
      if (row.get(column) instanceof String cell
          && !Float.isFinite(cells.put(column, Decimals.certain(cell)).get(column))) {
        return Optional.empty();
      }
    }
    return Optional.of(cells);
  }

  /** Empty if the text is damaged, or is the stamp of another object. */
  static Optional<RowCells> ofStamp(RowKey key, String stamp) {
    return ofStamp(key.toString(), stamp);
  }

  /**
   * @param key in the spelling of {@link RowKey#toString}
   */
  static Optional<RowCells> ofStamp(String key, String stamp) {
    if (!stamp.startsWith(PREFIX) || stamp.length() < STAMP_LENGTH) {
      return Optional.empty();
    }
    byte[] bytes;
    try {
      bytes = Base64.getUrlDecoder().decode(stamp.substring(PREFIX.length(), STAMP_LENGTH));
    } catch (IllegalArgumentException notBase64) {
      return Optional.empty();
    }
    if (bytes.length != STAMP_BYTES
        || intAt(bytes, CHECKED_BYTES) != checksum(key.getBytes(StandardCharsets.UTF_8), bytes)) {
      return Optional.empty();
    }
    var cells = new RowCells(intAt(bytes, 0));
    for (int index = 0; index < COUNT; index++) {
      float number = Float.intBitsToFloat(intAt(bytes, (1 + index) * Integer.BYTES));
      if (!Float.isNaN(number)) {
        cells.put(index, number);
      }
    }
    return Optional.of(cells);
  }

  /** What follows a sound stamp in its cell. */
  static String digestIn(String stamp) {
    return stamp.substring(STAMP_LENGTH);
  }

  String stamp(RowKey key) {
    return new String(
        stamp(key.toString().getBytes(StandardCharsets.UTF_8)), StandardCharsets.US_ASCII);
  }

  /** Not readable on purpose: replacing a number throughout a sheet must not change it too. */
  byte[] stamp(byte[] key) {
    var bytes = new byte[STAMP_BYTES];
    putInt(bytes, 0, name);
    for (int index = 0; index < COUNT; index++) {
      putInt(bytes, (1 + index) * Integer.BYTES, Float.floatToRawIntBits(numbers[index]));
    }
    putInt(bytes, CHECKED_BYTES, checksum(key, bytes));
    byte[] stamp = Arrays.copyOf(PREFIX_BYTES, STAMP_LENGTH);
    System.arraycopy(
        ENCODER.encode(bytes), 0, stamp, PREFIX.length(), STAMP_LENGTH - PREFIX.length());
    return stamp;
  }

  /** Copies the numbers of a row into those of many, which {@link #unnamed} reads. */
  void copyTo(float[] rows, int row) {
    System.arraycopy(numbers, 0, rows, row * COUNT, COUNT);
  }

  /** For writing only, since it does not tell an absent number from one that is NaN. */
  static RowCells unnamed(float[] rows, int row) {
    var cells = new RowCells(EMPTY_NAME);
    System.arraycopy(rows, row * COUNT, cells.numbers, 0, COUNT);
    return cells;
  }

  boolean has(Column number) {
    return (present & 1 << index(number)) != 0;
  }

  /** NaN if it is absent. */
  float get(Column number) {
    return numbers[index(number)];
  }

  /** By its place in {@link Column#NUMBERS}. */
  float get(int index) {
    return numbers[index];
  }

  float getOrZero(Column number) {
    return has(number) ? get(number) : 0;
  }

  boolean has(CellGroup part) {
    return part == CellGroup.NAME ? name != NO_NAME : part.columns().stream().anyMatch(this::has);
  }

  /** Whether the other has each of these cells, but for rounding. */
  boolean isWithin(RowCells other) {
    for (int index = 0; index < COUNT; index++) {
      if (!agrees(other, index)) {
        return false;
      }
    }
    return name == NO_NAME || name == other.name;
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
    return joined(other, column -> !agrees(other, column));
  }

  /** These cells, with the other's in place of those that are absent. */
  RowCells over(RowCells other) {
    return joined(other, this::has);
  }

  RowCells only(Collection<CellGroup> parts) {
    var kept = new RowCells(parts.contains(CellGroup.NAME) ? name : NO_NAME);
    for (CellGroup part : parts) {
      for (Column column : part.columns()) {
        if (column != Column.NAME && has(column)) {
          kept.put(column, get(column));
        }
      }
    }
    return kept;
  }

  /** The values that the parts are in. */
  Values values(Set<CellGroup> parts) {
    boolean isMoved =
        parts.contains(CellGroup.X) || parts.contains(CellGroup.Y) || parts.contains(CellGroup.Z);
    return new Values(
        isMoved ? new Vec3(get(Column.X), get(Column.Y), get(Column.Z)) : null,
        parts.contains(CellGroup.ROTATION) ? rotation() : null,
        parts.contains(CellGroup.SCALE) && has(Column.SCALE)
            ? Float.valueOf(get(Column.SCALE))
            : null,
        null);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RowCells that
        && name == that.name
        && present == that.present
        && Arrays.equals(numbers, that.numbers);
  }

  @Override
  public int hashCode() {
    return name ^ Arrays.hashCode(numbers);
  }

  private RowCells joined(RowCells other, Predicate<Column> isOwn) {
    var all = new RowCells(name == NO_NAME ? other.name : name);
    for (Column column : Column.NUMBERS) {
      RowCells source = isOwn.test(column) ? this : other;
      if (source.has(column)) {
        all.put(column, source.get(column));
      }
    }
    return all;
  }

  /** Only while the cells are made. */
  private RowCells put(Column column, float number) {
    return put(index(column), number);
  }

  private RowCells put(int index, float number) {
    numbers[index] = number;
    present |= 1 << index;
    return this;
  }

  private static int index(Column number) {
    return number.ordinal() - Column.X.ordinal();
  }

  private boolean agrees(RowCells other, Column column) {
    return agrees(other, index(column));
  }

  private boolean agrees(RowCells other, int index) {
    float old = other.numbers[index];
    return (present & 1 << index) == 0
        || Math.abs(numbers[index] - old) <= Math.max(NEGLIGIBLE, ROUNDING * Math.abs(old));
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

  /** By hand: a byte buffer is slow until Java has optimised it, and slow to optimise. */
  private static int intAt(byte[] bytes, int at) {
    return bytes[at] << 24
        | (bytes[at + 1] & 0xFF) << 16
        | (bytes[at + 2] & 0xFF) << 8
        | bytes[at + 3] & 0xFF;
  }

  private static void putInt(byte[] bytes, int at, int value) {
    bytes[at] = (byte) (value >> 24);
    bytes[at + 1] = (byte) (value >> 16);
    bytes[at + 2] = (byte) (value >> 8);
    bytes[at + 3] = (byte) value;
  }

  private static int checksum(String name) {
    var sum = new CRC32();
    sum.update(name.getBytes(StandardCharsets.UTF_8));
    return (int) sum.getValue() | 1;
  }

  private static int checksum(byte[] key, byte[] stamp) {
    var sum = new CRC32();
    sum.update(key);
    sum.update(stamp, 0, CHECKED_BYTES);
    return (int) sum.getValue();
  }
}
