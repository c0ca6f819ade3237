package org.dawnsmith.mods.internal.loading;

import java.util.List;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.mods.internal.content.Changes;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.eclipse.core.runtime.IProgressMonitor;

/** What each entry brings along into a list: its native dependencies, and what it points at. */
record Edges(Changes changes, NativeDependencies dependencies, Pointers pointers) {
  /**
   * @throws Refusal if the project names a missing or wrong entry, itself or through others
   */
  static Edges of(Changes changes, IProgressMonitor monitor) {
    var edges = new Edges(changes, new NativeDependencies(changes), new Pointers(changes));
    var reached = new Joins(tag -> false);
    changes.edited().keySet().forEach(tag -> reached.add(tag, edges.dependencies.gainedBy(tag)));
    // Data that no header names never loads, and so can do no harm.
    changes.added().stream()
        .filter(entry -> !AssetFields.isDataOfAHeader(entry.entry()))
        .forEach(entry -> reached.add(entry.tag(), List.of(entry.tag())));
    reached.drain(
        tag -> {
          Progress.checkCanceled(monitor);
          if (!edges.isGenerated(tag)) {
            reached.add(tag, edges.nativeOfNewcomer(tag));
          }
        });
    return edges;
  }

  /** For an edited entry that the list held already. */
  List<Tag> ofEdited(Tag tag) {
    return withPointers(tag, dependencies.gainedBy(tag));
  }

  /** For an entry that is new to the list. */
  List<Tag> ofNewcomer(Tag tag) {
    return isInstalledRoot(tag) ? List.of() : withPointers(tag, dependencies.of(tag));
  }

  /** An installed root brings nothing, since it has a manifest of its own. */
  List<Tag> nativeOfNewcomer(Tag tag) {
    return isInstalledRoot(tag) ? List.of() : dependencies.of(tag);
  }

  boolean isGenerated(Tag tag) {
    return changes.find(tag).orElseThrow().origin() == Entry.Origin.GENERATED;
  }

  private boolean isInstalledRoot(Tag tag) {
    return changes.game().find(tag).filter(Entry::isRoot).isPresent();
  }

  private List<Tag> withPointers(Tag tag, List<Tag> needed) {
    return Stream.concat(needed.stream(), pointers.from(tag).stream()).toList();
  }
}
