package org.dawnsmith.team.internal.resolve;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.team.internal.merge.Conflict;
import org.dawnsmith.team.internal.merge.Item;
import org.dawnsmith.team.internal.merge.Item.Kind;
import org.dawnsmith.team.internal.merge.ManifestItems;
import org.dawnsmith.team.internal.merge.MovedAssets;
import org.dawnsmith.team.internal.merge.Side;

/**
 * Settles a conflict between two new assets that took the same entry, by giving one the next.
 *
 * @param forced names or ids of assets to renumber whatever refers to them
 */
record Renumbering(Workspace workspace, Optional<Manifest> ancestor, Set<String> forced) {
  /**
   * Gives both sides both assets.
   *
   * @return what was done; empty if the conflict is not of this kind
   * @throws Refusal with what refers to the entry
   */
  Optional<String> settle(Conflict conflict, ManifestItems ours, ManifestItems theirs) {
    List<Asset> our = newAssets(conflict, ours);
    List<Asset> their = newAssets(conflict, theirs);
    boolean onlyAdds =
        conflict.items().stream()
            .allMatch(item -> ours.get(item) == null || theirs.get(item) == null);
    if (!onlyAdds
        || our.size() != 1
        || their.size() != 1
        || !(our.getFirst().entry() instanceof Asset.NativeEntry ourEntry
            && their.getFirst().entry() instanceof Asset.NativeEntry theirEntry)) {
      return Optional.empty();
    } else if (!Collections.disjoint(ourEntry.aliases(), new HashSet<>(theirEntry.aliases()))) {
      throw new Refusal("both assets have the same alias, which only one can keep");
    }
    Side side = isForced(our.getFirst()) && !isForced(their.getFirst()) ? Side.OURS : Side.THEIRS;
    Asset asset = side.of(our, their).getFirst();
    Tag old = ourEntry.tag();
    List<String> referrers =
        isForced(asset) ? List.of() : new Referrers(workspace, old).in(ours, theirs);
    if (!referrers.isEmpty()) {
      throw new Refusal(
          "neither asset was renumbered, because "
              + String.join("; ", referrers)
              + ". To keep both, run \"dawnsmith resolve --renumber NAME\" and correct the bytes and scripts that mean that one");
    }
    Tag next = nextFree(old.packageId(), ours, theirs);
    ManifestItems moving = side.of(ours, theirs);
    for (Item item : conflict.items()) {
      Object value =
          moving.get(item) instanceof Object own
              ? MovedAssets.retargeted(own, old, next)
              : side.of(theirs, ours).get(item);
      // The other side may bind the same site of its own asset.
      Item place = MovedAssets.placeOf(item, value);
      moving.set(item, null);
      ours.set(place, value);
      theirs.set(place, value);
    }
    return Optional.of(
        "Renumbered the asset " + Texts.quote(asset.name()) + " from " + old + " to " + next);
  }

  boolean isForced(Asset asset) {
    return forced.contains(asset.id()) || forced.contains(asset.name());
  }

  private List<Asset> newAssets(Conflict conflict, ManifestItems side) {
    return conflict.items().stream()
        .filter(item -> item.kind() == Kind.ASSET && side.get(item) != null)
        .map(side::get)
        .map(Asset.class::cast)
        .filter(
            asset ->
                ancestor.stream()
                    .flatMap(old -> old.assets().stream())
                    .noneMatch(old -> old.id().equals(asset.id())))
        .toList();
  }

  private static Tag nextFree(int packageId, ManifestItems ours, ManifestItems theirs) {
    int index =
        Stream.of(ours, theirs)
            .flatMap(facts -> facts.all(Kind.ASSET, Asset.class).stream())
            .flatMap(asset -> asset.tag().stream())
            .filter(tag -> tag.packageId() == packageId)
            .mapToInt(tag -> tag.index() + 1)
            .max()
            .orElseThrow();
    if (index >= Tag.ENTRIES_PER_PACKAGE) {
      throw new Refusal("their package has no entry left for either asset");
    }
    return Tag.of(packageId, index);
  }
}
