package org.dawnsmith.model;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.dawnsmith.core.PersistentMap;
import org.dawnsmith.core.internal.Lazy;
import org.dawnsmith.model.internal.AssetGrouping;
import org.dawnsmith.packages.Tag;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Everything that a project's manifest says, immutable and in the order that is stored. The {@code
 * with} methods make changed copies and do not check the format's limits; saving does. A copy
 * shares what it does not change, so changing one edit, name or group costs O(log n).
 */
public final class Manifest {
  /** The highest version that is understood. */
  public static final int LATEST_VERSION = 7;

  private static final String ROW_NAME_PREFIX = "edit:";

  /** Final, so that the parts are safely published to every thread. */
  private final Parts parts;

  private final Lazy<SortedMap<String, ObjectGroup>> wholeGroups = new Lazy<>(this::joinGroups);

  private static final class Parts {
    String name = "";
    PersistentMap<Tag, Change> changes = PersistentMap.empty();
    List<Asset> assets = List.of();
    Map<Tag, Asset> assetsByTag = Map.of();
    Lazy<AssetGrouping> assetGrouping = new Lazy<>(() -> AssetGrouping.of(List.of()));
    Optional<ModDetails> mod = Optional.empty();
    PersistentMap<String, ObjectEdit> edits = PersistentMap.empty();
    List<ConfigBinding> bindings = List.of();
    PersistentMap<String, String> names = PersistentMap.empty();
    PersistentMap<String, ObjectGroup> groups = PersistentMap.empty();
    Supplement supplement = Supplement.EMPTY;
    LooseFiles looseFiles = LooseFiles.NONE;

    void putGroup(ObjectGroup group) {
      List<RowKey> newObjects = NewMembers.of(group);
      ObjectGroup stored = group.without(newObjects, List.of());
      // A group with nothing at all is kept, for the limits to refuse.
      groups =
          stored.isEmpty() && !group.isEmpty()
              ? groups.without(group.id())
              : groups.with(group.id(), stored);
      supplement = NewMembers.with(supplement, group, newObjects);
    }

    List<Object> all() {
      return List.of(
          name, changes, assets, mod, edits, bindings, names, groups, supplement, looseFiles);
    }
  }

  private Manifest(Parts from, Consumer<Parts> change) {
    var next = new Parts();
    next.name = from.name;
    next.changes = from.changes;
    next.assets = from.assets;
    next.assetsByTag = from.assetsByTag;
    next.assetGrouping = from.assetGrouping;
    next.mod = from.mod;
    next.edits = from.edits;
    next.bindings = from.bindings;
    next.names = from.names;
    next.groups = from.groups;
    next.supplement = from.supplement;
    next.looseFiles = from.looseFiles;
    change.accept(next);
    parts = next;
  }

  /** An empty project. */
  public static Manifest named(String name) {
    return new Manifest(new Parts(), next -> next.name = name);
  }

  /** The key under which {@link #names} holds the name of an editable row. */
  public static String nameKey(RowKey row) {
    return ROW_NAME_PREFIX + row;
  }

  /** The KEY in a key of {@link #names}; another editor's key as it is. */
  public static String namedBy(String nameKey) {
    return nameKey.startsWith(ROW_NAME_PREFIX)
        ? nameKey.substring(ROW_NAME_PREFIX.length())
        : nameKey;
  }

  /** The lowest version that holds everything in use, which is the one that is written. */
  public int version() {
    if (storedGroups().values().stream().anyMatch(group -> !group.parts().isEmpty())) {
      return 7;
    } else if (!storedGroups().isEmpty()) {
      return 6;
    } else if (!names().isEmpty()) {
      return 5;
    } else if (!bindings().isEmpty()) {
      return 4;
    } else if (assets().stream()
        .anyMatch(
            asset ->
                asset.entry() instanceof Asset.NativeEntry entry && !entry.aliases().isEmpty())) {
      return 3;
    }
    return edits().isEmpty() ? 1 : 2;
  }

  /** The project's name. */
  public String name() {
    return parts.name;
  }

  /** The byte deltas, by the installed tag that each changes. */
  public SortedMap<Tag, Change> changes() {
    return parts.changes;
  }

