package org.dawnsmith.collision.internal.havok;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;

/** The arrays of a collision owner, taken out to be extended and laid out anew. */
public final class OwnerArrays {
  private static final int NO_RUN = -1;
  private static final int MOST_SHAPES = 0xFFFF;

  /** How far before its rows an array names their class. */
  private static final int CLASS_DISTANCE = 8;

  private final TagData owner;
  private final Column materials;
  private final Column maps;
  private final Column slots;
  private final Column runs;
  private final Column shapes;

  /**
   * @param place orders the arrays in the file; empty ones come last, by field
   */
  private record Column(int field, int rowSize, int rowClass, long place, List<Integer> values) {}

  /**
   * @throws Refusal if an array leaves the tag
   */
  public OwnerArrays(TagData owner) {
    this.owner = owner;
    materials = column(OwnerFormat.MATERIALS, 4, OwnerFormat.MATERIAL_ROW_CLASS);
    maps = column(OwnerFormat.MATERIAL_MAPS, 4, OwnerFormat.MATERIAL_MAP_ROW_CLASS);
    slots = column(OwnerFormat.SLOTS, 2, OwnerFormat.SHORT_CLASS);
    runs = column(OwnerFormat.MATERIAL_RUNS, 2, OwnerFormat.SHORT_CLASS);
    shapes = column(OwnerFormat.SHAPES, 4, OwnerFormat.TAG_CLASS);
  }

  /**
   * The materials of a run of slots, which ends where the next begins.
   *
   * @throws Refusal if a slot names no material
   */
  public List<Tag> materialsOf(int run) {
    int start = run < runs.values.size() ? runs.values.get(run) : NO_RUN;
    var found = new ArrayList<Tag>();
    for (int slot = start;
        slot >= 0 && slot < slots.values.size() && (slot == start || !runs.values.contains(slot));
        slot++) {
      int material = slots.values.get(slot);
      if (material < 0 || material >= materials.values.size()) {
        throw owner.malformed(OwnerFormat.SLOTS, "slot " + slot + " names no material");
      }
      found.add(new Tag(materials.values.get(material)));
    }
    return found;
  }

  /**
   * The number of a shape with these materials, which is appended unless the owner lists it.
   *
   * @throws Refusal with only the cause, if the owner cannot take it
   */
  public int include(Tag shape, List<Tag> itsMaterials) {
    for (int number = 0; number < shapes.values.size(); number++) {
      if (shapes.values.get(number) == shape.value() && materialsOf(number).equals(itsMaterials)) {
        return number;
      }
    }
    if (!new OwnerArrays(owner).toData().equals(owner)) {
      throw new Refusal("its owner " + owner.tag() + " holds bytes besides its arrays");
    } else if (runs.values.size() != shapes.values.size()) {
      throw new Refusal("its owner " + owner.tag() + " does not have materials for each shape");
    } else if (shapes.values.size() > MOST_SHAPES
        || slots.values.size() + itsMaterials.size() > Short.MAX_VALUE) {
      throw new Refusal("its owner " + owner.tag() + " has no room for another shape");
    }
    shapes.values.add(shape.value());
    runs.values.add(itsMaterials.isEmpty() ? NO_RUN : slots.values.size());
    for (Tag material : itsMaterials) {
      if (!materials.values.contains(material.value())) {
        materials.values.add(material.value());
      }
      slots.values.add(materials.values.indexOf(material.value()));
    }
    return shapes.values.size() - 1;
  }

  public TagData toData() {
    var out = new TagEditor(OwnerFormat.SIZE).put(0, owner.bytes(0, OwnerFormat.SIZE));
    var columns = new ArrayList<>(List.of(materials, maps, slots, runs, shapes));
    columns.sort(Comparator.comparingLong(Column::place));
    for (Column column : columns) {
      out.put64(column.field, 0).put64(column.field + 8, 0);
      if (!column.values.isEmpty()) {
        Rows rows =
            out.appendArray(column.field, column.rowClass, column.values.size(), column.rowSize);
        for (int row = 0; row < rows.count(); row++) {
          if (column.rowSize == 2) {
            out.put16(rows.offset(row), column.values.get(row));
          } else {
            out.put32(rows.offset(row), column.values.get(row));
          }
        }
      }
    }
    return out.putSizeWord().toData(owner.tag());
  }

  private Column column(int field, int rowSize, int usualClass) {
    Rows rows = owner.array(field, rowSize);
    var values = new ArrayList<Integer>();
    for (int at : rows.offsets()) {
      values.add(rowSize == 2 ? (short) owner.u16(at) : owner.i32(at));
    }
    return rows.isEmpty()
        ? new Column(field, rowSize, usualClass, (long) Integer.MAX_VALUE + field, values)
        : new Column(
            field, rowSize, owner.i32(rows.start() - CLASS_DISTANCE), rows.start(), values);
  }
}
