package org.dawnsmith.fields.internal;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.fields.internal.Structures.Member;
import org.dawnsmith.fields.internal.Structures.Structure;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.TagData;

/** Follows every known field of a tag, to see that each lies inside it. */
public final class StructureCheck {
  private static final int ARRAY_CLASS = 8;

  private final TagData data;
  private final Queue<Placed> waiting = new ArrayDeque<>();

  /** Pointers and arrays can form cycles, and many can lead to one place. */
  private final Set<Placed> reached = new HashSet<>();

  /** Some structures in a row. */
  private record Placed(String id, int start, int count) {}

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
    check.reach(new Placed(Structures.idOf(entry), 0, 1));
    while (!check.waiting.isEmpty()) {
      Placed next = check.waiting.remove();
      Structures.find(next.id).ifPresent(structure -> check.visit(structure, next));
    }
  }

  private void reach(Placed placed) {
    if (reached.add(placed)) {
      waiting.add(placed);
    }
  }

  private void visit(Structure structure, Placed placed) {
    for (int row = 0; row < placed.count; row++) {
      for (Member member : structure.members()) {
        visit(member.type(), placed.start + row * structure.size() + member.offset());
      }
    }
  }

  private void visit(FieldShape type, int at) {
    switch (type) {
      case FieldShape.Inline inline -> reach(new Placed(inline.structure(), at, 1));
      case FieldShape.Value value -> data.u8(at + value.count() * value.scalar().size() - 1);
      case FieldShape.Reference reference -> follow(reference, at);
    }
  }

  private void follow(FieldShape.Reference reference, int at) {
    switch (reference) {
      case ARRAY -> array(at);
      case POINTER ->
          data.pointer(at).ifPresent(to -> reach(new Placed(Numbers.hex(data.classAt(to)), to, 1)));
      case TEXT -> data.pointer(at).ifPresent(data::text);
      case WIDE, CROSS -> data.i64(at + Long.BYTES);
      default -> throw new IllegalStateException(reference.name());
    }
  }

  private void array(int at) {
    Rows bytes = data.array(at, 1);
    if (!bytes.isEmpty()) {
      String id = Numbers.hex(data.i32(bytes.start() - ARRAY_CLASS));
      Optional<Rows> rows = Structures.find(id).map(row -> data.array(at, row.size()));
      rows.ifPresent(all -> reach(new Placed(id, all.start(), all.count())));
    }
  }
}
