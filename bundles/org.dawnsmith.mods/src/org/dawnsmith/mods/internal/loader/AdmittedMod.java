package org.dawnsmith.mods.internal.loader;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.mods.internal.InstalledMod;
import org.dawnsmith.mods.internal.combining.CombinedTables;
import org.dawnsmith.mods.internal.combining.EntryRecipe;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.internal.files.PackageFile;

/**
 * A mod that loads.
 *
 * @param base the game with the earlier mods' own packages, which is what its patches change
 * @param packages as served, so after any move
 * @param newest the last generation of each package that it owns or patches, by id
 * @param recipes from its merge data; empty unless each of its files has some that is usable
 */
public record AdmittedMod(
    InstalledMod installed,
    Installation base,
    ModPackages packages,
    List<PackageFile> newest,
    List<ModManifest.Binding> bindings,
    Optional<Map<Tag, EntryRecipe>> recipes) {

  /**
   * How two versions of an entry become one, unless ops combine its rows. Both mods must allow the
   * same.
   */
  enum Joining {
    /** Each brings the 8-byte words that it changed. */
    BY_WORDS,
    /** The manifest lists what either lists. */
    UNITED,
    /** The later mod's counts. */
    WHOLE;

    Joining with(Joining other) {
      return this == other ? this : WHOLE;
    }
  }

  public String id() {
    return installed.details().id();
  }

  /** For an entry that it patches. */
  Joining joining(Tag tag) {
    EntryRecipe recipe = recipes.orElse(Map.of()).get(tag);
    return switch (recipe == null || recipe.hasOps() ? EntryRecipe.Kind.OPAQUE : recipe.kind()) {
      case TABLE -> Joining.BY_WORDS;
      case MANIFEST -> Joining.UNITED;
      case OPAQUE, ADDED -> Joining.WHOLE;
    };
  }

  /** Its version of an entry, naming its new rows by the indices that they have among all mods'. */
  TagData read(Tag tag, CombinedTables tables) {
    return tables.renumbered(id()).get(tag) instanceof TagData renumbered
        ? renumbered
        : installed.catalog().read(tag);
  }
}