  /** The project's own assets, in stored order. */
  public List<Asset> assets() {
    return parts.assets;
  }

  /** The asset that is built as that tag. */
  public Optional<Asset> asset(Tag tag) {
    return Optional.ofNullable(parts.assetsByTag.get(tag));
  }

  /** The models, materials and textures among the assets, in stored order. */
  public List<AssetGroup> assetGroups() {
    return parts.assetGrouping.get().groups();
  }

  /** The group that has a part with that tag. */
  public Optional<AssetGroup> assetGroup(Tag tag) {
    return Optional.ofNullable(parts.assetGrouping.get().byTag().get(tag));
  }

  /** What the mod says about itself; without it a project builds, but cannot be installed. */
  public Optional<ModDetails> mod() {
    return parts.mod;
  }

  /** By {@link ObjectEdit#key}, which sorts as text. */
  public SortedMap<String, ObjectEdit> edits() {
    return parts.edits;
  }

  /** Those of the {@link #edits} whose row is in that tag. */
  public SortedMap<String, ObjectEdit> editsIn(Tag source) {
    // A key starts with its tag and a slash, which is the character before a zero.
    return edits().subMap(source + "/", source + "0");
  }

  /** The values in the game's data that follow the mod's settings. */
  public List<ConfigBinding> bindings() {
    return parts.bindings;
  }

  /** By {@link #nameKey}, or by a key of another editor's that is kept as it is. */
  public SortedMap<String, String> names() {
    return parts.names;
  }

  /** The name of a row, or of a new object, which its edit holds. */
  public Optional<String> nameOf(RowKey row) {
    if (row.isAddition()) {
      return edits().get(row.toString()) instanceof ObjectEdit edit
              && edit.name() instanceof String name
          ? Optional.of(name)
          : Optional.empty();
    }
    return Optional.ofNullable(names().get(nameKey(row)));
  }

  /** The edit that removes a row, if there is one. */
  public Optional<ObjectEdit> removalOf(RowKey row) {
    for (String key : EditKind.removalKeys(row)) {
      if (edits().get(key) instanceof ObjectEdit edit) {
        return Optional.of(edit);
      }
    }
    return Optional.empty();
  }

  /** By id. A group's new objects come after its other members, in the order of their KEYs. */
  public SortedMap<String, ObjectGroup> groups() {
    return wholeGroups.get();
  }

  /** The groups as Studio's manifest holds them: without new objects, which the supplement has. */
  public SortedMap<String, ObjectGroup> storedGroups() {
    return parts.groups;
  }

  private SortedMap<String, ObjectGroup> joinGroups() {
    return NewMembers.joinedTo(parts.groups, parts.edits, parts.supplement);
  }

  /** What the project keeps beside Studio's manifest. */
  public Supplement supplement() {
    return parts.supplement;
  }

  /**
   * The project's {@code .tft} files and their numbers, which the manifest's file does not list.
   */
  public LooseFiles looseFiles() {
    return parts.looseFiles;
  }

  /** By id, the lowest version of each plugin that the project needs. */
  public SortedMap<String, String> neededPlugins() {
    return supplement().items(Supplement.Section.PLUGINS);
  }

  /** Whether the project has this edit, and it leaves collision as it is. */
  public boolean collisionStays(String editKey) {
    return stayingCollision().containsKey(editKey) && edits().containsKey(editKey);
  }

  private SortedMap<String, String> stayingCollision() {
    return supplement().items(Supplement.Section.COLLISION);
  }

  /** The files that the manifest refers to, relative to the project folder. */
  public List<String> payloadPaths() {
    return Stream.concat(
            changes().values().stream().map(Change::deltaPath), assets().stream().map(Asset::path))
        .toList();
  }

  /** This manifest with another project name. */
  public Manifest withName(String name) {
    return new Manifest(parts, next -> next.name = name);
  }

  /** With these added, each in place of an earlier change of its tag. */
  public Manifest withChanges(Collection<Change> added) {
    return new Manifest(parts, next -> next.changes = parts.changes.withAll(added, Change::tag));
  }

  /** This manifest without the byte delta of a tag. */
  public Manifest withoutChange(Tag tag) {
    return new Manifest(parts, next -> next.changes = parts.changes.without(tag));
  }

