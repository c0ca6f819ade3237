package org.dawnsmith.mods.internal.loading;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.dawnsmith.mods.Receipt;
import org.dawnsmith.mods.internal.content.Changes;
import org.dawnsmith.mods.internal.content.NewEntry;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/**
 * Gives each added root a manifest: the project's own, or a copy of its base's that is fitted to
 * it.
 */
final class RootManifests {
  private static final int HEADER_SIZE = 0x30;

  private final Changes changes;
  private final Edges edges;
  private final Map<Integer, Integer> lastIndex = new HashMap<>();
  private final SortedMap<Tag, Tag> pairs = new TreeMap<>();
  private final List<NewEntry> made = new ArrayList<>();
  private final List<Receipt.RootManifest> report = new ArrayList<>();

  RootManifests(Edges edges) {
    this.edges = edges;
    changes = edges.changes();
    changes.created().keySet().forEach(tag -> lastIndex.put(tag.packageId(), tag.index()));
    List<NewEntry> added = changes.added();
    Map<Tag, List<NewEntry>> supplied =
        added.stream()
            .filter(entry -> isManifest(entry) && entry.data().length() >= HEADER_SIZE)
            .collect(Collectors.groupingBy(entry -> new ManifestTag(entry.data()).root()));
    for (NewEntry root : added) {
      if (root.entry().isRoot() && !isManifest(root)) {
        List<NewEntry> own = supplied.get(root.tag());
        pairs.put(root.tag(), own == null ? generate(root) : checked(root, own));
      }
    }
  }

  /** The manifest of each added root. */
  SortedMap<Tag, Tag> pairs() {
    return pairs;
  }

  List<NewEntry> made() {
    return made;
  }

  List<Receipt.RootManifest> report() {
    return report;
  }

  private static boolean isManifest(NewEntry entry) {
    return entry.entry().reference() == ManifestTag.CLASS;
  }

  private static Tag checked(NewEntry root, List<NewEntry> supplied) {
    NewEntry entry = supplied.getFirst();
    if (supplied.size() > 1) {
      throw root.refusal(
          "has two root manifests, "
              + entry.tag()
              + " and "
              + supplied.get(1).tag()
              + "; remove one");
    }
    var manifest = new ManifestTag(entry.data());
    String role = "is the root manifest of " + root.tag() + ", so it must ";
    if (entry.tag().packageId() != root.tag().packageId()) {
      throw entry.refusal(role + "be in the root's package");
    }
    if (!manifest.describesItself()) {
      throw entry.refusal(role + "start with its size and its own tag");
    }
    if (!manifest.entries().containsAll(List.of(entry.tag(), root.tag()))) {
      throw entry.refusal(role + "list itself and the root");
    }
    return entry.tag();
  }

  private Tag generate(NewEntry root) {
    Tag source = sourceManifest(root);
    int index = lastIndex.merge(root.tag().packageId(), 1, Integer::sum);
    if (index >= Tag.ENTRIES_PER_PACKAGE) {
      throw root.refusal("needs a root manifest, and its package has no entry number left for one");
    }
    Tag tag = Tag.of(root.tag().packageId(), index);
    var original = new ManifestTag(changes.read(source));
    Set<Tag> kept = new TreeSet<>(original.entries());
    SortedSet<Tag> listed = closureOf(List.of(root.tag()));
    Set<Tag> pruned = onlyOfTheSource(root, original);
    pruned.removeAll(listed);
    kept.removeAll(pruned);
    for (Tag edited : kept) {
      if (changes.edited().containsKey(edited)) {
        listed.addAll(closureOf(edges.ofEdited(edited)));
      }
    }
    listed.add(tag);
    pruned.removeAll(listed);
    TagData data = original.copyAs(tag, root.tag()).adding(listed).removing(pruned).data();
    var entry =
        new Entry(
            tag,
            ManifestTag.CLASS,
            changes.game().entry(source).typeInfo(),
            data.length(),
            Entry.Origin.ADDED);
    String label = root.label() + ".manifest";
    String name = !root.isLoose() ? label : root.name().isEmpty() ? "" : root.name() + ".manifest";
    made.add(new NewEntry("", label, entry, data, name, List.of(), source));
    Predicate<Tag> installed = other -> changes.game().find(other).isPresent();
    report.add(
        new Receipt.RootManifest(
            root.tag(),
            tag,
            source,
            listed.stream().filter(installed.negate()).toList(),
            listed.stream().filter(installed).toList()));
    return tag;
  }

  private Tag sourceManifest(NewEntry root) {
    Installation game = changes.game();
    Tag base = root.source() instanceof Tag derivedFrom ? derivedFrom : Tag.NONE;
    return game.packages()
        .current(base.packageId())
        .map(file -> file.tables().rootPairs().get(base))
        .filter(manifest -> game.isOfClass(manifest, ManifestTag.CLASS))
        .orElseThrow(
            () ->
                root.refusal(
                    "is a root, which loads only through a root manifest. Derive it from an installed root that has one, or add a root manifest for it to its package"));
  }

  /** The source's manifest itself, and what its root names that the new one does not. */
  private Set<Tag> onlyOfTheSource(NewEntry root, ManifestTag source) {
    var content = new SourceContent(changes, edges.pointers(), Set.copyOf(source.entries()));
    var unused = new TreeSet<>(content.reachedFrom(Objects.requireNonNull(root.source())));
    unused.add(source.data().tag());
    unused.removeAll(content.reachedFrom(root.tag()));
    return unused;
  }

  private SortedSet<Tag> closureOf(List<Tag> starts) {
    var joins = new Joins(tag -> false);
    starts.forEach(start -> joins.add(start, List.of(start)));
    joins.drain(
        tag -> {
          joins.add(tag, edges.ofNewcomer(tag));
          if (changes.created().get(tag) instanceof NewEntry owner
              && changes.created().get(new Tag(owner.entry().reference())) instanceof NewEntry named
              && NativeDependencies.canBeListed(named.entry())) {
            joins.add(tag, List.of(named.tag()));
          }
        });
    return new TreeSet<>(joins.sources().keySet());
  }
}
