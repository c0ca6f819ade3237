package org.dawnsmith.testkit;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.dawnsmith.mods.Receipt;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;

/** A mod that {@link TestProject#build} has written. */
public final class TestBuild {
  private final Receipt receipt;
  private final Installation game;

  TestBuild(Receipt receipt, Installation installed) {
    this.receipt = receipt;
    game =
        installed.withPackages(receipt.packages().stream().map(Receipt.PackageInfo::path).toList());
  }

  /** The game with the mod, read back from the package files that the build wrote. */
  public Catalog tags() {
    return game;
  }

  /** The installed tags that the mod replaces, ascending. */
  public List<Tag> changedTags() {
    return receipt.contents().changedTags().stream().sorted().toList();
  }

  /** The entries that rules generated, by the ids that the rules gave them. */
  public Map<String, Tag> generatedTags() {
    return receipt.contents().generatedAssets().stream()
        .collect(Collectors.toUnmodifiableMap(Receipt.BuiltAsset::id, Receipt.BuiltAsset::tag));
  }

  /** What the rules noted, the built-in ones included, in the order that they ran. */
  public List<String> notes() {
    return receipt.contents().objectEditNotes();
  }

  /** The receipt's JSON file, which lies beside the packages. */
  public Path receipt() {
    return receipt.file();
  }
}
