package org.dawnsmith.mods.internal.content;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.dawnsmith.model.Change;
import org.dawnsmith.model.Fingerprint;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/**
 * The final bytes of every entry that a mod ships.
 *
 * @param edited installed entries, each differing from its original
 * @param originals of the installed bytes of those whose delta has been checked against them
 */
public record Changes(
    Installation game,
    SortedMap<Tag, TagData> edited,
    SortedMap<Tag, NewEntry> created,
    Map<Tag, Fingerprint> originals) {

  /** With the results of a project's deltas, which need no second look at the originals. */
  public static Changes of(Installation game, Collection<Change> deltas, Catalog results) {
    var edited = new TreeMap<Tag, TagData>();
    var originals = new HashMap<Tag, Fingerprint>();
    for (Change delta : deltas) {
      originals.put(delta.tag(), delta.original());
      if (!delta.result().equals(delta.original())) {
        edited.put(delta.tag(), results.read(delta.tag()));
      }
    }
    return new Changes(game, edited, new TreeMap<>(), originals);
  }

  /** With new bytes for installed entries; those that equal the original are left out. */
  public Changes editing(Collection<TagData> entries) {
    var next = new TreeMap<>(edited);
    for (TagData data : entries) {
      if (game.holds(data)) {
        next.remove(data.tag());
      } else {
        next.put(data.tag(), data);
      }
    }
    return new Changes(game, next, created, originals);
  }

  /** Of the installed bytes of a tag. */
  public Fingerprint original(Tag tag) {
    return originals.containsKey(tag) ? originals.get(tag) : Fingerprint.of(game.read(tag));
  }

  public Changes creating(Collection<NewEntry> entries) {
    var next = new TreeMap<>(created);
    entries.forEach(entry -> next.put(entry.tag(), entry));
    return new Changes(game, edited, next, originals);
  }

  public boolean ships(Tag tag) {
    return edited.containsKey(tag) || created.containsKey(tag);
  }

  /** The edited tags, then the created ones. */
  public List<Tag> tags() {
    return Stream.concat(edited.keySet().stream(), created.keySet().stream()).toList();
  }

  /** The project's own entries, without those that rules generated. */
  public List<NewEntry> added() {
    return created.values().stream().filter(entry -> !entry.isGenerated()).toList();
  }

  public List<NewEntry> generated() {
    return created.values().stream().filter(NewEntry::isGenerated).toList();
  }

  public Optional<Entry> find(Tag tag) {
    return Optional.ofNullable(created.get(tag)).map(NewEntry::entry).or(() -> game.find(tag));
  }

  /** The tag that a 64-bit key stands for, in the game or among the project's aliases. */
  public Optional<Tag> resolve(long key) {
    return game.resolve(key)
        .or(
            () ->
                created.values().stream()
                    .filter(entry -> entry.aliases().contains(key))
                    .map(NewEntry::tag)
                    .findFirst());
  }

  public boolean isOfClass(Tag tag, int tagClass) {
    return find(tag).filter(entry -> entry.reference() == tagClass).isPresent();
  }

  /** The final bytes of any tag, shipped or not. */
  public TagData read(Tag tag) {
    NewEntry entry = created.get(tag);
    TagData data = entry != null ? entry.data() : edited.get(tag);
    return data != null ? data : game.read(tag);
  }
}
