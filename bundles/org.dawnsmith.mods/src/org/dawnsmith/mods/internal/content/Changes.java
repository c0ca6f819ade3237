package org.dawnsmith.mods.internal.content;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/**
 * The final bytes of every entry that a mod ships.
 *
 * @param edited installed entries, each differing from its original
 */
public record Changes(
    Installation game, SortedMap<Tag, TagData> edited, SortedMap<Tag, NewEntry> created) {
  /** A game with nothing changed yet. */
  public static Changes none(Installation game) {
    return new Changes(game, new TreeMap<>(), new TreeMap<>());
  }

  /** With new bytes for installed entries; those that equal the original are left out. */
  public Changes editing(Collection<TagData> entries) {
    var next = new TreeMap<>(edited);
    entries.stream()
        .filter(data -> !data.equals(game.read(data.tag())))
        .forEach(data -> next.put(data.tag(), data));
    return new Changes(game, next, created);
  }

  public Changes creating(Collection<NewEntry> entries) {
    var next = new TreeMap<>(created);
    entries.forEach(entry -> next.put(entry.tag(), entry));
    return new Changes(game, edited, next);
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
