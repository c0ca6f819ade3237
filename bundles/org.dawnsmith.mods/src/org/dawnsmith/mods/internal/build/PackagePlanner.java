package org.dawnsmith.mods.internal.build;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.mods.internal.content.Changes;
import org.dawnsmith.mods.internal.content.NewEntry;
import org.dawnsmith.mods.internal.loader.PackageChecks;
import org.dawnsmith.mods.internal.loading.LoadPlan;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.files.PackageSet;
import org.dawnsmith.packages.internal.files.PackageTables;
import org.dawnsmith.packages.internal.writing.NewPackage;
import org.dawnsmith.packages.internal.writing.PackagePatch;
import org.eclipse.core.runtime.IProgressMonitor;

/** Lays a mod's entries out in package files, in the order in which they are written. */
final class PackagePlanner {
  private static final String FAMILY = "sunrise";

  private final LoadPlan load;
  private final Changes changes;
  private final PackageSet installed;
  private final List<PlannedPackage> packages = new ArrayList<>();
  private final SortedSet<String> predecessors = new TreeSet<>();

  PackagePlanner(LoadPlan load, IProgressMonitor monitor) {
    this.load = load;
    changes = load.changes();
    installed = changes.game().packages();
    Map<Integer, List<TagData>> edited =
        changes.edited().values().stream()
            .collect(Collectors.groupingBy(data -> data.tag().packageId()));
    Stream.concat(edited.keySet().stream(), load.miscRegions().keySet().stream())
        .distinct()
        .map(id -> installed.current(id).orElseThrow())
        .sorted(Comparator.comparing(source -> source.path().toString()))
        .forEach(
            source -> {
              Progress.checkCanceled(monitor);
              packages.add(
                  source.isStartup()
                      ? replacement(source)
                      : patch(source, edited.getOrDefault(source.header().packageId(), List.of())));
            });
    Set<Integer> ofLoose =
        changes.added().stream()
            .filter(NewEntry::isLoose)
            .map(entry -> entry.tag().packageId())
            .collect(Collectors.toSet());
    Map<Boolean, List<NewEntry>> added =
        changes.added().stream()
            .collect(Collectors.partitioningBy(entry -> ofLoose.contains(entry.tag().packageId())));
    for (List<NewEntry> entries : List.of(added.get(false), changes.generated(), added.get(true))) {
      entries.stream()
          .collect(
              Collectors.groupingBy(
                  entry -> entry.tag().packageId(), TreeMap::new, Collectors.toList()))
          .forEach(
              (id, own) -> {
                Progress.checkCanceled(monitor);
                packages.add(newPackage(id, own));
              });
    }
  }

  List<PlannedPackage> packages() {
    return packages;
  }

  /** The names of the installed files that the patches inherit blocks from. */
  List<String> predecessors() {
    return List.copyOf(predecessors);
  }

  private PlannedPackage patch(PackageFile source, List<TagData> entries) {
    installed.requireOriginal(source);
    PackageTables tables = source.tables();
    IntStream.range(0, tables.blockCount())
        .map(index -> tables.block(index).patch())
        .distinct()
        .forEach(
            patch ->
                predecessors.add(
                    installed.generation(source, patch).path().getFileName().toString()));
    TagData misc =
        load.miscRegions().getOrDefault(source.header().packageId(), source.misc().bytes());
    return new PlannedPackage(
        PlannedPackage.Kind.PATCH, PackagePatch.of(source, entries, misc), entries);
  }

  private PlannedPackage replacement(PackageFile source) {
    List<TagData> entries =
        changes.game().entries(source.header().packageId()).stream()
            .map(entry -> changes.read(entry.tag()))
            .toList();
    return new PlannedPackage(
        PlannedPackage.Kind.REPLACEMENT, PackagePatch.replacement(source, entries), entries);
  }

  private PlannedPackage newPackage(int id, List<NewEntry> entries) {
    var contents = new NewPackage(FAMILY, id, installed.template());
    for (NewEntry entry : entries) {
      PackageChecks.faultOfName(entry.name())
          .ifPresent(
              fault -> {
                throw entry.refusal(fault);
              });
      contents
          .add(entry.entry().reference(), entry.entry().typeInfo(), entry.data())
          .name(entry.tag(), entry.name());
      entry.aliases().forEach(alias -> contents.key(alias, entry.tag()));
      Optional.ofNullable(load.rootPairs().get(entry.tag()))
          .ifPresent(manifest -> contents.rootPair(entry.tag(), manifest));
    }
    return new PlannedPackage(
        PlannedPackage.Kind.NEW, contents.build(), entries.stream().map(NewEntry::data).toList());
  }
}
