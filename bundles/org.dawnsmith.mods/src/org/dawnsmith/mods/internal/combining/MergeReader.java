package org.dawnsmith.mods.internal.combining;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.mods.internal.combining.ArrayOp.KeyRule;
import org.dawnsmith.mods.internal.combining.ArrayOp.Slot;
import org.dawnsmith.mods.internal.combining.ArrayOp.SlotKind;
import org.dawnsmith.mods.internal.combining.ArrayOp.Struct;
import org.dawnsmith.mods.internal.combining.EntryRecipe.Kind;
import org.dawnsmith.mods.internal.combining.EntryRecipe.Site;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/** Reads the records of a merge file of version 2 or 3, and holds them to each other. */
final class MergeReader {
  private static final int NO_SHAPE = 0xFFFF;
  private static final int OWN_OP = 0x8000;
  private static final int MAX_ENTRIES = 8192;

  /** Of one shape with all that is below it. The largest table has 18. */
  private static final int MAX_FIELDS = 1024;

  private final Path path;
  private final TagData file;
  private final List<Target> targets = new ArrayList<>();
  private final List<Shape> shapes = new ArrayList<>();
  private int position;
  private int recordStart;

  private record Target(ArrayName array, int stockRows, int builtRows) {}

  private record Shape(int start, int size, List<Field> fields) {}

  private record Field(int offset, SlotKind kind, int ref) {}

  MergeReader(Path path, TagData file) {
    this.path = path;
    this.file = file;
  }

  /**
   * @throws Refusal with the place and cause of the first fault
   */
  List<EntryRecipe> read() {
    begin(48);
    final int version = file.u16(4);
    final int packageId = file.u16(8);
    require(file.u16(6) == 0 && file.i32(44) == 0, "the header's reserved bytes are not 0");
    int shapeCount = number(36);
    int entryCount = number(40);
    for (int left = number(32); left > 0; left--) {
      readTarget();
    }
    for (int left = shapeCount; left > 0; left--) {
      readShape(version, shapeCount);
    }
    var entries = new ArrayList<EntryRecipe>();
    for (int left = entryCount; left > 0; left--) {
      entries.add(readEntry(packageId, entries.isEmpty() ? -1 : entries.getLast().tag().index()));
    }
    begin(0);
    require(position == file.length(), "there are bytes after the last entry");
    return entries;
  }

  private void readTarget() {
    begin(16);
    var target =
        new Target(ArrayName.of(file.tagAt(recordStart), number(4)), number(8), number(12));
    require(target.stockRows <= target.builtRows, "the target loses rows");
    require(
        targets.isEmpty()
            || Comparator.<ArrayName, Tag>comparing(ArrayName::tag)
                    .thenComparingInt(ArrayName::field)
                    .compare(targets.getLast().array, target.array)
                < 0,
        "the targets are not distinct and sorted");
    targets.add(target);
  }

  private void readShape(int version, int shapeCount) {
    begin(8);
    var shape = new Shape(recordStart, number(0), new ArrayList<>());
    require(shape.size > 0, "the shape has no size");
    for (int left = number(4); left > 0; left--) {
      begin(8);
      require(u8(4) >= 1 && u8(4) <= 3 && u8(5) == 0, "the field's kind is unknown");
      var field = new Field(number(0), SlotKind.values()[u8(4) - 1], file.u16(recordStart + 6));
      if (field.kind != SlotKind.ROW_POINTER && field.ref != NO_SHAPE) {
        require(field.ref < shapeCount, "the field names a shape that the file lacks");
        require(
            version > 2 || field.kind == SlotKind.OWNED_ARRAY,
            "an object pointer names a shape, which needs version 3");
      }
      shape.fields.add(field);
    }
    shape.fields.sort(Comparator.comparingInt(Field::offset));
    shapes.add(shape);
  }

  private EntryRecipe readEntry(int packageId, int previousIndex) {
    begin(64);
    int index = number(0);
    require(
        index > previousIndex && index < MAX_ENTRIES, "the entry's index is out of order or range");
    require(number(4) < Kind.values().length && number(60) == 0, "the entry's kind is unknown");
    Tag tag = Tag.of(packageId, index);
    Kind kind = Kind.values()[number(4)];
    int stockSize = number(8);
    int builtSize = number(12);
    final String hash = HexFormat.of().withUpperCase().formatHex(file.bytes(recordStart + 16, 32));
    int diffCount = number(48);
    int opCount = number(52);
    int siteCount = number(56);
    require(
        kind == Kind.TABLE
            || diffCount == 0 && opCount == 0 && (kind != Kind.MANIFEST || siteCount == 0),
        "the entry has records that its kind cannot have");
    require(
        kind != Kind.TABLE || builtSize == stockSize || builtSize > stockSize && opCount > 0,
        "the table changes its size in a way that no op describes");
    ByteBuffer diffs = readDiffs(diffCount, stockSize);
    List<ArrayOp> ops = readOps(tag, opCount);
    return new EntryRecipe(
        tag, kind, stockSize, builtSize, hash, diffs, ops, readSites(siteCount, builtSize, ops));
  }

  private ByteBuffer readDiffs(int count, int stockSize) {
    int start = position;
    for (int left = count, end = 0; left > 0; left--) {
      begin(8);
      int length = number(4);
      require(
          number(0) >= end && length > 0 && length <= stockSize - number(0),
          "the diff is empty, out of order or outside the installed bytes");
      end = number(0) + length;
      begin(length);
    }
    return file.view().slice(start, position - start).order(ByteOrder.LITTLE_ENDIAN);
  }

