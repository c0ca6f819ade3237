package org.dawnsmith.team.internal.merge;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.internal.Validators;
import org.dawnsmith.team.internal.merge.Item.Kind;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Merges two manifests with their common ancestor. It builds two results side by side, one for each
 * way of settling the conflicts; where they differ is what a person must decide.
 */
public final class ThreeWay {
  /** Items that one of the format's limits counts or checks together. */
  private static final List<Set<Kind>> SECTIONS =
      List.of(
          EnumSet.of(Kind.AUTHOR),
          EnumSet.of(Kind.MOD, Kind.DEPENDENCY, Kind.INCOMPATIBLE),
          EnumSet.of(Kind.SETTING, Kind.BINDING),
          EnumSet.of(Kind.GROUP, Kind.MEMBER),
          EnumSet.of(Kind.ASSET, Kind.BINDING),
          EnumSet.of(Kind.EDIT));

  private final ManifestItems base;
  private final ManifestItems ours;
  private final ManifestItems theirs;
  private final List<Item> items;
  private final AssetGroupItems assetGroups;

  /** Items that go whole from each side to its own result. */
  private final Set<Item> unmerged = new HashSet<>();

  private ThreeWay(
      ManifestItems base, ManifestItems ours, ManifestItems theirs, AssetGroupItems assetGroups) {
    this.assetGroups = assetGroups;
    this.base = base;
    this.ours = ours;
    this.theirs = theirs;
    items = Stream.of(Kind.values()).flatMap(this::ordered).toList();
  }

  /**
   * @param base null if both sides made the project. It has conflicts itself when Git has merged
   *     several ancestors into one
   */
  public static Merged merge(@Nullable Merged base, Manifest ours, Manifest theirs) {
    ManifestItems old = base == null ? new ManifestItems() : new ManifestItems(base.ours());
    List<Item> disputed =
        base == null ? List.of() : ManifestItems.differing(old, new ManifestItems(base.theirs()));
    var our = new ManifestItems(ours);
    var their = new ManifestItems(theirs);
    var unclear = new ArrayList<>(NewObjects.follow(old, our, their));
    unclear.addAll(NewObjects.follow(old, their, our));
    var assetGroups =
        new AssetGroupItems(
            base == null ? Stream.of(ours, theirs) : Stream.of(base.ours(), ours, theirs));
    Set<Item> contested = assetGroups.contested(old, our, their);
    unclear.addAll(contested);
    unclear.addAll(MovedAssets.follow(old, our, their, contested));
    unclear.addAll(MovedAssets.follow(old, their, our, contested));
    var merge = new ThreeWay(old, our, their, assetGroups);
    merge.unmerged.addAll(disputed);
    merge.unmerged.addAll(unclear);
    merge.unmerged.addAll(RivalEdits.between(old, our, their));
    merge.unmerged.addAll(GroupNames.renamedAndGone(old, our, their));
    return merge.withinLimits(hasModProblems(ours) || hasModProblems(theirs));
  }

  /** In our order, unless only they have changed the list. */
  private Stream<Item> ordered(Kind kind) {
    List<Item> our = ours.items(kind);
    List<Item> their = theirs.items(kind);
    return (our.equals(base.items(kind))
            ? Stream.concat(their.stream(), our.stream())
            : Stream.concat(our.stream(), their.stream()))
        .distinct();
  }

  /** Two changes that are valid alone may pass a limit together; then their section conflicts. */
  private Merged withinLimits(boolean modWasInvalid) {
    Merged result = consistent();
    long faults = faults(result, modWasInvalid);
    for (Set<Kind> section : SECTIONS) {
      if (faults == 0) {
        break;
      }
      Set<Item> before = Set.copyOf(unmerged);
      items.stream().filter(item -> section.contains(item.kind())).forEach(unmerged::add);
      Merged tried = consistent();
      long left = faults(tried, modWasInvalid);
      if (left < faults) {
        result = tried;
        faults = left;
      } else {
        unmerged.retainAll(before);
      }
    }
    return faults == 0 ? result : new Merged(ours.toManifest(), theirs.toManifest());
  }

  /** Takes ever more items whole from their side, until each result has all that it needs. */
  private Merged consistent() {
    Claims[] sources = {new Claims(ours), new Claims(theirs)};
    while (true) {
      ManifestItems ifOurs = result(Side.OURS);
      ManifestItems ifTheirs = result(Side.THEIRS);
      Set<String> broken = new Claims(ifOurs).broken(sources);
      broken.addAll(new Claims(ifTheirs).broken(sources));
      List<Item> involved =
          items.stream()
              .filter(
                  item ->
                      !broken.isEmpty()
                          && Stream.concat(
                                  Claims.of(item, ours.get(item)),
                                  Claims.of(item, theirs.get(item)))
                              .anyMatch(broken::contains))
              .toList();
      if (!unmerged.addAll(involved)) {
        var result = new Merged(ifOurs.toManifest(), ifTheirs.toManifest());
        List<Item> disputed = ManifestItems.differing(ifOurs, ifTheirs);
        if (!unmerged.addAll(assetGroups.wholeGroupsOf(disputed))
            && !holdGroups(result, disputed)) {
          return result;
        }
      }
    }
  }

  /**
   * A group whose place is in dispute goes whole, so that no choice parts a tree from its trunk.
   *
   * @return whether that holds back anything more
   */
  private boolean holdGroups(Merged result, List<Item> disputed) {
    if (disputed.isEmpty()) {
      return false;
    }
    var groups = new GroupItems(result, ours.toManifest(), theirs.toManifest());
    var contested = new HashSet<String>();
    disputed.forEach(item -> contested.addAll(groups.groupsOf(item)));
    boolean holdsMore = false;
    for (Item item : groups.items()) {
      // Boxes that one side has enlarged fit either side's shapes, and other groups may need them.
      boolean fitsBoth =
          groups.isCompound(item)
              && (base.get(item) == null || ours.get(item) != null && theirs.get(item) != null);
      if (!fitsBoth && !Collections.disjoint(contested, groups.groupsOf(item))) {
        holdsMore |= unmerged.add(item);
      }
    }
    return holdsMore;
  }

  private ManifestItems result(Side preferred) {
    ManifestItems result = ManifestItems.spelledAs(ours, theirs);
    for (Item item : items) {
      if (unmerged.contains(item)) {
        result.set(item, preferred.of(ours, theirs).get(item));
      } else if (ours.agrees(theirs, item) || theirs.agrees(base, item)) {
        result.set(item, ours.get(item));
      } else if (ours.agrees(base, item)) {
        result.set(item, theirs.get(item));
      } else {
        result.set(
            item, Versions.merge(base.get(item), ours.get(item), theirs.get(item), preferred));
      }
    }
    return result;
  }

  private static long faults(Merged result, boolean modWasInvalid) {
    return Stream.of(result.ours(), result.theirs())
        .distinct()
        .flatMap(
            manifest ->
                Stream.concat(
                    Validators.check(manifest).stream(),
                    manifest.mod().filter(mod -> !modWasInvalid).stream()
                        .flatMap(mod -> mod.problems().stream())))
        .filter(Problem::isError)
        .count();
  }

  private static boolean hasModProblems(Manifest manifest) {
    return manifest.mod().filter(mod -> !mod.problems().isEmpty()).isPresent();
  }
}
