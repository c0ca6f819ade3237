package org.dawnsmith.compiler.internal.bindings;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.TagData;

/** The checked structure of a UI resource: objects hold components, and those hold properties. */
final class CuiResource {
  static final int COMPONENTS_FIELD = 32;
  static final int COMPONENT_CLASS = 0x808046D4;
  static final int PROPERTIES_FIELD = 8;
  static final int PROPERTY_CLASS = 0x80804858;
  static final int SLOT_POINTER = 0;
  static final int VALUE_POINTER = 16;
  static final int TRANSFORM_POINTER = 48;

  /** Of a component, and of a property. */
  static final int ROW_SIZE = 24;

  private static final int ROOT_SIZE = 344;
  private static final int LARGEST_SIZE = 64 << 20;
  private static final int LONGEST_ARRAY = 1 << 20;
  private static final int MOST_ROWS = 1 << 22;
  private static final int ARRAY_HEADER = 20;
  private static final int SLOT_SIZE = 16;
  private static final int PATH_CLASS = 0x80804949;

  final TagData data;
  final Rows nodes;
  final Rows objects;
  final Rows bindingRows;

  /** In the order of objects. An array that several owners share is listed for each. */
  final List<Component> components = new ArrayList<>();

  /** The bytes that describe the resource, and so may not hold a bound value. */
  private final BitSet structure = new BitSet();

  private final Map<Pool, Rows> pools = new EnumMap<>(Pool.class);
  private int rowsRead;

  /**
   * @param key the id of the node that the properties are of
   */
  record Component(int owner, int index, long key, List<Property> properties) {}

  /**
   * @param direct whether its slot has no path
   */
  record Property(int row, long selector, boolean direct, Pool pool, int value) {}

  /**
   * @throws Refusal if the resource is malformed
   */
  CuiResource(TagData data) {
    this.data = data;
    checkSize(data, data.length());
    structure.set(0, ROOT_SIZE);
    array(8, 0x80804607, 12); // Imports.
    array(24, 0x80804618, 4); // Node names.
    nodes = table(56, 0x80804622, 16);
    objects = table(72, 0x8080462A, 64);
    bindingRows = table(88, 0x808046D8, 56);
    for (Pool pool : Pool.values()) {
      pools.put(pool, array(pool.field, pool.elementClass, pool.elementSize));
    }
    for (int owner = 0; owner < objects.count(); owner++) {
      Rows rows = table(objects.offset(owner) + COMPONENTS_FIELD, COMPONENT_CLASS, ROW_SIZE);
      for (int index = 0; index < rows.count(); index++) {
        int row = rows.offset(index);
        components.add(
            new Component(
                owner,
                index,
                data.i64(row),
                IntStream.of(table(row + PROPERTIES_FIELD, PROPERTY_CLASS, ROW_SIZE).offsets())
                    .mapToObj(this::property)
                    .toList()));
      }
    }
  }

  static void checkSize(TagData data, int size) {
    if (size < ROOT_SIZE || size > LARGEST_SIZE) {
      throw data.malformed(
          0,
          "a UI resource has from "
              + ROOT_SIZE
              + " bytes to 64 MiB, and this one needs "
              + size
              + " bytes");
    }
  }

  List<Property> properties() {
    return components.stream().flatMap(component -> component.properties().stream()).toList();
  }

  Rows rows(Pool pool) {
    return Objects.requireNonNull(pools.get(pool));
  }

  /** The pools that have an element at that offset; one, in a sound resource. */
  List<Pool> poolsHolding(int value) {
    return pools.keySet().stream().filter(pool -> rows(pool).indexAt(value) >= 0).toList();
  }

  /** The words of a slot's path. */
  Rows path(int slot) {
    return array(slot, PATH_CLASS, 4);
  }

  boolean isStructure(int offset, int length) {
    return !structure.get(offset, offset + length).isEmpty();
  }

  private Property property(int row) {
    int slot =
        data.pointer(row + SLOT_POINTER)
            .orElseThrow(() -> data.malformed(row, "the property has no slot"));
    boolean direct = path(slot).isEmpty();
    structure.set(slot, slot + SLOT_SIZE);
    int value = data.pointer(row + VALUE_POINTER).orElse(-1);
    List<Pool> holders = poolsHolding(value);
    if (holders.isEmpty()) {
      throw data.malformed(row, "the property's value is not an element of a known pool");
    }
    return new Property(row, data.i64(row + 8), direct, holders.getFirst(), value);
  }

  /** An array whose rows the mod loader walks. Its limit also ends the walk of shared arrays. */
  private Rows table(int field, int rowClass, int rowSize) {
    Rows rows = array(field, rowClass, rowSize);
    rowsRead += rows.count();
    if (rowsRead > MOST_ROWS) {
      throw data.malformed(
          field, "the resource has more than the " + MOST_ROWS + " rows that the mod loader reads");
    }
    structure.set(rows.start(), rows.start() + rows.count() * rowSize);
    return rows;
  }

  private Rows array(int field, int rowClass, int rowSize) {
    Rows rows = data.array(field, rowClass, rowSize);
    if (rows.count() > LONGEST_ARRAY) {
      throw data.malformed(
          field, "the array has " + rows.count() + " rows, over the limit of " + LONGEST_ARRAY);
    }
    if (!rows.isEmpty()) {
      structure.set(rows.start() - ARRAY_HEADER, rows.start());
    }
    return rows;
  }
}
