package org.dawnsmith.mods.internal.loading;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.mods.Receipt;
import org.dawnsmith.mods.internal.content.Changes;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.EntryDamage;
import org.dawnsmith.packages.Link;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.eclipse.core.runtime.IProgressMonitor;

/** Adds to the game's manifests what the edited entries that they list have come to need. */
final class InstalledManifests {
  /** From manifests to the packages of which they have a group. */
  private static final Link BY_GROUP =
      new Link(
          "groups of manifests 1",
          ManifestTag.CLASS,
          (data, keys) ->
              IntStream.of(new ManifestTag(data).groupOffsets())
                  .mapToObj(group -> markOf(data.u16(group)))
                  .toList());

  private final Changes changes;
  private final Edges edges;

  /**
   * The edited entries that point at an added one or have gained a dependency, with those gains.
   */
  private final SortedMap<Tag, List<Tag>> linked = new TreeMap<>();

  private final List<TagData> rewritten = new ArrayList<>();
  private final List<Receipt.ManifestEdit> edits = new ArrayList<>();

  InstalledManifests(Edges edges, IProgressMonitor monitor) {
    this.edges = edges;
    changes = edges.changes();
    Pointers pointers = edges.pointers();
    for (Tag tag : changes.edited().keySet()) {
      // What rules generate loads through the dependency records of its source.
      List<Tag> gained =
          edges.dependencies().gainedBy(tag).stream()
              .filter(target -> !edges.isGenerated(target))
              .toList();
      if (!gained.isEmpty() || !pointers.from(tag).isEmpty()) {
        linked.put(tag, gained);
      }
    }
    SortedMap<Tag, Tag> plugs = SocketWalk.plugs(changes, pointers);
    Set<Integer> packages =
        linked.keySet().stream().map(Tag::packageId).collect(Collectors.toSet());
    var candidates = new TreeSet<Tag>();
    for (int id : packages) {
      candidates.addAll(changes.game().referrers(BY_GROUP, markOf(id)));
    }
    // The index knows only their installed bytes.
    changes.edited().keySet().stream()
        .filter(tag -> changes.isOfClass(tag, ManifestTag.CLASS))
        .forEach(candidates::add);
    if (!plugs.isEmpty()) {
      if (!changes.game().isOfClass(SocketWalk.MANIFEST, ManifestTag.CLASS)) {
        throw Refusal.about(
            plugs.firstKey(),
            "The added plug "
                + plugs.firstKey()
                + " loads through root manifest "
                + SocketWalk.MANIFEST
                + ", which this game does not have");
      }
      candidates.add(SocketWalk.MANIFEST);
    }
    for (Tag tag : candidates) {
      Progress.checkCanceled(monitor);
      List<Tag> seeds = linkedIn(tag, packages);
      Map<Tag, Tag> ownPlugs = tag.equals(SocketWalk.MANIFEST) ? plugs : Map.of();
      if (!seeds.isEmpty() || !ownPlugs.isEmpty()) {
        new Extension(new ManifestTag(changes.read(tag))).run(seeds, ownPlugs);
      }
    }
  }

  private static Tag markOf(int packageId) {
    return Link.digest((long) packageId * Tag.ENTRIES_PER_PACKAGE);
  }

  /** None of a manifest that cannot be read, of which the check of the built lists warns. */
  private List<Tag> linkedIn(Tag manifest, Set<Integer> packages) {
    try {
      return new ManifestTag(changes.read(manifest))
          .entries(packages::contains).stream().filter(linked::containsKey).toList();
    } catch (EntryDamage damage) {
      return List.of();
    }
  }

  List<TagData> rewritten() {
    return rewritten;
  }

  List<Receipt.ManifestEdit> edits() {
    return edits;
  }

  /** The work on one manifest. */
  private final class Extension {
    private final ManifestTag manifest;
    private final Tag tag;
    private final Set<Tag> listed;
    private final Set<Integer> classes;
    private final Joins joins;
    private final SortedMap<Tag, Receipt.ManifestEdit> joined = new TreeMap<>();

    Extension(ManifestTag manifest) {
      this.manifest = manifest;
      tag = manifest.data().tag();
      listed = new HashSet<>(manifest.entries());
      classes =
          listed.stream()
              .flatMap(entry -> changes.find(entry).stream())
              .map(Entry::reference)
              .collect(Collectors.toSet());
      joins = new Joins(listed::contains);
    }

    void run(List<Tag> seeds, Map<Tag, Tag> plugs) {
      seeds.forEach(seed -> follow(seed, linked.getOrDefault(seed, List.of())));
      joins.drain(entry -> follow(entry, edges.nativeOfNewcomer(entry)));
      plugs.forEach(
          (plug, source) -> join(source, List.of(plug), Receipt.Reason.SOCKET_DEPENDENCY));
      joins.drain(entry -> join(entry, edges.ofNewcomer(entry), Receipt.Reason.SOCKET_DEPENDENCY));
      if (joined.isEmpty()) {
        return;
      } else if (changes.edited().containsKey(tag)) {
        throw Refusal.about(
            tag,
            "The build has to extend root manifest "
                + tag
                + " for "
                + (seeds.isEmpty() ? "added plugs" : "the edited tag " + seeds.getFirst())
                + ", but the project edits that root manifest itself; revert "
                + tag);
      }
      rewritten.add(manifest.adding(joined.keySet()).data());
      edits.addAll(joined.values());
    }

    private void follow(Tag source, List<Tag> needed) {
      join(source, needed, Receipt.Reason.NATIVE_DEPENDENCY);
      join(
          source,
          edges.pointers().from(source).stream().filter(this::isOfListedClass).toList(),
          Receipt.Reason.REFERENCE);
    }

    private boolean isOfListedClass(Tag entry) {
      return classes.contains(changes.find(entry).orElseThrow().reference());
    }

    private void join(Tag source, List<Tag> targets, Receipt.Reason reason) {
      String packageName = changes.game().packageName(tag.packageId()).orElseThrow();
      joins
          .add(source, targets)
          .forEach(
              added ->
                  joined.put(
                      added, new Receipt.ManifestEdit(tag, packageName, source, added, reason)));
    }
  }
}
