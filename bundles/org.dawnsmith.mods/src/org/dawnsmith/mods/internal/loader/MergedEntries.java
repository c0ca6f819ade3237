package org.dawnsmith.mods.internal.loader;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.SettingType;
import org.dawnsmith.mods.InstalledMod;
import org.dawnsmith.mods.PlayerConfig;
import org.dawnsmith.mods.internal.loading.ManifestTag;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;

/**
 * Lays mods over a game in load order. An entry that several change goes whole to the last, unless
 * they have merge data and keep its size; then each brings the 8-byte words that it changed.
 */
public final class MergedEntries {
  public static final int WORD = 8;

  private final Installation game;
  private final List<Path> newPackages = new ArrayList<>();
  private final Map<Tag, Version> versions = new HashMap<>();
  private final List<String> warnings = new ArrayList<>();

  private record Version(String modId, Entry entry, TagData data, boolean mergeable) {}

  public MergedEntries(Installation game) {
    this.game = game;
  }

  public void add(InstalledMod mod) {
    ModPackages packages = ModPackages.in(mod.folder());
    boolean hasMergeData = hasMergeData(packages);
    newPackages.addAll(packages.newPackages());
    for (Tag tag : mod.tags()) {
      game.find(tag)
          .ifPresent(
              stock -> {
                TagData data = mod.catalog().read(tag);
                versions.merge(
                    tag,
                    new Version(
                        mod.details().id(),
                        mod.catalog().entry(tag),
                        data,
                        hasMergeData && data.length() == stock.size()),
                    this::combine);
              });
    }
  }

  /** Writes the player's values into a mod's bound sites. */
  public void bind(InstalledMod mod, PlayerConfig config) {
    String id = mod.details().id();
    for (ModManifest.Binding site : ModManifest.in(mod.folder()).bindings()) {
      ModDetails.Setting setting = mod.details().setting(site.key()).orElseThrow();
      int bits = setting.type().bits(config.value(id, setting)).orElseThrow();
      TagEditor bytes =
          (versions.get(site.tag()) instanceof Version merged
                  ? merged.data
                  : mod.catalog().read(site.tag()))
              .edit();
      if (setting.type() == SettingType.BOOL) {
        bytes.put8(site.offset(), bits);
      } else {
        bytes.put32(site.offset(), bits);
      }
      versions.put(
          site.tag(),
          new Version(id, mod.catalog().entry(site.tag()), bytes.toData(site.tag()), false));
    }
  }

  public Catalog catalog() {
    return new OverlayCatalog(
        game.withPackages(newPackages),
        versions.values().stream()
            .map(version -> new OverlayCatalog.Item(version.entry, version.data))
            .toList());
  }

  public List<String> warnings() {
    return List.copyOf(warnings);
  }

  /**
   * Whether the entry is a root's manifest, of which the game's loader joins every mod's additions.
   */
  public static boolean isJoined(Entry entry) {
    return entry.reference() == ManifestTag.CLASS;
  }

  /** The loader ignores all of a mod's merge data if one package lacks it. */
  public static boolean hasMergeData(ModPackages packages) {
    return packages.all().stream().allMatch(MergedEntries::hasMergeData);
  }

  private static boolean hasMergeData(Path file) {
    String name = file.getFileName().toString();
    return Files.isRegularFile(
        file.resolveSibling(name.substring(0, name.lastIndexOf('.')) + ".merge"));
  }

  private Version combine(Version earlier, Version later) {
    Tag tag = later.entry.tag();
    if (!earlier.mergeable || !later.mergeable) {
      warnings.add(later.modId + " replaces what " + earlier.modId + " made of tag " + tag);
      return later;
    }
    byte[] stock = game.read(tag).toArray();
    byte[] changed = later.data.toArray();
    byte[] merged = earlier.data.toArray();
    for (int at = 0; at < stock.length; at += WORD) {
      int end = Math.min(stock.length, at + WORD);
      if (!Arrays.equals(stock, at, end, changed, at, end)) {
        System.arraycopy(changed, at, merged, at, end - at);
      }
    }
    return new Version(later.modId, later.entry, TagData.wrap(tag, merged), true);
  }
}
