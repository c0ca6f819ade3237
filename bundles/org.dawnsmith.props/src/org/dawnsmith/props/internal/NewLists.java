package org.dawnsmith.props.internal;

import java.util.HexFormat;
import java.util.List;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;

/** Generates the entries of the new objects that are made from the rows of one tag. */
sealed interface NewLists permits NewEntities, NewLights {
  /** The bytes of a placement table before its rows. */
  int HEADER_SIZE = 0x18;

  /** A new placement table, and the containers that it has to join. */
  record Generated(Tag tag, List<Tag> containers) {}

  /**
   * @throws Refusal naming the edit, if its source cannot be copied safely
   */
  List<Generated> generate(ObjectEdit edit);

  /** How the ids of an edit's entries start. */
  static String prefix(String word, ObjectEdit edit) {
    String identity = HexFormat.of().withUpperCase().toHexDigits(edit.target().identity());
    return word + "/" + edit.target().source() + "/add/" + identity;
  }

  /** The start of a new tag: the first bytes of another. */
  static TagEditor headerOf(TagData source, int size) {
    return new TagEditor(size).put(0, source.bytes(0, size));
  }
}
