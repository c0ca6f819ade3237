package org.dawnsmith.mods.internal.loader;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.compiler.internal.numbering.PackageIds;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.mods.internal.InstalledMod;
import org.dawnsmith.mods.internal.RefusedMod.Reason;
import org.dawnsmith.mods.internal.combining.EntryRecipe;
import org.dawnsmith.mods.internal.combining.ModRecipes;
import org.dawnsmith.mods.internal.install.ModsFolder;
import org.dawnsmith.mods.internal.remap.PackageMover;
import org.dawnsmith.mods.internal.remap.RefMap;
import org.dawnsmith.mods.internal.remap.SavedMoves;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.internal.files.PackageFile;

/**
 * Takes mods one by one, and checks each one's packages against the game and the mods before it.
 * The steps run in the loader's order, as the first that fails gives the reason.
 */
final class Admission {
  private static final int MAX_PATH = 255;

  final List<AdmittedMod> mods = new ArrayList<>();
  final List<TakenId> takenIds = new ArrayList<>();
  final List<String> warnings = new ArrayList<>();

  private final Path movedFiles;
  private final Map<Integer, String> owners = new HashMap<>();
  private final Map<Integer, Patcher> patchers = new HashMap<>();
  private final SortedMap<Tag, String> binders = new TreeMap<>();
  private SavedMoves savedMoves = SavedMoves.NONE;

  /** The game, and the admitted mods' own packages. Patches never change it. */
  private Installation base;

  private int packageFiles;

  private record Patcher(String modId, boolean hasChain) {}

  /**
   * @param movedFiles a folder for the copies that moves make
   */
  Admission(Installation game, Path movedFiles) {
    base = game;
    this.movedFiles = movedFiles;
    try {
      savedMoves = SavedMoves.in(game.files());
    } catch (Refusal damaged) {
      warnings.add(damaged.problem().message());
    }
  }

  Installation base() {
    return base;
  }

  /** A rejected mod holds no package id and blocks no later patch. */
  void admit(Candidate mod) {
    ModPackages shipped = Rejection.as(Reason.FOLDER_PATH, mod.source().packages());
    ModPackages packages = moved(mod, shipped);
    for (Path path : packages.newPackages()) {
      Rejection.check(Reason.PACKAGE_INVALID, () -> PackageChecks.checkNew(path));
      checkFree(mod, packages, PackageChecks.requireName(path).packageId());
      checkPath(mod, ModPackages.NEW_PACKAGES, path);
    }
    Rejection.check(
        Reason.PACKAGE_INVALID, () -> PackageChecks.checkGenerations(packages.newPackages()));
    var tags = new TreeSet<Tag>();
    SortedMap<Integer, List<Path>> chains =
        Rejection.as(Reason.PATCH_INVALID, () -> chainsOf(packages));
    chains.forEach((id, links) -> checkChain(mod, id, links, tags));
    Installation modded = packages.all().isEmpty() ? base : base.withPackages(packages.all());
    // A damaged entry must refuse its mod now, and not stop the game later.
    Rejection.check(Reason.PATCH_INVALID, () -> tags.forEach(modded::read));
    for (int id : packages.newIds()) {
      modded.entries(id).stream()
          .filter(entry -> entry.typeInfo() != 0 || entry.size() != 0)
          .forEach(entry -> tags.add(entry.tag()));
    }
    var installed =
        new InstalledMod(
            mod.source().folder(), mod.details(), modded, Collections.unmodifiableSortedSet(tags));
    checkBindings(mod, installed);
    if (packageFiles + packages.all().size() > ModLoad.MAX_PACKAGE_FILES) {
      throw new Rejection(
          Reason.CAPACITY,
          "the mods would have over " + ModLoad.MAX_PACKAGE_FILES + " package files");
    }
    List<PackageFile> newest =
        Stream.concat(packages.newIds().stream(), chains.keySet().stream())
            .sorted()
            .map(id -> modded.packages().current(id).orElseThrow())
            .toList();
    mods.add(
        new AdmittedMod(
            installed,
            base,
            packages,
            newest,
            mod.manifest().bindings(),
            recipes(mod, new ModRecipes(base, modded, !packages.equals(shipped)), packages)));
    packageFiles += packages.all().size();
    packages.newIds().forEach(id -> owners.put(id, mod.id()));
    chains.forEach((id, links) -> patchers.put(id, new Patcher(mod.id(), links.size() > 1)));
    mod.manifest().bindings().forEach(binding -> binders.put(binding.tag(), mod.id()));
    base = packages.newPackages().isEmpty() ? base : base.withPackages(packages.newPackages());
  }

