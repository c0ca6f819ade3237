package org.dawnsmith.browsing.internal;

import java.util.List;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.fields.internal.NamedTags;
import org.dawnsmith.fields.internal.Structures;
import org.dawnsmith.fields.internal.TagFields;
import org.dawnsmith.fields.internal.classes.KnownClasses;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.EntryDamage;
import org.dawnsmith.packages.Link;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.store.internal.loose.TftFile;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/** Which entries name which. Only direct uses count: a mesh uses a material, and that a texture. */
public record AssetUses(Catalog catalog, Manifest manifest) {
  private static final int FIRST_HEADER = 32;
  private static final int LAST_HEADER = 34;
  private static final int HEADER_TO_DATA = 8;
  private static final int STREAMED = 48;

  /**
   * What a tag names, ascending.
   *
   * @throws Refusal if it is not in the game, or cannot be read
   */
  public SortedSet<Tag> usedBy(Tag tag) {
    Entry entry = catalog.entry(tag);
    var used = new TreeSet<Tag>();
    if (Structures.hasClass(entry) || EntryKind.of(entry) == EntryKind.TEXTURE) {
      used.addAll(
          NamedTags.in(
              new TagFields(
                  TftFile.classesOf(manifest, tag, KnownClasses.installed().declared()),
                  entry,
                  catalog.read(tag)),
              catalog::resolve));
    }
    if (isHeader(entry.type())) {
      used.add(new Tag(entry.reference()));
    }
    used.removeIf(other -> catalog.find(other).isEmpty());
    return used;
  }

  /**
   * The entries that name a tag, ascending. Of the game's structures it finds those whose class is
   * known, through indexes that the first call makes and that are kept on disk.
   *
   * @throws Refusal if it is not in the game
   */
  public SortedSet<Tag> usersOf(Tag tag, IProgressMonitor monitor) {
    Entry entry = catalog.entry(tag);
    List<Link> links = NamedTags.links();
    SubMonitor progress = SubMonitor.convert(monitor, "Finding what uses " + tag, links.size());
    var users = new TreeSet<Tag>();
    for (Link link : links) {
      progress.split(1);
      if (!catalog.ofClass(link.ownerClass()).isEmpty()) {
        users.addAll(catalog.referrers(link, tag));
      }
    }
    unindexed(entry).filter(other -> names(other, tag)).forEach(users::add);
    return users;
  }

  /** The project's new objects that show a mesh or an entity. */
  public List<ObjectEdit> placementsOf(Tag tag) {
    return manifest.edits().values().stream()
        .filter(edit -> Objects.equals(tag, edit.model()))
        .toList();
  }

  /** The possible users that no link covers: headers, and the project's assets of any class. */
  private Stream<Tag> unindexed(Entry target) {
    Stream<Tag> headers =
        target.type() == STREAMED
            ? catalog.entries(target.tag().packageId()).stream()
                .filter(other -> EntryKind.of(other) == EntryKind.TEXTURE)
                .map(Entry::tag)
            : Stream.of(new Tag(target.reference()))
                .filter(header -> isHeader(target.type() - HEADER_TO_DATA));
    return Stream.concat(
        Stream.concat(headers, manifest.looseFiles().byTag().keySet().stream()),
        manifest.assets().stream().flatMap(asset -> asset.tag().stream()));
  }

  private boolean names(Tag user, Tag tag) {
    try {
      return usedBy(user).contains(tag);
    } catch (EntryDamage namesNothing) {
      return false;
    }
  }

  private static boolean isHeader(int type) {
    return type >= FIRST_HEADER && type <= LAST_HEADER;
  }
}
