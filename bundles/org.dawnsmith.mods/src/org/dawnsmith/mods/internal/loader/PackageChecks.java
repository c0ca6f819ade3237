package org.dawnsmith.mods.internal.loader;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.Asset;
import org.dawnsmith.packages.BlockCodec;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.internal.files.BlockRecord;
import org.dawnsmith.packages.internal.files.MiscRegion;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.files.PackageHeader;
import org.dawnsmith.packages.internal.files.PackageSet;
import org.dawnsmith.packages.internal.files.PackageTables;
import org.dawnsmith.packages.internal.files.Placement;

/** What the loader demands of a mod's package files. */
public final class PackageChecks {
  private static final int MAX_NAME_BYTES = 127;

  private PackageChecks() {}

  /** Refuses the first file of a build that the loader would. */
  public static void require(PackageSet game, List<Path> newPackages, List<Path> patches) {
    for (Path path : newPackages) {
      PackageFile file = checkNew(path);
      expect(
          game.current(file.header().packageId()).isEmpty(),
          file,
          "the game has a package with its id");
    }
    checkGenerations(newPackages);
    for (Path path : patches) {
      checkPatch(
          game.current(requireName(path).packageId())
              .orElseThrow(() -> refusal(path, "it patches a package that is not installed")),
          path);
    }
  }

  public static PackageName requireName(Path path) {
    return PackageName.of(path)
        .orElseThrow(() -> refusal(path, "its name is not w64_<family>_<id>_<patch>.pkg"));
  }

  /** Each of a mod's own packages needs every generation from 0, under one name. */
  static void checkGenerations(List<Path> newPackages) {
    List<PackageName> names = newPackages.stream().map(PackageChecks::requireName).toList();
    var firsts = new HashMap<Integer, PackageName>();
    for (Path path : newPackages) {
      PackageName name = requireName(path);
      if (!firsts
          .computeIfAbsent(name.packageId(), id -> name.withPatch(0))
          .equals(name.withPatch(0))) {
        throw refusal(path, "the mod has this package id under two names");
      } else if (name.patch() > 0 && !names.contains(name.withPatch(name.patch() - 1))) {
        throw refusal(path, "the generation before it is missing");
      }
    }
  }

  /**
   * Why a new entry cannot have that name, in words that follow the entry's label. A blank one is
   * no name.
   */
  public static Optional<String> faultOfName(String name) {
    return name.isBlank() || isLoadableName(name)
        ? Optional.empty()
        : Optional.of(
            "has a tag name of more than "
                + MAX_NAME_BYTES
                + " bytes, which the loader refuses; shorten it");
  }

  private static boolean isLoadableName(String name) {
    return !name.isEmpty() && name.getBytes(StandardCharsets.UTF_8).length <= MAX_NAME_BYTES;
  }

  private static PackageFile open(Path path) {
    PackageName name = requireName(path);
    PackageFile file = PackageFile.open(path);
    expect(
        file.header().packageId() == name.packageId() && file.header().patch() == name.patch(),
        file,
        "its header and its name disagree");
    expect(
        file.header().bytes().u16(2) == PackageHeader.PLATFORM, file, "it is for another platform");
    List<MiscRegion.NameRow> names = file.misc().names();
    expect(
        names.size() <= Tag.ENTRIES_PER_PACKAGE,
        file,
        "it has more than " + Tag.ENTRIES_PER_PACKAGE + " named tags");
    for (MiscRegion.NameRow row : names) {
      expect(
          isLoadableName(row.name()),
          file,
          "the name of tag " + row.tag() + " does not have 1 to " + MAX_NAME_BYTES + " bytes");
    }
    return file;
  }

  static PackageFile checkNew(Path path) {
    PackageFile file = open(path);
    expect(
        file.header().packageId() <= Asset.NativeEntry.LAST_PACKAGE, file, "its id is above 0CFF");
    expect(file.tables().entryCount() > 0, file, "it has no entries");
    return file;
  }

  static PackageFile checkPatch(PackageFile base, Path path) {
    PackageFile file = open(path);
    int patch = base.header().patch() + 1;
    expect(
        file.header().patch() == patch
            && base.fileNameOf(patch).equals(file.name() + PackageFile.EXTENSION),
        file,
        "it is not the generation after " + base.name() + "; build the mod again");
    PackageTables old = base.tables();
    PackageTables tables = file.tables();
    expect(
        file.header().layout() == 1 && tables.region().i64(8) == 1,
        file,
        "its tables are not of layout 1");
    expect(
        tables.entryCount() == old.entryCount(),
        file,
        "its entry count is not that of " + base.name());
    expect(
        tables.blockCount() >= old.blockCount(), file, "it has fewer blocks than " + base.name());
    for (int index = 0; index < tables.blockCount(); index++) {
      BlockRecord block = tables.block(index);
      if (index < old.blockCount()) {
        expect(
            Arrays.equals(bytes(block), bytes(old.block(index))),
            file,
            "block " + index + " is not that of " + base.name() + "; build the mod again");
      } else {
        expect(
            block.size() >= 1 && block.size() <= BlockCodec.BLOCK_SIZE && block.patch() == patch,
            file,
            "added block " + index + " has a wrong size or generation");
      }
    }
    for (int index : changedIndices(old, tables)) {
      Placement placement = tables.placement(index);
      long last =
          placement.block()
              + Math.max(0, placement.offset() + placement.size() - 1) / BlockCodec.BLOCK_SIZE;
      expect(
          last < (placement.block() < old.blockCount() ? old : tables).blockCount(),
          file,
          "entry " + index + " runs out of its blocks");
    }
    return file;
  }

  /** The entries whose record a patch changes. */
  public static int[] changedIndices(PackageTables base, PackageTables patch) {
    return IntStream.range(0, patch.entryCount())
        .filter(
            index ->
                !patch.entry(index).equals(base.entry(index))
                    || !patch.placement(index).equals(base.placement(index)))
        .toArray();
  }

  private static byte[] bytes(BlockRecord block) {
    return block.table().bytes(block.at(), BlockRecord.SIZE);
  }

  private static void expect(boolean holds, PackageFile file, String otherwise) {
    if (!holds) {
      throw refusal(file.path(), otherwise);
    }
  }

  private static Refusal refusal(Path file, String cause) {
    return Refusal.in(file, "the loader refuses this package: " + cause);
  }
}
