package org.dawnsmith.mods;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.ConfigBinding;
import org.dawnsmith.model.Fingerprint;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.SettingType;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.mods.internal.install.ModsFolder;
import org.dawnsmith.mods.internal.loader.ModManifest;
import org.dawnsmith.mods.internal.loader.ModPackages;
import org.dawnsmith.mods.internal.loader.PackageChecks;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.internal.files.PackageFile;

/**
 * A mod in a game's {@code mods} folder, as the loader sees it when it is the only one.
 *
 * @param catalog the game with the mod's packages over it
 * @param tags the entries that the mod replaces or adds
 */
public record InstalledMod(Path folder, ModDetails details, Catalog catalog, SortedSet<Tag> tags) {
  /** The folders that the loader looks into, in its order. */
  public static List<Path> folders(GameFiles game) {
    return new ModsFolder(game).mods();
  }

  /**
   * @throws Refusal if the mod is not installed, or the loader would refuse it
   */
  public static InstalledMod read(Installation game, String id) {
    return read(game, new ModsFolder(game.files()).installed(id));
  }

  /**
   * @throws Refusal if the loader would refuse the mod in that folder
   */
  public static InstalledMod read(Installation game, Path folder) {
    ModManifest manifest = ModManifest.in(folder).strict();
    ModPackages packages = ModPackages.in(folder);
    PackageChecks.require(game.packages(), packages.newPackages(), packages.patches());
    Installation modded = game.withPackages(packages.all());
    var tags = new TreeSet<Tag>();
    packages
        .newIds()
        .forEach(
            id ->
                modded.entries(id).stream()
                    .filter(entry -> entry.typeInfo() != 0 || entry.size() != 0)
                    .forEach(entry -> tags.add(entry.tag())));
    for (Path path : packages.patches()) {
      PackageFile patch = PackageFile.open(path);
      int id = patch.header().packageId();
      IntStream.of(
              PackageChecks.changedIndices(
                  game.packages().current(id).orElseThrow().tables(), patch.tables()))
          .forEach(index -> tags.add(Tag.of(id, index)));
    }
    var mod =
        new InstalledMod(
            folder, manifest.details(), modded, Collections.unmodifiableSortedSet(tags));
    manifest.bindings().forEach(mod::check);
    return mod;
  }

  private void check(ModManifest.Binding binding) {
    Path file = folder.resolve(ModManifest.FILE_NAME);
    if (details.setting(binding.key()).isEmpty()) {
      throw Refusal.in(
          file, "it binds " + Texts.quote(binding.key()) + ", which is not one of its settings");
    }
    int width = details.setting(binding.key()).orElseThrow().type() == SettingType.BOOL ? 1 : 4;
    if (!tags.contains(binding.tag())
        || !catalog.read(binding.tag()).has(binding.offset(), width)
        || !Fingerprint.of(catalog.read(binding.tag(), ConfigBinding.RESOURCE_CLASS))
            .equals(binding.resource())) {
      throw Refusal.in(
          file,
          "the mod does not ship tag "
              + binding.tag()
              + " as the binding of "
              + Texts.quote(binding.key())
              + " describes it");
    }
  }
}