  /** With exactly these assets. */
  public Manifest withAssets(List<Asset> assets) {
    List<Asset> copy = List.copyOf(assets);
    var byTag = new HashMap<Tag, Asset>();
    assets.forEach(asset -> asset.tag().ifPresent(tag -> byTag.putIfAbsent(tag, asset)));
    return new Manifest(
        parts,
        next -> {
          next.assets = copy;
          next.assetsByTag = byTag;
          next.assetGrouping = new Lazy<>(() -> AssetGrouping.of(copy));
        });
  }

  /** This manifest with other mod details, or with none. */
  public Manifest withMod(@Nullable ModDetails mod) {
    return new Manifest(
        parts, next -> next.mod = mod == null ? Optional.empty() : Optional.of(mod));
  }

  /**
   * With these added, each in place of an earlier edit of its key. The collision of a new one
   * follows, whatever a merge or another editor has left behind for its key.
   */
  public Manifest withEdits(Collection<ObjectEdit> added) {
    Manifest with =
        new Manifest(parts, next -> next.edits = parts.edits.withAll(added, ObjectEdit::key));
    return stayingCollision().isEmpty()
        ? with
        : with.withCollisionStaying(
            added.stream().map(ObjectEdit::key).filter(key -> !edits().containsKey(key)).toList(),
            false);
  }

  /** With the choice whether the collision of the edits that have these keys stays, or follows. */
  public Manifest withCollisionStaying(Collection<String> editKeys, boolean stays) {
    Supplement next = supplement();
    for (String key : editKeys) {
      next =
          stays
              ? next.with(Supplement.Section.COLLISION, key, Supplement.STAYS)
              : next.without(Supplement.Section.COLLISION, key);
    }
    return withSupplement(next);
  }

  /** This manifest without the edits that have these keys, and what the supplement says of them. */
  public Manifest withoutEdits(Collection<String> keys) {
    return new Manifest(parts, next -> keys.forEach(key -> next.edits = next.edits.without(key)))
        .withSupplement(NewMembers.without(supplement(), keys))
        .withCollisionStaying(keys, false);
  }

  /** With exactly these bindings. */
  public Manifest withBindings(List<ConfigBinding> bindings) {
    return new Manifest(parts, next -> next.bindings = List.copyOf(bindings));
  }

  /** With these names added, each in place of an earlier one of its key. */
  public Manifest withNames(Map<String, String> added) {
    return new Manifest(
        parts, next -> added.forEach((key, name) -> next.names = next.names.with(key, name)));
  }

  /** This manifest without the object name that is stored under a key. */
  public Manifest withoutName(String key) {
    return new Manifest(parts, next -> next.names = parts.names.without(key));
  }

  /** With these added, each in place of an earlier group of its id. */
  public Manifest withGroups(Collection<ObjectGroup> added) {
    return new Manifest(parts, next -> added.forEach(next::putGroup));
  }

  /** This manifest without the group that has an id. */
  public Manifest withoutGroup(String id) {
    return new Manifest(parts, next -> next.groups = parts.groups.without(id))
        .withSupplement(NewMembers.withoutGroup(supplement(), id));
  }

  /** This manifest with another supplement. */
  public Manifest withSupplement(Supplement supplement) {
    return new Manifest(parts, next -> next.supplement = supplement);
  }

  /** This manifest with other loose tags. Only the operations on loose tags save such a change. */
  public Manifest withLooseFiles(LooseFiles files) {
    return new Manifest(parts, next -> next.looseFiles = files);
  }

  /** Needing that version of a plugin, such as {@code 1.2.0}, in place of any other. */
  public Manifest withNeededPlugin(String id, String version) {
    return withSupplement(supplement().with(Supplement.Section.PLUGINS, id, version));
  }

  /** This manifest without its need for a plugin. */
  public Manifest withoutNeededPlugin(String id) {
    return withSupplement(supplement().without(Supplement.Section.PLUGINS, id));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other == this || other instanceof Manifest that && parts.all().equals(that.parts.all());
  }

  @Override
  public int hashCode() {
    return parts.all().hashCode();
  }

  @Override
  public String toString() {
    return "Manifest" + parts.all();
  }
}
