package org.dawnsmith.mods.internal.remap;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.dawnsmith.compiler.internal.numbering.PackageIds;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.mods.internal.loader.ModPackages;
import org.dawnsmith.mods.internal.loader.PackageChecks;
import org.dawnsmith.mods.internal.remap.RefMap.Holds;
import org.dawnsmith.mods.internal.remap.RefMap.Site;
import org.dawnsmith.packages.BlockCodec;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.internal.files.BlockRecord;
import org.dawnsmith.packages.internal.files.PackageTables;
import org.dawnsmith.packages.internal.files.Placement;

/** Gives a mod's own packages other ids, in copies of the files that its map lists. */
public final class PackageMover {
  private static final Tag LOWEST_TAG = Tag.of(0, 0);

  private final Map<Integer, Integer> moves;
  private final Map<Path, PackageCopy> copies = new HashMap<>();

  /** By package id, and then by generation. */
  private final Map<Integer, NavigableMap<Integer, PackageCopy>> generations = new HashMap<>();

  private PackageMover(ModPackages packages, Map<Integer, Integer> moves) {
    this.moves = moves;
    for (Path path : packages.all()) {
      PackageChecks.requireName(path);
      var copy = new PackageCopy(path);
      copies.put(path, copy);
      generations
          .computeIfAbsent(copy.file.header().packageId(), id -> new TreeMap<>())
          .put(copy.file.header().patch(), copy);
    }
  }

  /**
   * @param moves the new id of each package that gets one
   * @param folder for the copies
   * @return the mod's files, with a copy in place of each that changed
   * @throws Refusal if a row does not fit the files
   */
  public static ModPackages move(
      ModPackages packages, RefMap map, Map<Integer, Integer> moves, Path folder) {
    var mover = new PackageMover(packages, moves);
    // A second row for one place must not move its value twice.
    map.sites().stream()
        .distinct()
        .filter(site -> site.holds() != Holds.RESERVED)
        .forEach(mover::rewrite);
    for (NavigableMap<Integer, PackageCopy> files : mover.generations.values()) {
      files.values().forEach(file -> files.values().forEach(file::follow));
    }
    return new ModPackages(
        mover.write(packages.newPackages(), folder.resolve(ModPackages.NEW_PACKAGES)),
        mover.write(packages.patches(), folder.resolve(ModPackages.PATCHES)));
  }

  private List<Path> write(List<Path> files, Path folder) {
    var written = new ArrayList<Path>();
    for (Path path : files) {
      PackageCopy copy = copies.get(path);
      int id = copy.file.header().packageId();
      written.add(copy.writeInto(folder, moves.getOrDefault(id, id)));
    }
    return written;
  }

  private void rewrite(Site site) {
    if (!(generations.get(site.packageId()) instanceof NavigableMap<Integer, PackageCopy> files)) {
      throw misfit(site, "is in a package that the mod does not ship");
    }
    switch (site.entry()) {
      case RefMap.MISC ->
          files.values().forEach(file -> rewrite(site, file.editMisc(), site.offset()));
      case RefMap.MERGE_DATA ->
          files
              .values()
              .forEach(
                  file ->
                      file.editMergeData().ifPresent(data -> rewrite(site, data, site.offset())));
      default -> rewriteInEntry(site, files);
    }
  }

  private void rewriteInEntry(Site site, NavigableMap<Integer, PackageCopy> files) {
    PackageTables tables = files.lastEntry().getValue().tables;
    if (site.entry() < 0 || site.entry() >= tables.entryCount()) {
      throw misfit(site, "is in an entry that the package does not have");
    }
    Placement placement = tables.placement(site.entry());
    long at = (long) placement.offset() + site.offset();
    int index = placement.block() + (int) (at / BlockCodec.BLOCK_SIZE);
    if (site.offset() < 0
        || (long) site.offset() + widthOf(site) > placement.size()
        || index >= tables.blockCount()) {
      throw misfit(site, "lies outside its entry");
    }
    BlockRecord block = tables.block(index);
    if (block.flags() != 0 || !(files.get(block.patch()) instanceof PackageCopy holder)) {
      throw misfit(site, "is not in a plain block of the mod's own");
    }
    rewrite(site, holder.editBlock(block), (int) (at % BlockCodec.BLOCK_SIZE));
  }

  private void rewrite(Site site, TagEditor bytes, int at) {
    TagData old = bytes.toData(Tag.NONE);
    if (!old.has(at, widthOf(site))) {
      throw misfit(site, "lies outside its block or region");
    }
    if (site.holds() == Holds.PACKAGE_ID) {
      bytes.put16(at, moves.getOrDefault(old.u16(at), old.u16(at)));
    } else if (old.tagAt(at).compareTo(LOWEST_TAG) < 0) {
      throw misfit(site, "holds no tag");
    } else if (moves.get(old.tagAt(at).packageId()) instanceof Integer id) {
      bytes.put(at, Tag.of(id, old.tagAt(at).index()));
    }
  }

  private static int widthOf(Site site) {
    return site.holds() == Holds.PACKAGE_ID ? 2 : 4;
  }

  private static Refusal misfit(Site site, String cause) {
    return new Refusal(
        "its "
            + RefMap.FILE_NAME
            + " does not fit its packages: the row for package "
            + PackageIds.text(site.packageId())
            + ", entry "
            + Numbers.hex(site.entry())
            + ", offset 0x"
            + Numbers.shortHex(site.offset())
            + " "
            + cause);
  }
}
