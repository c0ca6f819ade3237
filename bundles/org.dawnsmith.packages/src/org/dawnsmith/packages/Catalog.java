package org.dawnsmith.packages;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;

/**
 * A set of tags that does not change: an installation, or one with a project's changes laid over
 * it. Lists of tags are ascending. Corrupt data is a {@link Refusal} that names the file or tag.
 *
 * @noimplement Methods may be added; use {@link OverlayCatalog} to make a catalog of your own.
 */
public interface Catalog {
  /** The entry of a tag, if there is one. */
  Optional<Entry> find(Tag tag);

  /**
   * The bytes of a tag.
   *
   * @throws Refusal if there is no such tag
   */
  TagData read(Tag tag);

  /** The ids of all packages, ascending. */
  List<Integer> packageIds();

  /** The entries of a package by ascending index; none if there is no such package. */
  List<Entry> entries(int packageId);

  /** Every tag of a class, over all packages. */
  List<Tag> ofClass(int tagClass);

  /** The tags of the link's class that name the target. */
  List<Tag> referrers(Link link, Tag target);

  /** The tag that a 64-bit key stands for, unless none or several do. */
  Optional<Tag> resolve(long key);

  /**
   * A 64-bit key that {@link #resolve} takes for a tag; the lowest, as a signed number, if there
   * are several. Only an {@link Installation} and an {@link OverlayCatalog} list their keys.
   */
  default Optional<Long> keyOf(Tag tag) {
    return Optional.empty();
  }

  /** The name of a named tag, unless it has none or several. */
  Optional<String> name(Tag tag);

  /** Every tag for which {@link #name} has an answer. */
  SortedMap<Tag, String> names();

  /**
   * Those of some tags that the game never loads without another: each dependency record that lists
   * one of them lists that other too. Only an {@link Installation} has records, and it reads them
   * all; any other catalog answers with none.
   */
  default List<Tag> loadedWith(Tag companion, Collection<Tag> tags) {
    return List.of();
  }

  /**
   * The entry of a tag.
   *
   * @throws Refusal if there is no such tag
   */
  default Entry entry(Tag tag) {
    return find(tag).orElseThrow(() -> new EntryDamage("Tag " + tag + " is not in the game"));
  }

  /** Whether the tag exists and is of that class. */
  default boolean isOfClass(Tag tag, int tagClass) {
    return find(tag).filter(entry -> entry.reference() == tagClass).isPresent();
  }

  /**
   * The bytes of a tag that must be of a class.
   *
   * @throws Refusal if it is missing or of another class
   */
  default TagData read(Tag tag, int tagClass) {
    int actual = entry(tag).reference();
    if (actual != tagClass) {
      throw new EntryDamage(
          "Tag "
              + tag
              + " is not of the kind that is needed here: it has class "
              + Numbers.hex(actual)
              + ", not "
              + Numbers.hex(tagClass));
    }
    return read(tag);
  }
}
