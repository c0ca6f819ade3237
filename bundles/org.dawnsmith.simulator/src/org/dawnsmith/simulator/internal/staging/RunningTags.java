package org.dawnsmith.simulator.internal.staging;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.mods.internal.InstalledMod;
import org.dawnsmith.mods.internal.LoadedMods;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.SceneChange;
import org.dawnsmith.simulator.internal.staging.TagResult.Outcome;
import org.dawnsmith.simulator.internal.world.RunningLevel;

/**
 * The tags of a running game. As in the real one, a file that came after the start gives only the
 * host's own data; any other tag changes by the ranges that an editor sends, or not at all.
 */
public final class RunningTags {
  private static final String REINSTALLED =
      "a mod has been installed again or removed since the game started";

  private final Installation installed;
  private final LoadedMods atStart;
  private final RunningLevel world;
  private final Predicate<Tag> isResident;
  private final Consumer<String> warnings;
  private final Map<Tag, List<TagPatch>> kept = new HashMap<>();
  private final List<Long> installTimes;

  /** By mod id, as at the start. A mod leaves when the game is sent a change of its entries. */
  private final Map<String, String> packageHashes = new HashMap<>();

  /** The copies in memory that differ from those of the start. */
  private final Map<Tag, TagData> loaded = new HashMap<>();

  /** Those of them that the level shows. */
  private final Map<Tag, TagData> shown = new HashMap<>();

  private final Map<Tag, TagData> hostData = new HashMap<>();
  private LoadedMods staged;
  private OptionalInt forcedRegion = OptionalInt.empty();

  /**
   * @param isResident whether the level loads a tag
   */
  public RunningTags(
      Installation installed,
      LoadedMods mods,
      RunningLevel world,
      Predicate<Tag> isResident,
      Consumer<String> warnings) {
    this.installed = installed;
    this.world = world;
    this.isResident = isResident;
    this.warnings = warnings;
    atStart = mods;
    staged = mods;
    installTimes = installTimesOf(mods);
    for (InstalledMod mod : mods.mods()) {
      mod.packagesHash().ifPresent(hash -> packageHashes.put(mod.details().id(), hash));
    }
  }

  public boolean hasLoaded(String modId) {
    return atStart.find(modId).isPresent();
  }

  /** Whether a mod has been installed again, with packages that this game may not have. */
  public boolean hasOldPackagesOf(String modId) {
    return atStart.find(modId).orElse(null) instanceof InstalledMod mod
        && mod.installTime() != installTimes.get(atStart.mods().indexOf(mod))
        && mod.packagesHash().filter(hash -> hash.equals(packageHashes.get(modId))).isEmpty();
  }

  /**
   * Reads the mods' packages again, and takes what it can of the entries.
   *
   * @param keepsRanges false to ignore them
   * @throws Refusal if other mods would load now, or one has been installed again
   */
  public List<TagResult> reload(String modId, List<TagPatch> entries, boolean keepsRanges) {
    if (isReinstalled()) {
      throw new Refusal(REINSTALLED);
    }
    LoadedMods now = LoadedMods.in(installed);
    if (!idsOf(now).equals(idsOf(atStart))) {
      throw new Refusal("the set of loaded mods would change");
    }
    staged = now;
    packageHashes.remove(modId);
    return entries.stream().map(entry -> take(entry, keepsRanges)).toList();
  }

  public TagResult residencyOf(Tag tag) {
    return isLoaded(tag)
        ? new TagResult(Outcome.RESIDENT, 0, TagPatch.crcOf(loadedCopy(tag).toArray()))
        : new TagResult(Outcome.NOT_RESIDENT, 0, 0);
  }

  /** Has every launch land where the player is. Answers whether the player is in a bubble. */
  public boolean forceCurrentBubble() {
    int region = world.regions().current();
    forcedRegion = region < 0 ? forcedRegion : OptionalInt.of(region);
    return region >= 0;
  }

  public OptionalInt forcedRegion() {
    return forcedRegion;
  }

  /**
   * Loads the patched tags anew: each with its patches, oldest first, up to one that does not fit.
   */
  public void loadAgain() {
    if (!kept.isEmpty() && isReinstalled()) {
      warnings.accept("Patches wait for a restart, as " + REINSTALLED);
      return;
    }
    for (Tag tag : kept.keySet()) {
      TagData data = atStart.catalog().read(tag);
      for (TagPatch patch : kept.get(tag)) {
        if (!(patch.appliedTo(data).orElse(null) instanceof TagData patched)) {
          break;
        }
        data = patched;
      }
      if (!data.equals(staged.catalog().read(tag))) {
        warnings.accept(
            "Tag " + tag + " loads with other bytes than its mod serves, until a restart");
      }
      loaded.put(tag, data);
      showOrWarn(data);
    }
  }

