package org.dawnsmith.mods.internal.build;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.dawnsmith.compiler.BoundSite;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.compiler.GeneratedEntry;
import org.dawnsmith.compiler.internal.numbering.PackageIds;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.PluginNeeds;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.loadcheck.internal.ListChecker;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.AssetGroup;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.Values;
import org.dawnsmith.mods.Receipt;
import org.dawnsmith.mods.internal.content.Changes;
import org.dawnsmith.mods.internal.content.NewEntry;
import org.dawnsmith.mods.internal.loader.LanguagePatches;
import org.dawnsmith.mods.internal.loading.LoadPlan;
import org.dawnsmith.mods.internal.merge.MergeData;
import org.dawnsmith.mods.internal.merge.MergePlanner;
import org.dawnsmith.mods.internal.remap.OwnReferences;
import org.dawnsmith.mods.internal.remap.RefMap;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.files.PackageHeader;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/** A whole build in memory, with the verdict on the bytes that it would write. */
public final class BuildPlan {
  private final Manifest manifest;
  private final CompileResult result;
  private final SortedMap<String, String> plugins;
  private final OwnReferences ownReferences;
  private final LoadPlan load;
  private final BuiltLooseTags loose;
  private final PackagePlanner layout;
  private final Map<Integer, MergeData> mergeData = new HashMap<>();
  private final List<String> notes = new ArrayList<>();
  private final List<Problem> warnings = new ArrayList<>();
  private final List<Problem> errors = new ArrayList<>();

  /**
   * @param result of a build compile that had no problems
   */
  public BuildPlan(ProjectState project, CompileResult result, IProgressMonitor monitor) {
    manifest = project.manifest();
    plugins = new PluginNeeds(project).takingPart();
    this.result = result;
    SubMonitor progress = SubMonitor.convert(monitor, "Planning packages", 4);
    loose = new BuiltLooseTags(project);
    load = LoadPlan.of(changesOf(project.game()), progress.split(1));
    layout = new PackagePlanner(load, progress.split(1));
    var merging = new MergePlanner(load.changes(), load.extendedManifests());
    for (PlannedPackage planned : packages()) {
      PackageHeader header = planned.image().header();
      if (planned.kind() != PlannedPackage.Kind.REPLACEMENT) {
        mergeData.put(header.packageId(), merging.plan(header, planned.tags(), this::isRenumbered));
      }
    }
    notes.addAll(result.notes());
    errors.addAll(merging.errors());
    warnings.addAll(merging.warnings());
    warnings.addAll(LanguagePatches.warnings(changes(), load.miscRegions().keySet()));
    warnOfUnloaded(
        load.unloaded().stream()
            .filter(entry -> !ListChecker.isAskedForByTag(entry.entry()))
            .toList());
    for (Problem problem : checkBuiltBytes(progress.split(2))) {
      (problem.isError() ? errors : warnings).add(problem);
    }
    copiedDestination().map(Problem::asWarning).ifPresent(warnings::add);
    ownReferences = new OwnReferences(changes(), boundSites(), loose::referencesOf);
    ownReferences.note().ifPresent(notes::add);
  }

  public Changes changes() {
    return load.changes();
  }

  /** Why the planned files would not load. A plan that has any must not be written. */
  public List<Problem> errors() {
    return errors;
  }

  public List<Problem> warnings() {
    return warnings;
  }

  public void warn(Problem warning) {
    warnings.add(warning);
  }

  /**
   * Why the result cannot be installed as a mod: one cause for each startup package that it
   * changes.
   */
  public List<Problem> startupChanges() {
    return packages().stream()
        .filter(planned -> planned.kind() == PlannedPackage.Kind.REPLACEMENT)
        .map(
            planned -> {
              Tag tag = planned.tags().stream().filter(changes()::ships).findFirst().orElseThrow();
              return Problem.error(
                      "it is in the startup package "
                          + planned.image().fileName()
                          + ", which the game opens before any mod. The project can be built, but not installed or packaged until that change is reverted")
                  .about(tag.toString());
            })
        .toList();
  }

  /** Why the result cannot be installed as a mod, if it holds a destination of its own. */
  public Optional<Problem> copiedDestination() {
    return loose.copiedDestination();
  }

  /** The ids of the mod's own packages. */
  public SortedSet<Integer> newPackageIds() {
    return changes().created().keySet().stream()
        .map(Tag::packageId)
        .collect(Collectors.toCollection(TreeSet::new));
  }

  public int packageCount() {
    return packages().size();
  }

  public List<BoundSite> boundSites() {
    return result.boundSites();
  }

  /** Empty if a move to other package ids would break the mod. */
  Optional<RefMap> refMap(List<PackageFile> files) {
    return ownReferences.map(PackageIds.identityOf(manifest), files);
  }

  List<PlannedPackage> packages() {
    return layout.packages();
  }

  Optional<MergeData> mergeData(PlannedPackage planned) {
    return Optional.ofNullable(mergeData.get(planned.image().header().packageId()));
  }

