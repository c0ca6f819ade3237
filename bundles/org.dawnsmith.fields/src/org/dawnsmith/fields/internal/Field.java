package org.dawnsmith.fields.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.fields.internal.classes.ClassMember;
import org.dawnsmith.fields.internal.classes.Encoding;

/**
 * A named place in a tag: a member of a structure, a row, or the tag itself. It holds no bytes, and
 * so stays equal while they are edited.
 *
 * @param parent the field that led here; none for the tag itself
 * @param step what a path query adds to the parent's to get here
 * @param row its index, if it is a row; else -1
 * @param offset from the start of the tag
 */
public record Field(Optional<Field> parent, String step, int row, int offset, ClassMember member) {
  public String name() {
    return isRow() ? "[" + row + "]" : member.name();
  }

  /** How many bytes the field itself takes; 0 for a structure whose size is not known. */
  public int size() {
    return member.width();
  }

  public Encoding encoding() {
    return member.encoding();
  }

  public boolean isRow() {
    return row >= 0;
  }

  /** The class of a structure. */
  public int classId() {
    return member.field().struct();
  }

  /** Whether it has a value that can be typed in. */
  public boolean isEditable() {
    return switch (encoding()) {
      case ARRAY, RELPTR, BLOCKPTR, STRUCT, INLINE_ARRAY, TEXT -> false;
      default -> true;
    };
  }

  /** The fields that lead here, from the tag itself to this one. */
  public List<Field> trail() {
    var trail = new ArrayList<Field>();
    for (Optional<Field> at = Optional.of(this); at.isPresent(); at = at.get().parent) {
      trail.add(at.get());
    }
    return trail.reversed();
  }

  /** A path query for it. Of two fields with one name, a query reaches only the first. */
  public String path() {
    var path = new StringBuilder();
    for (Field field : trail()) {
      boolean followsArrow = !path.isEmpty() && path.charAt(path.length() - 1) == '>';
      boolean isWord = field.step.matches("\\.\\D.*");
      path.append(followsArrow && isWord ? field.step.substring(1) : field.step);
    }
    return path.toString();
  }
}
