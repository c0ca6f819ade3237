package org.dawnsmith.mods.internal.loading;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.mods.Receipt;
import org.dawnsmith.mods.internal.content.Changes;
import org.dawnsmith.mods.internal.content.NewEntry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * A mod's changes, with all that the game needs in order to load its new entries.
 *
 * @param changes the project's, and the manifests that the build made or extended
 * @param rootPairs the manifest of each added root
 * @param miscRegions by package id, for the packages whose dependency records grew
 */
public record LoadPlan(
    Changes changes,
    SortedMap<Tag, Tag> rootPairs,
    SortedMap<Integer, TagData> miscRegions,
    Receipt.Loading report) {
  /**
   * @throws Refusal if the project names a missing or wrong entry, or a list cannot be extended
   */
  public static LoadPlan of(Changes project, IProgressMonitor monitor) {
    Edges edges = Edges.of(project, monitor);
    var roots = new RootManifests(edges);
    var manifests = new InstalledManifests(edges, monitor);
    Changes all = project.creating(roots.made()).editing(manifests.rewritten());
    var records = new DependencyRecords(edges, monitor);
    List<NewEntry> inNoRecord =
        project.added().stream().filter(entry -> !records.hasJoined(entry.tag())).toList();
    var report =
        new Receipt.Loading(
            records.edits(),
            records.skipped(),
            inNoRecord.stream()
                .map(entry -> new Receipt.UnlistedAsset(entry.id(), entry.tag()))
                .toList(),
            manifests.edits(),
            roots.report());
    return new LoadPlan(all, roots.pairs(), records.regions(), report);
  }

  /**
   * The added assets that need a list, and are in no record and in no manifest that the mod ships.
   */
  public List<NewEntry> unloaded() {
    var listed = new HashSet<Tag>();
    Stream.concat(rootPairs.values().stream(), extendedManifests().stream())
        .forEach(tag -> listed.addAll(new ManifestTag(changes.read(tag)).entries()));
    return report.addedAssetsInNoRecord().stream()
        .map(Receipt.UnlistedAsset::tag)
        .filter(tag -> !listed.contains(tag))
        .map(changes.created()::get)
        .filter(entry -> NativeDependencies.canBeListed(entry.entry()))
        .toList();
  }

  /** The installed manifests that only the build changed. */
  public Set<Tag> extendedManifests() {
    return report.manifestEdits().stream()
        .map(Receipt.ManifestEdit::manifest)
        .collect(Collectors.toSet());
  }
}
