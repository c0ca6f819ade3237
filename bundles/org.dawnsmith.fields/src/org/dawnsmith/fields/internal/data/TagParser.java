package org.dawnsmith.fields.internal.data;

import static org.dawnsmith.fields.internal.data.TagBlock.ARRAY_HEADER;
import static org.dawnsmith.fields.internal.data.TagBlock.STRINGS_CLASS;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.fields.internal.classes.ClassMember;
import org.dawnsmith.fields.internal.classes.ClassSet;
import org.dawnsmith.fields.internal.classes.Encoding;
import org.dawnsmith.fields.internal.classes.TagClass;
import org.dawnsmith.packages.TagData;

/** Visits the fields of one tag by offset, depth first. */
final class TagParser {
  static final int DEEPEST = 64;

  private static final int MOST_FAULTS = 100;

  private final ClassSet classes;
  private final TagData data;
  private final List<TagBlock> blocks = new ArrayList<>();
  private final List<TagPointer> pointers = new ArrayList<>();
  private final List<PlacedField> references = new ArrayList<>();
  private final List<TagFault> faults = new ArrayList<>();
  private final BitSet entered = new BitSet();
  private final BitSet followed = new BitSet();
  private final BitSet stringBlocks = new BitSet();
  private int lastNul = -2;

  /** Fields that overlap at every level would multiply the work without end. */
  private long visitsLeft;

  TagParser(ClassSet classes, TagData data) {
    this.classes = classes;
    this.data = data;
    visitsLeft = 100_000 + 16L * data.length();
  }

  ParsedTag parse(int rootClass) {
    int size = classes.sizeOf(rootClass);
    if (size > data.length()) {
      fault(0, "the tag has " + data.length() + " bytes, but its class needs " + size);
    }
    if (classes.find(rootClass).isPresent()) {
      int known = size > 0 ? size : extentOfFields(rootClass);
      blocks.add(new TagBlock(TagBlock.Kind.ROOT, rootClass, 0, 1, Math.min(known, data.length())));
    }
    struct(rootClass, 0, 0);
    findStringBlocks();
    blocks.sort(ParsedTag.BY_PLACE);
    checkPlaces();
    return new ParsedTag(classes, data, blocks, pointers, references, faults);
  }

  private int extentOfFields(int classId) {
    return classes.members(classId).stream()
        .mapToInt(member -> Math.clamp((long) member.offset() + member.width(), 0, data.length()))
        .max()
        .orElse(0);
  }

  private void struct(int classId, int start, int depth) {
    if (!(classes.find(classId).orElse(null) instanceof TagClass owner)) {
      fault(start, "class " + Numbers.hex(classId) + " is not described");
      return;
    } else if (depth > DEEPEST) {
      fault(start, "structures are nested more than " + DEEPEST + " deep");
      return;
    }
    for (ClassMember member : classes.members(classId)) {
      long at = (long) start + member.offset();
      if (!mayVisit(start)) {
        return;
      } else if (member.offset() >= 0 && data.has(at, member.width())) {
        field(owner, member, (int) at, depth);
      } else {
        fault(start, "the field " + member.name() + " of " + owner.name() + " passes the end");
      }
    }
  }

  private boolean mayVisit(int at) {
    if (--visitsLeft == 0) {
      fault(at, "the fields of its classes overlap too often to be followed");
    }
    return visitsLeft > 0;
  }

  private void field(TagClass owner, ClassMember member, int at, int depth) {
    switch (member.encoding()) {
      case STRUCT, INLINE_ARRAY ->
          structs(member.field().struct(), at, member.structCount(), member.stride(), depth);
      case ARRAY -> array(at, depth);
      case RELPTR, BLOCKPTR, STRING -> pointer(member.encoding(), at, depth);
      case TAGREF, WIDEREF, TAGPTR -> references.add(new PlacedField(owner, member, at));
      default -> {}
    }
  }

  private void structs(int classId, int start, int count, int stride, int depth) {
    for (int row = 0; row < count && mayVisit(start); row++) {
      struct(classId, start + row * stride, depth + 1);
    }
  }

  private void array(int field, int depth) {
    long count = data.i64(field);
    int at = field + Long.BYTES;
    if (count == 0 && data.i64(at) == 0 || followed.get(at)) {
      return;
    }
    followed.set(at);
    long target = at + data.i64(at);
    if (!data.has(target - Integer.BYTES, Integer.BYTES + ARRAY_HEADER)) {
      fault(field, "the array's header lies outside the tag");
      return;
    }
    int header = (int) target;
    int rowClass = data.i32(header + 8);
    int rowSize = classes.sizeOf(rowClass);
    if (data.classAt(header) != TagData.ARRAY_MARKER) {
      fault(field, "the array field does not lead to an array");
    } else if (data.i64(header) != count) {
      fault(field, "the array's two counts differ");
    } else if (data.i32(header + 12) != 0) {
      fault(field, "the last word of the array's header is not 0");
    } else if (count < 0 || count > data.length() || !data.has(target + 16, count * rowSize)) {
      fault(field, "an array of " + count + " rows does not fit in " + data.length() + " bytes");
    } else if (enter(TagPointer.Kind.ARRAY, at, header)) {
      int start = header + ARRAY_HEADER;
      blocks.add(new TagBlock(TagBlock.Kind.ARRAY, rowClass, start, (int) count, rowSize));
      if (count > 0 && rowSize == 0) {
        fault(field, "the size of its rows, of class " + Numbers.hex(rowClass) + ", is not known");
      } else {
        structs(rowClass, start, (int) count, rowSize, depth);
      }
    }
  }

