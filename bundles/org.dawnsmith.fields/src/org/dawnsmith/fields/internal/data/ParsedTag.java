package org.dawnsmith.fields.internal.data;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.fields.internal.classes.ClassMember;
import org.dawnsmith.fields.internal.classes.ClassSet;
import org.dawnsmith.fields.internal.classes.TagClass;
import org.dawnsmith.packages.TagData;

/**
 * What following every field of a tag has found.
 *
 * @param blocks by their place; the root is first, if its class is described
 * @param pointers in the order of parsing
 * @param references every tagref, wideref and tagptr in that order, those that are none too
 * @param faults the first hundred
 */
public record ParsedTag(
    ClassSet classes,
    TagData data,
    List<TagBlock> blocks,
    List<TagPointer> pointers,
    List<PlacedField> references,
    List<TagFault> faults) {
  static final Comparator<TagBlock> BY_PLACE = Comparator.comparingInt(TagBlock::first);

  /** Malformed bytes become faults, and are never refused. */
  public static ParsedTag of(ClassSet classes, int rootClass, TagData data) {
    return new TagParser(classes, data).parse(rootClass);
  }

  /** The last block that starts at or before a byte, if it reaches that byte. */
  public Optional<TagBlock> blockAt(int offset) {
    int found =
        Collections.binarySearch(
            blocks, new TagBlock(TagBlock.Kind.ROOT, 0, offset, 0, 0), BY_PLACE);
    int index = found >= 0 ? found : -found - 2;
    return index >= 0 && offset < blocks.get(index).end()
        ? Optional.of(blocks.get(index))
        : Optional.empty();
  }

  /**
   * The innermost fields that hold a byte: several where they overlap, and none for a byte that is
   * uncovered, dead, or part of a header or a string.
   */
  public List<PlacedField> fieldsAt(int offset) {
    var found = new ArrayList<PlacedField>();
    if (blockAt(offset).orElse(null) instanceof TagBlock block
        && block.hasFields()
        && offset >= block.start()) {
      int row = offset - (offset - block.start()) % block.rowSize();
      collect(block.classId(), row, offset, found, new int[] {8 * TagParser.DEEPEST});
    }
    return found;
  }

  /** The budget ends the search in descriptions that hold themselves. */
  private void collect(int classId, int start, int offset, List<PlacedField> found, int[] budget) {
    if (budget[0]-- <= 0 || !(classes.find(classId).orElse(null) instanceof TagClass owner)) {
      return;
    }
    for (ClassMember member : classes.members(classId)) {
      long within = (long) offset - start - member.offset();
      if (within < 0 || within >= member.width()) {
        continue;
      }
      int at = start + member.offset();
      if (!member.encoding().isByValue()) {
        found.add(new PlacedField(owner, member, at));
      } else if (within / member.stride() < member.structCount()) {
        int inner = offset - (int) within % member.stride();
        collect(member.field().struct(), inner, offset, found, budget);
      }
    }
  }
}
