package org.dawnsmith.team.internal.rebase;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;

/** The game data before and after, and where its tags went. */
final class Games {
  final Catalog old;
  final Catalog now;

  private final Map<Tag, Boolean> unchanged = new HashMap<>();
  private final Map<Tag, Optional<Tag>> places = new HashMap<>();

  Games(Catalog old, Catalog now) {
    this.old = old;
    this.now = now;
  }

  boolean isUnchanged(Tag tag) {
    return unchanged.computeIfAbsent(
        tag,
        key ->
            old.find(tag).isPresent()
                && old.find(tag).equals(now.find(tag))
                && old.read(tag).equals(now.read(tag)));
  }

  /** The tag that now has an old one's job: itself, unless its package has been renumbered. */
  Optional<Tag> placeOf(Tag tag) {
    return places.computeIfAbsent(tag, this::find);
  }

  /**
   * @throws Refusal if the tag is gone
   */
  Tag require(Tag tag) {
    return placeOf(tag).orElseThrow(() -> new Refusal("the game no longer has the tag " + tag));
  }

  /** The tags of a package that are new or different, and pass a test. */
  Stream<Tag> changedIn(int packageId, Predicate<Entry> wanted) {
    return now.entries(packageId).stream()
        .filter(wanted)
        .map(Entry::tag)
        .filter(tag -> !isUnchanged(tag));
  }

  private Optional<Tag> find(Tag tag) {
    if (isUnchanged(tag)) {
      return Optional.of(tag);
    } else if (old.find(tag).isEmpty()) {
      return Optional.empty();
    }
    Entry was = old.entry(tag);
    if (now.find(tag).filter(entry -> isAlike(was, entry)).isPresent()
        && twins(now, tag, old).isEmpty()) {
      return Optional.of(tag);
    }
    List<Tag> twins = twins(old, tag, now);
    return twins.size() == 1 ? Optional.of(twins.getFirst()) : Optional.empty();
  }

  /** The changed tags of the same package in another catalog that hold exactly a tag's bytes. */
  private List<Tag> twins(Catalog from, Tag tag, Catalog in) {
    Entry wanted = from.entry(tag);
    ByteBuffer bytes = from.read(tag).view();
    return in.entries(tag.packageId()).stream()
        .filter(entry -> entry.size() == wanted.size() && isAlike(wanted, entry))
        .map(Entry::tag)
        .filter(
            other ->
                !other.equals(tag) && !isUnchanged(other) && in.read(other).view().equals(bytes))
        .toList();
  }

  /** The reference of a buffer is its partner's tag, which renumbering changes. */
  private static boolean isAlike(Entry first, Entry second) {
    return first.type() == second.type()
        && first.subtype() == second.subtype()
        && first.reference() == second.reference();
  }
}
