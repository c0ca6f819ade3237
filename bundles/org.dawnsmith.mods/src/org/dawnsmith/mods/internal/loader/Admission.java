package org.dawnsmith.mods.internal.loader;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.mods.InstalledMod;
import org.dawnsmith.mods.RefusedMod.Reason;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.internal.files.PackageFile;

/** Checks each mod's packages against the game and the mods that loaded before it. */
public final class Admission {
  private final Installation game;
  private final List<InstalledMod> mods = new ArrayList<>();
  private final Map<Integer, String> packageOwners = new HashMap<>();
  private final SortedMap<Tag, String> binders = new TreeMap<>();
  private int packageFiles;

  public Admission(Installation game) {
    this.game = game;
    game.packageIds().forEach(id -> packageOwners.put(id, "the game"));
  }

  public List<InstalledMod> mods() {
    return List.copyOf(mods);
  }

  /** For {@link LoadOrder#load}. A rejected mod leaves nothing behind. */
  public void admit(Path folder) {
    ModPackages packages = Rejection.as(Reason.FOLDER_PATH, () -> ModPackages.in(folder));
    checkNames(packages);
    Rejection.as(
        Reason.PACKAGE_INVALID,
        () -> {
          PackageChecks.require(game.packages(), packages.newPackages(), List.of());
          return packages;
        });
    checkTargets(packages.patches());
    InstalledMod mod = Rejection.as(Reason.PATCH_INVALID, () -> readWhole(folder));
    binders.forEach(
        (tag, binder) -> {
          if (mod.tags().contains(tag)) {
            throw new Rejection(
                Reason.ASSET_OVERRIDE, "it replaces tag " + tag + ", which " + binder + " binds");
          }
        });
    String id = mod.details().id();
    mods.add(mod);
    packageFiles += packages.all().size();
    packages.newIds().forEach(packageId -> packageOwners.put(packageId, id));
    ModManifest.in(folder).bindings().forEach(binding -> binders.put(binding.tag(), id));
  }

  /** Reads the patched entries too, so that a damaged one refuses its mod and not the game. */
  private InstalledMod readWhole(Path folder) {
    InstalledMod mod = InstalledMod.read(game, folder);
    mod.tags().stream().filter(tag -> game.find(tag).isPresent()).forEach(mod.catalog()::read);
    return mod;
  }

  private void checkNames(ModPackages packages) {
    for (Path file : packages.all()) {
      if (!StandardCharsets.US_ASCII.newEncoder().canEncode(file.getFileName().toString())) {
        throw new Rejection(Reason.FOLDER_PATH, file + " is not an ASCII name");
      }
    }
    if (packageFiles + packages.all().size() > Neighbours.MAX_PACKAGE_FILES) {
      throw new Rejection(
          Reason.CAPACITY,
          "the mods would have over " + Neighbours.MAX_PACKAGE_FILES + " package files");
    }
    for (int id : packages.newIds()) {
      if (packageOwners.get(id) instanceof String owner) {
        throw new Rejection(
            Reason.PACKAGE_CONFLICT,
            owner + " has package " + Numbers.hex(id).substring(4) + " already");
      }
    }
  }

  private void checkTargets(List<Path> patches) {
    var patched = new HashSet<Integer>();
    for (Path file : patches) {
      int id =
          Rejection.as(Reason.PATCH_INVALID, () -> PackageFile.open(file)).header().packageId();
      if (game.packageName(id).isEmpty()) {
        throw new Rejection(Reason.PATCH_TARGET, file + " patches a package that is not installed");
      }
      if (!patched.add(id)) {
        throw new Rejection(
            Reason.PATCH_INVALID, file + " is the mod's second patch of its package");
      }
    }
  }
}