  Receipt receipt(Path folder, List<Receipt.PackageInfo> written, List<Receipt.Sidecar> sidecars) {
    Map<Integer, Path> files =
        written.stream()
            .collect(Collectors.toMap(Receipt.PackageInfo::packageId, Receipt.PackageInfo::path));
    var contents =
        new Receipt.Contents(
            List.copyOf(changes().edited().keySet()),
            built(changes().added().stream().filter(entry -> !entry.isLoose()).toList(), files),
            built(changes().generated(), files),
            boundSites(),
            manifest.edits().values().stream()
                .map(
                    edit ->
                        new Receipt.BuiltEdit(
                            edit.key(),
                            edit.name(),
                            describe(edit),
                            List.copyOf(result.tagsOf(edit))))
                .toList(),
            List.copyOf(notes),
            manifest.assets().stream().filter(asset -> asset.kind() == Asset.Kind.SOURCE).toList(),
            built(changes().added().stream().filter(NewEntry::isLoose).toList(), files));
    List<String> replaced =
        packages().stream()
            .filter(planned -> planned.kind() == PlannedPackage.Kind.REPLACEMENT)
            .map(planned -> planned.image().fileName())
            .toList();
    return new Receipt(
        folder,
        manifest.name(),
        written,
        contents,
        load.report(),
        layout.predecessors(),
        replaced,
        sidecars,
        plugins,
        List.copyOf(warnings));
  }

  /** A group's head speaks for its parts, and a shape is needed only where a placement is solid. */
  private void warnOfUnloaded(List<NewEntry> entries) {
    String cause =
        "is in no dependency record or root manifest, so the game loads it only if something asks for its tag";
    Set<Tag> unloaded = entries.stream().map(NewEntry::tag).collect(Collectors.toSet());
    for (NewEntry entry : entries) {
      if (!(manifest.assetGroup(entry.tag()).orElse(null) instanceof AssetGroup group)
          || group.tag().equals(entry.tag())
          || !unloaded.contains(group.tag()) && !group.shape().equals(Optional.of(entry.tag()))) {
        warnings.add(entry.refusal(cause).problem().asWarning());
      }
    }
  }

  private List<Problem> checkBuiltBytes(IProgressMonitor monitor) {
    var sources = new TreeMap<Tag, Tag>();
    for (NewEntry entry : changes().created().values()) {
      if (entry.source() instanceof Tag source) {
        sources.put(entry.tag(), source);
      }
    }
    List<PackageFile> files = packages().stream().map(planned -> planned.image().asFile()).toList();
    return files.isEmpty()
        ? List.of()
        : BuiltBytesCheck.of(changes().game(), files, sources, monitor);
  }

  private Changes changesOf(Installation game) {
    Catalog catalog = result.catalog();
    var created = new ArrayList<>(loose.entries(catalog));
    for (Asset asset : manifest.assets()) {
      if (asset.entry() instanceof Asset.NativeEntry entry) {
        Tag base = asset.base() instanceof Asset.Base derived ? derived.tag() : null;
        created.add(
            new NewEntry(
                asset.id(),
                asset.name(),
                catalog.entry(entry.tag()),
                catalog.read(entry.tag()),
                entry.name() instanceof String name ? name : "",
                entry.aliases(),
                base));
      }
    }
    for (GeneratedEntry entry : result.generated()) {
      Tag tag = entry.tag();
      created.add(
          new NewEntry(
              entry.id(),
              entry.name(),
              catalog.entry(tag),
              catalog.read(tag),
              catalog.name(tag).orElse(""),
              List.of(),
              entry.source()));
    }
    return Changes.of(game, manifest.changes().values(), result.baseline().catalog())
        .editing(
            result.written().stream()
                .filter(tag -> game.find(tag).isPresent())
                .map(catalog::read)
                .toList())
        .creating(created);
  }

  private static List<Receipt.BuiltAsset> built(List<NewEntry> entries, Map<Integer, Path> files) {
    return entries.stream()
        .filter(entry -> !entry.id().isEmpty())
        .map(
            entry ->
                new Receipt.BuiltAsset(
                    entry.isLoose() ? entry.label() : entry.id(),
                    entry.tag(),
                    Objects.requireNonNull(files.get(entry.tag().packageId()))))
        .toList();
  }

  private static String describe(ObjectEdit edit) {
    Values values = edit.values();
    var parts = new ArrayList<String>();
    String wording = edit.declaration().map(kind -> kind.wording(edit)).orElse(edit.kind());
    if (!wording.isEmpty()) {
      parts.add(wording);
    }
    if (values.position() instanceof Vec3 position) {
      parts.add("position " + Numbers.rounded(position));
    }
    if (values.rotation() != null) {
      parts.add("rotation");
    }
    if (values.scale() instanceof Float scale) {
      parts.add("scale " + Numbers.rounded(scale, 4));
    }
    if (values.bounds() != null) {
      parts.add("bounds");
    }
    return String.join(", ", parts);
  }

  /** Whether a rule has added, dropped or moved rows of a tag. */
  private boolean isRenumbered(Tag tag) {
    return result.catalog().find(tag).isPresent()
        && !result.keyedCatalog().read(tag).equals(result.catalog().read(tag));
  }
}