  private List<ArrayOp> readOps(Tag tag, int count) {
    var ops = new ArrayList<ArrayOp>();
    var names = new HashSet<ArrayName>();
    var pointedInto = new HashSet<Integer>();
    for (int left = count; left > 0; left--) {
      begin(40);
      require(number(20) < shapes.size(), "the op names a shape that the file lacks");
      var below = new ArrayList<Field>();
      Struct row = resolve(shapes.get(number(20)), below);
      below.stream()
          .filter(field -> field.kind == SlotKind.ROW_POINTER)
          .forEach(field -> pointedInto.add(field.ref));
      var op =
          new ArrayOp(
              nameOfOp(tag, ops),
              keysOfOp(row),
              row,
              number(24),
              number(28),
              Integer.toUnsignedLong(file.i32(recordStart + 32)),
              file.i32(recordStart + 36));
      require(
          op.added() >= 0 && op.builtRows() <= op.limit(), "the op loses rows or passes its limit");
      require(names.add(op.name()), "two ops name one array");
      require(
          !op.name().isNested() || row.slots().isEmpty() && !op.keys().isMap(),
          "a nested op can only append rows without pointers");
      require(
          op.name().isNested() || ops.isEmpty() || !ops.getLast().name().isNested(),
          "the op follows a nested one");
      ops.add(op);
    }
    require(
        pointedInto.stream().allMatch(op -> op < ops.size() && !ops.get(op).name().isNested()),
        "a row pointer names no array of the entry");
    return ops;
  }

  private ArrayName nameOfOp(Tag tag, List<ArrayOp> earlier) {
    int field = number(16);
    if (file.i32(recordStart + 8) == -1) {
      return ArrayName.of(tag, field);
    }
    require(number(8) < earlier.size(), "the op's parent does not come before it");
    ArrayOp parent = earlier.get(number(8));
    require(
        !parent.keys().isMap()
            && number(12) < parent.stockRows()
            && parent.row().slots().stream()
                .anyMatch(slot -> slot.offset() == field && slot.kind() == SlotKind.OWNED_ARRAY),
        "the op names no array of an installed row of its parent");
    return parent.name().nested(number(12), field);
  }

  private KeyRule keysOfOp(Struct row) {
    require(
        (u8(0) == 1 || u8(0) == 2) && u8(1) <= 3 && u8(3) == 0,
        "the op's kind or flags are unknown");
    boolean isMap = u8(0) == 2;
    boolean usesKey = isMap || u8(1) != 0;
    require(
        u8(2) == Integer.BYTES ? number(4) <= row.size() - Integer.BYTES : u8(2) == 0 && !usesKey,
        "the op has no key of 4 bytes inside its row");
    return new KeyRule(
        isMap, isMap || (u8(1) & 1) != 0, isMap || (u8(1) & 2) != 0, usesKey ? number(4) : 0);
  }

  /**
   * @param met gains each field at and below the shape
   */
  private Struct resolve(Shape shape, List<Field> met) {
    var slots = new ArrayList<Slot>();
    int end = 0;
    for (Field field : shape.fields) {
      met.add(field);
      require(met.size() <= MAX_FIELDS, "the op's shapes hold each other, or have too many fields");
      boolean isRow = field.kind == SlotKind.ROW_POINTER;
      var slot =
          new Slot(
              field.offset,
              field.kind,
              isRow || field.ref == NO_SHAPE
                  ? Optional.empty()
                  : Optional.of(resolve(shapes.get(field.ref), met)),
              isRow ? field.ref : 0);
      if (field.offset < end || field.offset > shape.size - slot.size()) {
        throw fault(shape.start, "the shape's fields overlap or pass its end");
      }
      end = field.offset + slot.size();
      slots.add(slot);
    }
    return new Struct(shape.size, slots);
  }

  private List<Site> readSites(int count, int builtSize, List<ArrayOp> ops) {
    var sites = new ArrayList<Site>();
    for (int left = count, end = 0; left > 0; left--) {
      begin(8);
      int width = u8(4);
      require(
          List.of(1, 2, 4).contains(width) && u8(5) <= 1, "the site's width or flags are unknown");
      require(
          number(0) >= end && number(0) <= builtSize - width,
          "the site is out of order or outside its entry");
      end = number(0) + width;
      Target target = targetOfSite(file.u16(recordStart + 6), ops);
      sites.add(
          new Site(number(0), width, u8(5) == 1, target.array, target.stockRows, target.builtRows));
    }
    return sites;
  }

  private Target targetOfSite(int index, List<ArrayOp> ops) {
    if (index < OWN_OP) {
      require(index < targets.size(), "the site names a target that the file lacks");
      return targets.get(index);
    }
    require(index - OWN_OP < ops.size(), "the site names an op that its entry lacks");
    ArrayOp op = ops.get(index - OWN_OP);
    return new Target(op.name(), op.stockRows(), op.builtRows());
  }

  /** Goes on to a record of that size. */
  private void begin(int size) {
    recordStart = position;
    require(file.has(position, size), "the file is cut off");
    position += size;
  }

  private int u8(int offset) {
    return file.u8(recordStart + offset);
  }

  private int number(int offset) {
    int value = file.i32(recordStart + offset);
    if (value < 0) {
      throw fault(recordStart + offset, "the number is too large");
    }
    return value;
  }

  private void require(boolean holds, String otherwise) {
    if (!holds) {
      throw fault(recordStart, otherwise);
    }
  }

  private Refusal fault(int offset, String cause) {
    return MergeFile.unusable(
        path, "the file is damaged at 0x" + Numbers.shortHex(offset) + ": " + cause);
  }
}