  /** A mod that cannot move goes on as it is. */
  private ModPackages moved(Candidate mod, ModPackages packages) {
    SortedSet<Integer> own = packages.newIds();
    List<Integer> clashing = own.stream().filter(id -> base.packageName(id).isPresent()).toList();
    if (clashing.isEmpty() && savedMoves.of(mod.id(), own).isEmpty()) {
      return packages;
    }
    RefMap map;
    try {
      map = mod.usableMap(own);
    } catch (Refusal explainedByTheConflict) {
      clashing.forEach(id -> takenIds.add(taken(id, mod, Optional.empty())));
      return packages;
    }
    SortedMap<Integer, Integer> moves =
        Rejection.as(
            Reason.CAPACITY, () -> savedMoves.choose(mod.id(), own, Set.copyOf(base.packageIds())));
    if (moves.isEmpty()) {
      return packages;
    }
    ModPackages result =
        Rejection.as(
            Reason.PACKAGE_INVALID,
            () -> PackageMover.move(packages, map, moves, movedFiles.resolve(mod.id())));
    clashing.forEach(id -> takenIds.add(taken(id, mod, Optional.ofNullable(moves.get(id)))));
    moves.forEach(
        (from, to) ->
            warnings.add(
                "package_remapped: package "
                    + PackageIds.text(from)
                    + " of "
                    + mod.id()
                    + " is moved to "
                    + PackageIds.text(to)));
    return result;
  }

  private TakenId taken(int id, Candidate mod, Optional<Integer> movedTo) {
    return new TakenId(id, Optional.ofNullable(owners.get(id)), mod.id(), movedTo);
  }

  private void checkFree(Candidate mod, ModPackages packages, int id) {
    if (base.packageName(id).isEmpty()) {
      return;
    }
    String conflict =
        owners.getOrDefault(id, "the game") + " has package " + PackageIds.text(id) + " already";
    try {
      mod.usableMap(packages.newIds());
    } catch (Refusal unmovable) {
      conflict += ", and this mod cannot be moved to another id: " + unmovable.problem().message();
    }
    throw new Rejection(Reason.PACKAGE_CONFLICT, conflict);
  }

  private void checkPath(Candidate mod, String subfolder, Path file) {
    GameFiles game = base.files();
    Path inMod =
        Path.of(
            mod.source().folder().getFileName().toString(),
            subfolder,
            file.getFileName().toString());
    Path inGame = game.folder().relativize(new ModsFolder(game).path().resolve(inMod));
    if (inGame.toString().length() > MAX_PATH) {
      throw new Rejection(
          Reason.FOLDER_PATH, inGame + " has more than " + MAX_PATH + " characters");
    }
  }

  /** The patches of each package, by generation. */
  private static SortedMap<Integer, List<Path>> chainsOf(ModPackages packages) {
    return packages.patches().stream()
        .sorted(Comparator.comparingInt(path -> PackageChecks.requireName(path).patch()))
        .collect(
            Collectors.groupingBy(
                path -> PackageChecks.requireName(path).packageId(),
                TreeMap::new,
                Collectors.toList()));
  }

  /** Adds the entries that any link changes. */
  private void checkChain(Candidate mod, int id, List<Path> links, Set<Tag> changed) {
    String patches = links.getFirst().getFileName() + " patches package " + PackageIds.text(id);
    PackageFile previous =
        base.packages()
            .current(id)
            .orElseThrow(
                () ->
                    new Rejection(
                        Reason.PATCH_TARGET,
                        patches + ", which neither the game nor an earlier mod has"));
    if (patchers.get(id) instanceof Patcher rival && (rival.hasChain || links.size() > 1)) {
      throw new Rejection(
          Reason.PATCH_INVALID,
          patches
              + ", as "
              + rival.modId
              + " does, and "
              + (rival.hasChain ? rival.modId : mod.id())
              + " has a chain of several generations of it, which cannot be merged; install that mod afresh");
    }
    for (Path path : links) {
      PackageFile before = previous;
      previous = Rejection.as(Reason.PATCH_INVALID, () -> PackageChecks.checkPatch(before, path));
      checkPath(mod, ModPackages.PATCHES, path);
      for (int index : PackageChecks.changedIndices(before.tables(), previous.tables())) {
        changed.add(Tag.of(id, index));
      }
    }
  }

  private void checkBindings(Candidate mod, InstalledMod installed) {
    if (mod.source().hasPackages()) {
      Rejection.check(
          Reason.PACKAGE_INVALID,
          () -> mod.manifest().bindings().forEach(site -> site.requireIn(installed)));
    }
    binders.forEach(
        (tag, binder) -> {
          if (installed.tags().contains(tag)) {
            throw new Rejection(
                Reason.ASSET_OVERRIDE, "it replaces tag " + tag + ", which " + binder + " binds");
          }
        });
  }

  private Optional<Map<Tag, EntryRecipe>> recipes(
      Candidate mod, ModRecipes reader, ModPackages packages) {
    try {
      return reader.read(packages.all());
    } catch (Refusal unusable) {
      warnings.add(
          "the merge data of " + mod.id() + " is ignored: " + unusable.problem().message());
      return Optional.empty();
    }
  }
}
