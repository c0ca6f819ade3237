package org.dawnsmith.mods.internal.combining;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.mods.internal.combining.EntryRecipe.Kind;
import org.dawnsmith.mods.internal.combining.EntryRecipe.Site;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.EntryDamage;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.internal.files.PackageFile;

/**
 * Reads all of a mod's merge data, and holds it to the entries that it describes.
 *
 * @param stock what the mod's patches change
 * @param built that with the mod's packages over it
 * @param isMoved whether the loader has moved its packages, which changes bytes that no diff lists
 */
public record ModRecipes(Catalog stock, Catalog built, boolean isMoved) {
  /**
   * Empty unless each of the package files has merge data.
   *
   * @throws Refusal if any is damaged or does not fit
   */
  public Optional<Map<Tag, EntryRecipe>> read(List<Path> packages) {
    var recipes = new TreeMap<Tag, EntryRecipe>();
    var files = new HashMap<Tag, Path>();
    for (Path path : packages) {
      Optional<List<EntryRecipe>> listed = MergeFile.read(PackageFile.open(path));
      if (listed.isEmpty()) {
        return Optional.empty();
      }
      for (EntryRecipe recipe : listed.get()) {
        recipes.put(recipe.tag(), recipe);
        files.put(recipe.tag(), MergeFile.pathOf(path));
      }
    }
    check(recipes, files);
    return Optional.of(recipes);
  }

  /**
   * @param files the merge file of each entry
   */
  void check(Map<Tag, EntryRecipe> recipes, Map<Tag, Path> files) {
    var ops = new HashMap<ArrayName, ArrayOp>();
    recipes.values().forEach(recipe -> recipe.ops().forEach(op -> ops.put(op.name(), op)));
    var groupGrowth = new HashMap<Integer, Integer>();
    for (EntryRecipe recipe : recipes.values()) {
      try {
        checkBytes(recipe);
        checkSites(recipe, ops);
        for (ArrayOp op : recipe.ops()) {
          require(
              op.pairGroup() == 0
                  || groupGrowth.computeIfAbsent(op.pairGroup(), group -> op.added()) == op.added(),
              recipe,
              "it does not gain as many rows as the other tables of its pair group");
        }
      } catch (EntryDamage misfit) {
        throw MergeFile.unusable(
            files.get(recipe.tag()), "it does not fit the packages. " + misfit.getMessage());
      }
    }
  }

  private void checkBytes(EntryRecipe recipe) {
    Tag tag = recipe.tag();
    Optional<Entry> installed = stock.find(tag);
    require(
        installed.isEmpty() == (recipe.kind() == Kind.ADDED)
            && recipe.stockSize() == (installed.isEmpty() ? 0 : installed.get().size())
            && recipe.builtSize() == built.entry(tag).size(),
        recipe,
        "its sizes are not those of the installed entry and the mod's");
    if (recipe.kind() != Kind.TABLE) {
      return;
    }
    TagData before = stock.read(tag);
    TagData after = built.read(tag);
    require(
        before.sha256().equals(recipe.stockHash()),
        recipe,
        "it was built on other bytes than are installed");
    require(
        isMoved || Arrays.equals(restored(recipe, after), before.toArray()),
        recipe,
        "its diffs do not lead back to the installed bytes");
    if (recipe.hasOps()) {
      TableVersion.installed(before, recipe.ops()).requireKeys();
      TableVersion.built(after, recipe.ops()).requireKeys();
    }
  }

  private void checkSites(EntryRecipe recipe, Map<ArrayName, ArrayOp> ops) {
    if (recipe.sites().isEmpty()) {
      return;
    }
    TagData data = built.read(recipe.tag());
    for (Site site : recipe.sites()) {
      long row = site.valueIn(data);
      if (row < site.stockRows()
          || row >= site.builtRows()
          || ops.get(site.array()) instanceof ArrayOp op
              && (op.keys().isMap()
                  || op.stockRows() != site.stockRows()
                  || op.builtRows() != site.builtRows())) {
        throw data.malformed(site.offset(), "the site names no row that the mod appends");
      }
    }
  }

  private static byte[] restored(EntryRecipe recipe, TagData built) {
    byte[] bytes = built.bytes(0, recipe.stockSize());
    ByteBuffer diffs = recipe.diffs().duplicate().order(ByteOrder.LITTLE_ENDIAN);
    while (diffs.hasRemaining()) {
      diffs.get(bytes, diffs.getInt(), diffs.getInt());
    }
    return bytes;
  }

  private static void require(boolean holds, EntryRecipe recipe, String otherwise) {
    if (!holds) {
      throw new EntryDamage("Tag " + recipe.tag() + ": " + otherwise);
    }
  }
}
