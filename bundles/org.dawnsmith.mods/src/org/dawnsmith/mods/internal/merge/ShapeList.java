package org.dawnsmith.mods.internal.merge;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.mods.internal.content.RowShape;
import org.dawnsmith.mods.internal.content.RowShape.Link;
import org.dawnsmith.packages.TagEditor;

/** The shapes of one merge file: a new one for each op, each before its children. */
final class ShapeList {
  private static final int RECORD_SIZE = 8;
  private static final int NO_SHAPE = 0xFFFF;

  private final List<TagEditor> records = new ArrayList<>();
  private boolean hasShapedObject;

  /** Adds the shape of one of an entry's ops, and returns its number. */
  int add(RowShape shape, List<TableOp> ops) {
    int number = records.size();
    TagEditor out = new TagEditor(RECORD_SIZE).put32(0, shape.size());
    records.add(out.put32(4, shape.links().size()));
    for (Link link : shape.links()) {
      int ref =
          link instanceof RowShape.RowPointer pointer
              ? ops.stream().map(TableOp::stockField).toList().indexOf(pointer.arrayField())
              : link.child().map(child -> add(child, ops)).orElse(NO_SHAPE);
      int at = out.append(RECORD_SIZE, 1);
      out.put32(at, link.offset()).put8(at + 4, kindOf(link)).put16(at + 6, ref);
      hasShapedObject |= link instanceof RowShape.ObjectPointer && ref != NO_SHAPE;
    }
    return number;
  }

  int count() {
    return records.size();
  }

  /** Whether an object pointer names a shape, which only version 3 allows. */
  boolean hasShapedObject() {
    return hasShapedObject;
  }

  void writeTo(OutputStream out) throws IOException {
    for (TagEditor shape : records) {
      out.write(shape.toArray());
    }
  }

  /** How many bytes a shape takes with its children. */
  static int sizeOf(RowShape shape) {
    return RECORD_SIZE
        + shape.links().stream()
            .mapToInt(link -> RECORD_SIZE + link.child().map(ShapeList::sizeOf).orElse(0))
            .sum();
  }

  private static int kindOf(Link link) {
    return switch (link) {
      case RowShape.OwnedArray array -> 1;
      case RowShape.NestableArray array -> 1;
      case RowShape.RowPointer pointer -> 2;
      case RowShape.ObjectPointer pointer -> 3;
    };
  }
}