  private TagResult take(TagPatch entry, boolean keepsRanges) {
    Tag tag = entry.tag();
    if (staged.servedFiles().stream()
            .noneMatch(file -> file.header().packageId() == entry.packageId())
        || atStart.catalog().find(tag).isEmpty()) {
      return new TagResult(Outcome.REFUSED, 0, TagResult.TAG_MISSING);
    } else if (entry.classId() == Classes.SPAWN_SET) {
      rebuildSpawnSet(tag);
      return new TagResult(Outcome.APPLIED, TagResult.HOST_DATA, 0);
    } else if (!keepsRanges
        || entry.ranges().filter(List::isEmpty).isPresent()
        || !entry.preservesLayout()) {
      return new TagResult(Outcome.NEEDS_RESTART, TagResult.RESTART, 0);
    }
    List<TagPatch> earlier = kept.getOrDefault(tag, List.of());
    if (entry.ranges().isEmpty()
        || earlier.stream()
            .anyMatch(old -> old.classId() != entry.classId() || old.size() != entry.size())) {
      return new TagResult(Outcome.REFUSED, TagResult.RESTART, TagResult.PATCH_UNSUPPORTED);
    }
    kept.computeIfAbsent(tag, first -> new ArrayList<>()).add(entry);
    return entry.isPokeSafe() && isLoaded(tag)
        ? poke(entry)
        : new TagResult(Outcome.NEEDS_BUBBLE_RELOAD, TagResult.RESTART, 0);
  }

  private TagResult poke(TagPatch entry) {
    TagData old = loadedCopy(entry.tag());
    if (!atStart.catalog().isOfClass(entry.tag(), entry.classId())) {
      return new TagResult(Outcome.REFUSED, TagResult.IN_MEMORY, TagResult.CLASS_MISMATCH);
    } else if (!entry.fitsIn(old.length())) {
      return new TagResult(Outcome.REFUSED, TagResult.IN_MEMORY, TagResult.PATCH_UNSUPPORTED);
    }
    if (!(entry.appliedTo(old).orElse(null) instanceof TagData patched)) {
      return new TagResult(Outcome.GUARD_MISMATCH, TagResult.IN_MEMORY, 0);
    }
    loaded.put(entry.tag(), patched);
    if (entry.isForSpawns()) {
      return new TagResult(Outcome.NEXT_SPAWN, TagResult.AT_SPAWN, 0);
    }
    showOrWarn(patched);
    return new TagResult(Outcome.APPLIED, TagResult.IN_MEMORY, 0);
  }

  private void rebuildSpawnSet(Tag tag) {
    TagData data = staged.catalog().read(tag);
    hostData.put(tag, data);
    // A set that has gained or lost points does not fit the level's objects, so it gets its own.
    if (!show(data) || world.hasOwnSpawnPoints()) {
      var all = new HashMap<>(shown);
      all.putAll(hostData);
      world.useSpawnPointsOf(
          Scene.load(catalogWith(all), world.level().scene().spec(), Progress.none()));
    }
  }

  private void showOrWarn(TagData data) {
    if (!show(data)) {
      warnings.accept(
          "The simulated game has the new bytes of tag "
              + data.tag()
              + ", but draws them only after a restart");
    }
  }

  /** Answers whether the level still has the same objects with those bytes. */
  private boolean show(TagData data) {
    var next = new HashMap<>(shown);
    next.put(data.tag(), data);
    if (world.level().scene().update(catalogWith(next), List.of(data.tag()))
        instanceof SceneChange.Touched) {
      shown.put(data.tag(), data);
      return true;
    }
    return false;
  }

  private Catalog catalogWith(Map<Tag, TagData> changed) {
    Catalog start = atStart.catalog();
    return new OverlayCatalog(
        start,
        changed.values().stream()
            .map(data -> new OverlayCatalog.Item(start.entry(data.tag()), data))
            .toList());
  }

  private boolean isLoaded(Tag tag) {
    return atStart.catalog().find(tag).isPresent() && isResident.test(tag);
  }

  private TagData loadedCopy(Tag tag) {
    return loaded.get(tag) instanceof TagData patched ? patched : atStart.catalog().read(tag);
  }

  /** The files of the start are then gone. The real game allows no install while it runs. */
  private boolean isReinstalled() {
    return !installTimes.equals(installTimesOf(atStart));
  }

  private static List<Long> installTimesOf(LoadedMods mods) {
    return mods.mods().stream().map(InstalledMod::installTime).toList();
  }

  private static List<String> idsOf(LoadedMods mods) {
    return mods.mods().stream().map(mod -> mod.details().id()).toList();
  }
}
