package org.dawnsmith.mods.internal.loading;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.mods.Receipt;
import org.dawnsmith.mods.internal.content.Changes;
import org.dawnsmith.mods.internal.content.NewEntry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.writing.DependencyTable;
import org.dawnsmith.packages.internal.writing.RecordIndex;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * Adds to the installed dependency records all that the entries which they list have come to need.
 */
final class DependencyRecords {
  private final Changes changes;
  private final Edges edges;
  private final Map<Tag, List<Tag>> generatedFrom = new HashMap<>();
  private final SortedMap<Integer, TagData> regions = new TreeMap<>();
  private final List<Receipt.DependencyEdit> edits = new ArrayList<>();
  private final Set<Tag> joined = new HashSet<>();
  private int skipped;

  DependencyRecords(Edges edges, IProgressMonitor monitor) {
    this.edges = edges;
    changes = edges.changes();
    for (NewEntry entry : changes.generated()) {
      generatedFrom
          .computeIfAbsent(Objects.requireNonNull(entry.source()), source -> new ArrayList<>())
          .add(entry.tag());
    }
    var watched = new HashSet<>(generatedFrom.keySet());
    changes.edited().keySet().stream()
        .filter(tag -> !edges.ofEdited(tag).isEmpty())
        .forEach(watched::add);
    if (!watched.isEmpty()) {
      var index = new RecordIndex(changes.game().packages());
      skipped = index.unreadable();
      for (PackageFile file : index.listing(watched)) {
        Progress.checkCanceled(monitor);
        DependencyTable.read(file.misc()).ifPresent(table -> extend(file, table, watched));
      }
    }
    for (NewEntry entry : changes.generated()) {
      if (!hasJoined(entry.tag())) {
        throw entry.refusal(
            "would never load: no dependency record of the game lists its source, "
                + entry.source()
                + (skipped == 0
                    ? ""
                    : " (" + Numbers.count(skipped, "dependency table") + " could not be read)"));
      }
    }
  }

  /** The new misc region of each package whose records grew. */
  SortedMap<Integer, TagData> regions() {
    return regions;
  }

  List<Receipt.DependencyEdit> edits() {
    return edits;
  }

  /** How many tables were left alone because they cannot be written back faithfully. */
  int skipped() {
    return skipped;
  }

  boolean hasJoined(Tag tag) {
    return joined.contains(tag);
  }

  private void extend(PackageFile file, DependencyTable table, Set<Tag> watched) {
    var additions = new TreeMap<Integer, Set<Tag>>();
    var records = new HashMap<Tag, List<Integer>>();
    table
        .listings(watched)
        .forEach(
            (record, listed) -> {
              SortedMap<Tag, Tag> sources =
                  joining(
                      listed,
                      tag ->
                          changes.game().find(tag).isPresent()
                              && records
                                  .computeIfAbsent(tag, table::recordsListing)
                                  .contains(record));
              if (!sources.isEmpty()) {
                additions.put(record, sources.keySet());
              }
              joined.addAll(sources.keySet());
              sources.forEach(
                  (added, source) ->
                      edits.add(
                          new Receipt.DependencyEdit(
                              file.name() + PackageFile.EXTENSION, record, source, added)));
            });
    if (additions.isEmpty()) {
      return;
    }
    if (file.isStartup()) {
      throw Refusal.in(
          file.path(),
          "a dependency record of this startup package would have to list "
              + edits.getLast().added()
              + " for "
              + edits.getLast().source()
              + ", and its records cannot be changed");
    }
    regions.put(file.header().packageId(), table.adding(additions));
  }

  private SortedMap<Tag, Tag> joining(List<Tag> listed, Predicate<Tag> isInRecord) {
    var joins = new Joins(isInRecord);
    for (Tag tag : listed) {
      joins.add(tag, generatedFrom.getOrDefault(tag, List.of()));
    }
    for (Tag tag : listed) {
      if (changes.edited().containsKey(tag)) {
        joins.add(tag, edges.ofEdited(tag));
      }
    }
    joins.drain(tag -> joins.add(tag, broughtBy(tag, isInRecord)));
    return joins.sources();
  }

  /** Beside its source, a generated entry finds whatever that source needs loaded already. */
  private List<Tag> broughtBy(Tag newcomer, Predicate<Tag> isInRecord) {
    var brought = new ArrayList<>(edges.ofNewcomer(newcomer));
    if (changes.created().get(newcomer) instanceof NewEntry entry
        && entry.isGenerated()
        && entry.source() instanceof Tag source
        && isInRecord.test(source)) {
      brought.removeAll(edges.dependencies().ofInstalled(source));
    }
    return brought;
  }
}
