package org.dawnsmith.collision.internal.havok;

import java.util.List;
import java.util.Optional;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.TagData;

/**
 * A parsed Havok packfile. Its methods take and give offsets in the file, not in the data section.
 */
public record Packfile(TagData file, int dataStart, int dataSize, PackfileContents contents) {
  public static final int TYPE = 26;
  public static final int SUBTYPE = 7;

  public static Packfile read(TagData file) {
    var reader = new PackfileReader(file);
    return new Packfile(file, reader.dataStart(), reader.dataSize(), reader.contents(true));
  }

  /** Only the objects and their arrays, which is quick even for a compound of a whole map. */
  public static Packfile outline(TagData file) {
    var reader = new PackfileReader(file);
    return new Packfile(file, reader.dataStart(), reader.dataSize(), reader.contents(false));
  }

  public static boolean isPackfile(Entry entry) {
    return entry.type() == TYPE && entry.subtype() == SUBTYPE;
  }

  public HavokObject root() {
    return objectAt(contents.root());
  }

  public List<HavokObject> objects() {
    return contents.objects().keySet().stream().map(this::objectAt).toList();
  }

  /** The object in this file that a field points at. */
  public Optional<HavokObject> pointer(int field) {
    return Optional.ofNullable(contents.pointers().get(field - dataStart)).map(this::objectAt);
  }

  /** The name of the object in another file that a field points at. */
  public Optional<String> importAt(int field) {
    return Optional.ofNullable(contents.imports().get(field - dataStart));
  }

  /** The rows of the hkArray in a field. */
  public Rows array(int field, int rowSize) {
    int count = file.i32(field + 8);
    if (count == 0) {
      return new Rows(0, 0, rowSize);
    }
    int start = contents.arrays().getOrDefault(field - dataStart, -1);
    if (start < 0 || count < 0 || (long) count * rowSize > dataSize - start) {
      throw file.malformed(field, "an array of " + count + " rows does not fit in the packfile");
    }
    return new Rows(dataStart + start, count, rowSize);
  }

  public HavokObject objectAt(int dataOffset) {
    return new HavokObject(
        this, dataStart + dataOffset, contents.objects().getOrDefault(dataOffset, "unnamed"));
  }
}
