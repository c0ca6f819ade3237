package org.dawnsmith.model.internal;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.AssetGroup;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.Classes;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The groups among a manifest's assets.
 *
 * @param groups in the stored order of their heads
 * @param byTag by the tag of each part
 */
public record AssetGrouping(List<AssetGroup> groups, Map<Tag, AssetGroup> byTag) {
  private static final int TEXTURE_HEADER = 32;

  private record Stem(int packageId, String name) {}

  public static AssetGrouping of(List<Asset> assets) {
    var isTaken = new BitSet();
    var groups = new TreeMap<Integer, AssetGroup>();
    for (AssetGroup.Kind kind : AssetGroup.Kind.values()) {
      var heads = new HashMap<Stem, TreeSet<Integer>>();
      for (int at = isTaken.nextClearBit(0);
          at < assets.size();
          at = isTaken.nextClearBit(at + 1)) {
        Asset asset = assets.get(at);
        if (asset.entry() instanceof Asset.NativeEntry entry && isHead(asset.name(), entry, kind)) {
          heads
              .computeIfAbsent(new Stem(entry.packageId(), stemOf(asset)), stem -> new TreeSet<>())
              .add(at);
        }
      }
      var parts = new HashMap<Integer, List<Asset>>();
      for (int at = isTaken.nextClearBit(0);
          at < assets.size();
          at = isTaken.nextClearBit(at + 1)) {
        if (headOf(assets.get(at), at, kind, heads) instanceof Integer head) {
          parts.computeIfAbsent(head, first -> new ArrayList<>()).add(assets.get(at));
          isTaken.set(at);
        }
      }
      parts.forEach(
          (at, own) ->
              groups.put(at, new AssetGroup(kind, stemOf(assets.get(at)), assets.get(at), own)));
    }
    var byTag = new HashMap<Tag, AssetGroup>();
    groups.values().forEach(group -> group.tags().forEach(tag -> byTag.putIfAbsent(tag, group)));
    return new AssetGrouping(List.copyOf(groups.values()), byTag);
  }

  private static boolean isHead(String name, Asset.NativeEntry entry, AssetGroup.Kind kind) {
    return name.endsWith("." + kind.word())
        && switch (kind) {
          case MODEL -> entry.reference() == Classes.STATIC_MESH;
          case MATERIAL -> entry.reference() == Classes.MATERIAL;
          case TEXTURE -> AssetLinks.typeOf(entry) == TEXTURE_HEADER;
        };
  }

  /**
   * The longest name wins. Studio lets two groups have one name, and stores each after its head.
   */
  private static @Nullable Integer headOf(
      Asset asset, int at, AssetGroup.Kind kind, Map<Stem, TreeSet<Integer>> heads) {
    String name = asset.name();
    if (asset.entry() instanceof Asset.NativeEntry entry) {
      for (int dot = name.lastIndexOf('.'); dot >= 0; dot = name.lastIndexOf('.', dot - 1)) {
        String role = name.substring(dot + 1);
        if (heads.get(new Stem(entry.packageId(), name.substring(0, dot)))
                instanceof TreeSet<Integer> named
            && kind.hasRole(role)) {
          return Objects.requireNonNullElse(named.floor(at), named.first());
        }
      }
    }
    return null;
  }

  private static String stemOf(Asset head) {
    return head.name().substring(0, head.name().lastIndexOf('.'));
  }
}