  private void pointer(Encoding encoding, int at, int depth) {
    if (data.i64(at) == 0 || followed.get(at)) {
      return;
    }
    long place = at + data.i64(at);
    if (!data.has(place, 1)) {
      fault(at, "the pointer leads outside the tag");
      return;
    }
    int target = (int) place;
    int classId = target < Integer.BYTES ? 0 : data.classAt(target);
    if (encoding == Encoding.RELPTR && classId == TagData.ARRAY_MARKER && at >= Long.BYTES) {
      array(at - Long.BYTES, depth);
      return;
    }
    followed.set(at);
    int size = target < Integer.BYTES ? 0 : classes.sizeOf(classId);
    if (encoding == Encoding.STRING) {
      string(at, target);
    } else if (encoding == Encoding.BLOCKPTR && isStringBlock(target)) {
      pointers.add(new TagPointer(TagPointer.Kind.STRING_BLOCK, at, target, false));
      addStringBlock(target);
    } else if (size > 0 && data.has(target, size)) {
      if (enter(TagPointer.Kind.OBJECT, at, target)) {
        blocks.add(new TagBlock(TagBlock.Kind.OBJECT, classId, target, 1, size));
        struct(classId, target, depth + 1);
      }
    } else if (encoding == Encoding.BLOCKPTR) {
      if (enter(TagPointer.Kind.UNTYPED, at, target) && target >= Integer.BYTES) {
        blocks.add(new TagBlock(TagBlock.Kind.UNTYPED, classId, target, 1, 0));
      }
    } else if (target < Integer.BYTES) {
      fault(at, "the pointer leads to the first 4 bytes, where no class can stand before it");
    } else if (size > 0) {
      fault(at, "the object of class " + Numbers.hex(classId) + " passes the end");
    } else {
      pointers.add(new TagPointer(TagPointer.Kind.INTERIOR, at, target, false));
    }
  }

  /** Answers whether this is the first pointer to reach the target. */
  private boolean enter(TagPointer.Kind kind, int at, int target) {
    boolean isShared = entered.get(target);
    entered.set(target);
    pointers.add(new TagPointer(kind, at, target, isShared));
    return !isShared;
  }

  private void string(int at, int target) {
    if (lastNul == -2) {
      lastNul = data.length() - 1;
      while (lastNul >= 0 && data.u8(lastNul) != 0) {
        lastNul--;
      }
    }
    if (target > lastNul) {
      fault(at, "the text has no NUL at its end");
    } else {
      pointers.add(new TagPointer(TagPointer.Kind.STRING, at, target, false));
    }
  }

  private boolean isStringBlock(int countAt) {
    return data.has(countAt - Integer.BYTES, Integer.BYTES + Long.BYTES)
        && data.classAt(countAt) == STRINGS_CLASS
        && data.has(countAt + Long.BYTES, data.i64(countAt));
  }

  private void addStringBlock(int countAt) {
    if (!stringBlocks.get(countAt)) {
      stringBlocks.set(countAt);
      int size = (int) data.i64(countAt);
      blocks.add(new TagBlock(TagBlock.Kind.STRINGS, STRINGS_CLASS, countAt + Long.BYTES, 1, size));
    }
  }

  /** Nothing need point at a block of strings, so it is looked for before each string. */
  private void findStringBlocks() {
    int searched = 0;
    for (int string :
        pointers.stream()
            .filter(pointer -> pointer.kind() == TagPointer.Kind.STRING)
            .mapToInt(TagPointer::target)
            .sorted()
            .toArray()) {
      int countAt = string - Long.BYTES & -Integer.BYTES;
      while (countAt > searched && !isStringBlock(countAt)) {
        countAt -= Integer.BYTES;
      }
      if (countAt > searched && string < countAt + Long.BYTES + data.i64(countAt)) {
        addStringBlock(countAt);
      }
      searched = Math.max(searched, string - Long.BYTES);
    }
  }

  private void checkPlaces() {
    var covered = new BitSet();
    int end = 0;
    for (TagBlock block : blocks) {
      if (block.first() < end && block.end() > end) {
        fault(block.first(), "two blocks overlap");
      }
      covered.set(Math.min(Math.max(block.first(), end), block.end()), block.end());
      end = Math.max(end, block.end());
    }
    for (TagPointer pointer : pointers) {
      if (pointer.kind() == TagPointer.Kind.INTERIOR && !covered.get(pointer.target())) {
        fault(
            pointer.at(),
            "the pointer leads to class "
                + Numbers.hex(data.classAt(pointer.target()))
                + ", whose size is not known, and into no other block");
      }
    }
  }

  private void fault(int offset, String cause) {
    if (faults.size() < MOST_FAULTS) {
      faults.add(new TagFault(offset, cause));
    }
  }
}
