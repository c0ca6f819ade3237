package org.dawnsmith.rules.internal.decorators;

import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Link;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.DecoratorAxes;
import org.dawnsmith.packages.world.DecoratorSet;

/**
 * A set of trees whose tags are whole and its own, so that changing them moves nothing else.
 *
 * @param vertices the current second copy of the records
 */
record EditableSet(DecoratorSet installed, DecoratorSet current, TagData vertices) {
  private static final int SET_SIZE = 0x90;
  private static final int QUANTISATION_SIZE = 0x60;
  private static final int BUFFER_HEADER_TYPE = 32;
  private static final int VERTEX_SUBTYPE = 4;

  /**
   * @throws Refusal if the set is not such a one
   */
  static EditableSet read(RuleContext context, Tag tag) {
    DecoratorSet installed = whole(context.installed(), tag);
    DecoratorSet current = whole(context.current(), tag);
    if (current.records().count() != installed.records().count()) {
      throw new Refusal(
          "Block " + current.block().tag() + " no longer has the installed number of trees");
    }
    requireUnshared(context.baseline(), current);
    return new EditableSet(installed, current, vertices(context.current(), current));
  }

  private static DecoratorSet whole(Catalog catalog, Tag tag) {
    var set = DecoratorSet.read(catalog, tag);
    requireLength(set.data(), SET_SIZE);
    requireLength(set.quantisation(), QUANTISATION_SIZE);
    if (!new Quantisation(set.quantisation()).isFinite()) {
      throw new Refusal("The ranges in " + set.quantisation().tag() + " are not finite");
    }
    return set;
  }

  private static void requireLength(TagData data, int length) {
    if (data.length() < length) {
      throw new Refusal("Tag " + data.tag() + " is shorter than " + length + " bytes");
    }
  }

  private static void requireUnshared(Catalog catalog, DecoratorSet set) {
    requireOneUser(
        catalog,
        DecoratorSet.HEADER_CLASS,
        set.header(),
        DecoratorSet.BLOCK_TAG,
        DecoratorSet.VERTEX_BUFFER_TAG,
        DecoratorSet.QUANTISATION_TAG);
    requireOneUser(
        catalog,
        Classes.DECORATOR_SET,
        set.data(),
        DecoratorSet.HEADER_TAG,
        DecoratorSet.CELLS_TAG);
  }

  private static void requireOneUser(Catalog catalog, int userClass, TagData user, int... fields) {
    for (int field : fields) {
      for (Tag other : catalog.referrers(Link.field(userClass, field), user.tagAt(field))) {
        if (!other.equals(user.tag())) {
          throw new Refusal(
              "Its set shares "
                  + user.tagAt(field)
                  + " with "
                  + other
                  + ", whose trees would change too");
        }
      }
    }
  }

  private static TagData vertices(Catalog catalog, DecoratorSet set) {
    Entry header = catalog.entry(set.vertexBuffer());
    if (header.type() != BUFFER_HEADER_TYPE || header.subtype() != VERTEX_SUBTYPE) {
      throw new Refusal("Tag " + header.tag() + " is not a vertex buffer");
    }
    TagData vertices = catalog.read(new Tag(header.reference()));
    int count = set.records().count();
    if (vertices.length() != count * DecoratorAxes.RECORD_SIZE) {
      throw new Refusal(
          "Vertex buffer "
              + vertices.tag()
              + " has "
              + vertices.length()
              + " bytes for "
              + count
              + " trees");
    }
    return vertices;
  }
}
