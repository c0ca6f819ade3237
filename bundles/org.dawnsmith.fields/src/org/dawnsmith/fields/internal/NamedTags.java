package org.dawnsmith.fields.internal;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongFunction;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.fields.internal.classes.Encoding;
import org.dawnsmith.fields.internal.classes.KnownClasses;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Link;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/**
 * Finds the tags that a tag's bytes name. No class is known completely, so every aligned word that
 * could be a tag counts, unless a known field says that it is a number.
 */
public final class NamedTags {
  /** Below this lie the ids of classes. */
  private static final Tag FIRST = new Tag(0x80810000);

  /** The last entry of package 0CFF, which is the highest that a mod can have. */
  private static final Tag LAST = Tag.of(0x0CFF, Tag.ENTRIES_PER_PACKAGE - 1);

  private static final String FINGERPRINT = KnownClasses.installed().fingerprint();
  private static final List<Link> LINKS =
      Structures.declared().all().stream()
          .filter(described -> described.traits().entryTypes().isEmpty())
          .map(described -> linkOf(described.id()))
          .toList();

  private final TagFields fields;
  private final LongFunction<Optional<Tag>> keys;
  private final Set<Tag> found = new HashSet<>();
  private final BitSet numbers = new BitSet();

  /** Pointers can lead in circles, and so can a plugin's classes. */
  private final Set<Visit> visited = new HashSet<>();

  private record Visit(int offset, int classId, Encoding encoding) {}

  private NamedTags(TagFields fields, LongFunction<Optional<Tag>> keys) {
    this.fields = fields;
    this.keys = keys;
  }

  /** Other tags only. They need not be in the game. */
  public static Set<Tag> in(Entry entry, TagData data, LongFunction<Optional<Tag>> keys) {
    return in(new TagFields(Structures.declared(), entry, data), keys);
  }

  /** As the other, for a tag that brings its own descriptions. */
  public static Set<Tag> in(TagFields fields, LongFunction<Optional<Tag>> keys) {
    return new NamedTags(fields, keys).find();
  }

  /** One for each known class, to ask a catalog the reverse question. */
  public static List<Link> links() {
    return LINKS;
  }

  private static Link linkOf(int tagClass) {
    return new Link(
        "named tags 2 " + Numbers.hex(tagClass) + " " + FINGERPRINT,
        tagClass,
        (owner, keys) ->
            in(
                new Entry(
                    owner.tag(),
                    tagClass,
                    Entry.typeInfo(8, 0),
                    owner.length(),
                    Entry.Origin.INSTALLED),
                owner,
                keys));
  }

  private Set<Tag> find() {
    var waiting = new ArrayDeque<>(List.of(fields.root()));
    while (!waiting.isEmpty()) {
      fields.children(waiting.pop()).stream().filter(this::visit).forEach(waiting::push);
    }
    TagData data = fields.data();
    for (int at = 0; at + Integer.BYTES <= data.length(); at += Integer.BYTES) {
      Tag word = data.tagAt(at);
      if (word.compareTo(FIRST) >= 0 && word.compareTo(LAST) <= 0 && !numbers.get(at)) {
        found.add(word);
      }
    }
    found.remove(data.tag());
    return found;
  }

  /** Answers whether there is more below the field. */
  private boolean visit(Field field) {
    int at = field.offset();
    Encoding encoding = field.encoding();
    if (encoding.isByValue() || encoding.isPointer() || encoding == Encoding.TAGPTR) {
      return visited.add(new Visit(at, field.classId(), encoding));
    } else if (encoding == Encoding.WIDEREF && new FieldText(fields).isLink(field)) {
      keys.apply(fields.data().i64(at)).ifPresent(found::add);
    }
    if (encoding != Encoding.TAGREF && !field.member().field().type().name().equals("unknown")) {
      numbers.set(at, at + field.size());
    }
    return false;
  }
}
