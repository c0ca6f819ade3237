package org.dawnsmith.sample.internal.tags;

import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.References;

/** Writes an interface resource with one text node, and one bindable site of each type. */
final class Hud {
  private static final int RESOURCE = 0x80804825;
  private static final int NAME_ROW = 0x80804618;
  private static final int NODE = 0x80804622;
  private static final int OBJECT = 0x8080462A;
  private static final int COMPONENT = 0x808046D4;
  private static final int PROPERTY = 0x80804858;
  private static final int BINDING = 0x808046D8;
  private static final int SLOT = 0x80804943;
  private static final int BOOL_POOL = 0x8080468D;
  private static final int FLOAT_POOL = 0x80804694;
  private static final int COMPARE_INTEGER = 0x808046DC;
  private static final int TEXT_NODE = 0x0CE30D0B;
  private static final int NODE_ID = 1;
  private static final int AUTO_WIDTH = 0x41A;
  private static final int X = 0x206;
  private static final int GREATER_OR_EQUAL = 4;

  private Hud() {}

  static Tag add(Shelf shelf) {
    var tag = new TagEditor(344);
    tag.put32(row(tag, 24, NAME_ROW, 4), References.nameHash("objective_text"));
    int node = row(tag, 56, NODE, 16);
    tag.put64(node, TEXT_NODE).put16(node + 10, NODE_ID);
    int object = row(tag, 72, OBJECT, 64);
    // The identity of the default profile.
    tag.put64(object, 0x701CFA3E7F9B89AFL)
        .put64(object + 8, 0xECBABAE340FB9D24L)
        .put64(object + 16, 0xAD52C0B9L)
        .put64(object + 24, 0xB93A719DL);
    int component = row(tag, object + 32, COMPONENT, 24);
    tag.put64(component, NODE_ID);
    Rows properties = tag.appendArray(component + 8, PROPERTY, 2, 24);
    int slot = row(tag, 120, SLOT, 16);
    int flag = row(tag, 136, BOOL_POOL, 1);
    int number = row(tag, 184, FLOAT_POOL, 4);
    tag.put8(flag, 1).putFloat(number, 0.5f);
    putProperty(tag, properties.offset(0), slot, AUTO_WIDTH, flag);
    putProperty(tag, properties.offset(1), slot, X, number);
    putComparison(tag, row(tag, 88, BINDING, 56));
    return shelf.name(shelf.addRoot(RESOURCE, tag), "ui:objective");
  }

  private static int row(TagEditor tag, int field, int rowClass, int size) {
    return tag.appendArray(field, rowClass, 1, size).start();
  }

  private static void putProperty(TagEditor tag, int row, int slot, int selector, int value) {
    tag.putPointer(row, slot).put64(row + 8, selector).putPointer(row + 16, value);
  }

  private static void putComparison(TagEditor tag, int row) {
    tag.put16(row, NODE_ID)
        .put16(row + 2, NODE_ID)
        .put64(row + 16, 0x20F)
        .put16(row + 24, NODE_ID)
        .put16(row + 26, NODE_ID)
        .put64(row + 40, 0x201);
    int transform = tag.appendObject(COMPARE_INTEGER, 8, 8);
    tag.put8(transform, 1)
        .put8(transform + 1, GREATER_OR_EQUAL)
        .put32(transform + 4, 3)
        .putPointer(row + 48, transform);
  }
}
