package org.dawnsmith.fields.internal;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Queue;
import java.util.Set;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.fields.internal.classes.ClassMember;
import org.dawnsmith.fields.internal.classes.ClassSet;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.TagData;

/**
 * Follows every known field of a tag, to see that each lies inside it. Unlike a full parse, it
 * passes over what is not described.
 */
public final class StructureCheck {
  private static final int ARRAY_CLASS = 8;

  private final ClassSet classes = Structures.declared();
  private final TagData data;
  private final Queue<Placed> waiting = new ArrayDeque<>();

  /** Pointers and arrays can form cycles, and many can lead to one place. */
  private final Set<Placed> reached = new HashSet<>();

  /** Some structures in a row. */
  private record Placed(int classId, int start, int count, int stride) {}

  private StructureCheck(TagData data) {
    this.data = data;
  }

  /**
   * Does nothing for an entry whose structure is not known.
   *
   * @throws Refusal at the first field that is malformed
   */
  public static void run(Entry entry, TagData data) {
    var check = new StructureCheck(data);
    check.reach(new Placed(check.classes.idOf(entry), 0, 1, 0));
    while (!check.waiting.isEmpty()) {
      check.visit(check.waiting.remove());
    }
  }

  private void reach(Placed placed) {
    if (reached.add(placed)) {
      waiting.add(placed);
    }
  }

  private void visit(Placed placed) {
    for (ClassMember member : classes.members(placed.classId)) {
      for (int row = 0; row < placed.count; row++) {
        visit(member, placed.start + row * placed.stride + member.offset());
      }
    }
  }

  private void visit(ClassMember member, int at) {
    switch (member.encoding()) {
      case STRUCT, INLINE_ARRAY -> {
        data.u8(at);
        reach(new Placed(member.field().struct(), at, member.structCount(), member.stride()));
      }
      case ARRAY -> array(at);
      case RELPTR, BLOCKPTR ->
          data.pointer(at).ifPresent(to -> reach(new Placed(data.classAt(to), to, 1, 0)));
      case STRING -> data.pointer(at).ifPresent(data::text);
      default -> data.u8(at + member.width() - 1);
    }
  }

  private void array(int at) {
    Rows bytes = data.array(at, 1);
    int classId = bytes.isEmpty() ? 0 : data.i32(bytes.start() - ARRAY_CLASS);
    int size = classes.sizeOf(classId);
    if (size > 0) {
      reach(new Placed(classId, bytes.start(), data.array(at, size).count(), size));
    }
  }
}
