package org.dawnsmith.mods.internal.loader;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.SettingType;
import org.dawnsmith.mods.internal.InstalledMod;
import org.dawnsmith.mods.internal.PlayerConfig;
import org.dawnsmith.mods.internal.combining.CombinedTables;
import org.dawnsmith.mods.internal.loader.AdmittedMod.Joining;
import org.dawnsmith.mods.internal.loading.ManifestTag;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;

/**
 * Lays the patched entries of mods over a game in load order, joining those that several change.
 */
public final class MergedEntries {
  private static final int WORD = 8;
  private static final int BUFFER_HEADER = 32;
  private static final int VERTICES = 4;

  private final Installation base;
  private final CombinedTables tables;
  private final Map<Tag, Version> versions = new HashMap<>();
  private final List<String> warnings = new ArrayList<>();
  private final Map<Tag, List<String>> newRows = new TreeMap<>();

  private record Version(String modId, Entry entry, TagData data, Joining joining) {}

  public MergedEntries(ModLoad load, PlayerConfig config) {
    base = load.base();
    tables = load.combineTables();
    load.mods().forEach(this::add);
    load.mods().forEach(mod -> bind(mod, config));
  }

  private void add(AdmittedMod mod) {
    Catalog own = mod.installed().catalog();
    for (Tag tag : mod.installed().tags()) {
      if (mod.base().find(tag).isPresent() || tables.renumbered(mod.id()).containsKey(tag)) {
        versions.merge(
            tag,
            new Version(mod.id(), own.entry(tag), mod.read(tag, tables), mod.joining(tag)),
            this::combine);
      } else if (own.entry(tag) instanceof Entry entry && isVertexHeader(entry)) {
        // Only a model that is known to be a mod's own is drawn with its vertex colours and holes.
        var added =
            new Entry(tag, entry.reference(), entry.typeInfo(), entry.size(), Entry.Origin.ADDED);
        versions.put(tag, new Version(mod.id(), added, own.read(tag), Joining.WHOLE));
      }
    }
  }

  private static boolean isVertexHeader(Entry entry) {
    return entry.type() == BUFFER_HEADER && entry.subtype() == VERTICES;
  }

  /** Writes the player's values into a mod's bound sites. */
  private void bind(AdmittedMod admitted, PlayerConfig config) {
    InstalledMod mod = admitted.installed();
    String id = admitted.id();
    for (ModManifest.Binding site : admitted.bindings()) {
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
          new Version(
              id, mod.catalog().entry(site.tag()), bytes.toData(site.tag()), Joining.WHOLE));
    }
  }

  public Catalog catalog() {
    return new OverlayCatalog(
        base,
        versions.values().stream()
            .map(version -> new OverlayCatalog.Item(version.entry, version.data))
            .toList());
  }

  public List<String> warnings() {
    return List.copyOf(warnings);
  }

  /** Where each mod's rows have landed in the tables that are combined. */
  public List<String> newRows() {
    return newRows.values().stream().flatMap(List::stream).toList();
  }

  private Version combine(Version earlier, Version later) {
    Tag tag = later.entry.tag();
    String replaces = later.modId + " replaces what " + earlier.modId + " made of tag " + tag;
    CombinedTables.Meeting meeting = tables.meeting(later.modId, tag).orElse(null);
    newRows.remove(tag);
    if (meeting instanceof CombinedTables.Joined joined) {
      newRows.put(tag, joined.newRows());
      return new Version(later.modId, later.entry, joined.data(), Joining.WHOLE);
    } else if (meeting instanceof CombinedTables.Replaced replaced) {
      warnings.add(replaces + ", as " + replaced.reason());
      return later;
    }
    Joining joining = earlier.joining.with(later.joining);
    if (joining == Joining.WHOLE) {
      warnings.add(replaces);
      return later;
    }
    try {
      TagData joined =
          joining == Joining.BY_WORDS
              ? byWords(base.read(tag), earlier.data, later.data)
              : new ManifestTag(earlier.data).adding(new ManifestTag(later.data).entries()).data();
      return new Version(later.modId, later.entry, joined, joining);
    } catch (Refusal noManifest) {
      warnings.add(replaces + ", as they cannot be united: " + noManifest.problem().message());
      return later;
    }
  }

  /** The earlier version, with each word in which the later differs from the stock. */
  static TagData byWords(TagData stock, TagData earlier, TagData later) {
    byte[] original = stock.toArray();
    byte[] changed = later.toArray();
    byte[] merged = earlier.toArray();
    for (int at = 0; at < original.length; at += WORD) {
      int end = Math.min(original.length, at + WORD);
      if (!Arrays.equals(original, at, end, changed, at, end)) {
        System.arraycopy(changed, at, merged, at, end - at);
      }
    }
    return TagData.wrap(stock.tag(), merged);
  }
}
