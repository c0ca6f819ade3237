package org.dawnsmith.ui.map.internal.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dawnsmith.editing.operations.Groups;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectGroup;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.ui.internal.document.MapSelection;

/** Widens what is picked to whole groups, apart from the one that the user has gone inside. */
final class GroupPicking {
  private final Scene scene;
  private final Supplier<Manifest> manifest;
  private final IntPredicate pickable;
  private String entered = "";

  /**
   * @param pickable the objects that show and are not locked
   */
  GroupPicking(Scene scene, Supplier<Manifest> manifest, IntPredicate pickable) {
    this.scene = scene;
    this.manifest = manifest;
    this.pickable = pickable.and(object -> !scene.isRemoved(object));
  }

  /** The group that clicks are inside. */
  Optional<ObjectGroup> inside() {
    return Optional.ofNullable(manifest.get().groups().get(entered));
  }

  /** Goes inside the group of what was picked, and answers whether that is a change. */
  boolean enter(MapSelection picked) {
    String before = entered;
    entered = groupsOf(picked).stream().map(ObjectGroup::id).findFirst().orElse("");
    return !entered.isEmpty() && !entered.equals(before);
  }

  /** Leaves the group once nothing of it is selected. */
  void follow(MapSelection selection) {
    if (!entered.isEmpty()
        && groupsOf(selection).stream().noneMatch(group -> group.id().equals(entered))) {
      entered = "";
    }
  }

  MapSelection widened(MapSelection picked) {
    var objects = new ArrayList<Integer>();
    var parts = new ArrayList<PartKey>();
    List<Integer> chosen = picked.objects().stream().filter(pickable::test).toList();
    for (ObjectGroup group : groupsOf(new MapSelection(chosen, picked.parts()))) {
      if (!group.id().equals(entered)) {
        MapSelection whole = pickableOf(group);
        objects.addAll(whole.objects());
        parts.addAll(whole.parts());
      }
    }
    // A row that shows in several places is taken where it was picked.
    Set<Optional<RowKey>> keys = chosen.stream().map(scene::key).collect(Collectors.toSet());
    objects.removeIf(object -> keys.contains(scene.key(object)));
    objects.addAll(chosen);
    parts.addAll(picked.parts());
    return new MapSelection(objects, parts);
  }

  /** The group that is exactly a selection. */
  Optional<ObjectGroup> wholeGroup(MapSelection selection) {
    List<ObjectGroup> groups = selection.isHuge() ? List.of() : groupsOf(selection);
    return groups.stream()
        .findFirst()
        .filter(
            group ->
                groups.size() == 1
                    && Set.copyOf(pickableOf(group).members(scene).keys())
                        .equals(Set.copyOf(selection.members(scene).keys())));
  }

  /**
   * What can move together: no holder, nothing that a chosen object holds, no trigger or collision.
   */
  MapSelection all() {
    return inside()
        .map(this::pickableOf)
        .orElseGet(
            () -> {
              IntPredicate taken =
                  object ->
                      object != Scene.NONE
                          && scene.editable(object) == object
                          && pickable.test(object)
                          && switch (scene.kind(object)) {
                            case HOLDER, TRIGGER, COLLISION, TERRAIN, WATER, SKY, PLANT -> false;
                            default -> true;
                          };
              return MapSelection.of(
                  IntStream.range(0, scene.size())
                      .filter(object -> taken.test(object) && !taken.test(scene.parent(object)))
                      .toArray());
            });
  }

  private MapSelection pickableOf(ObjectGroup group) {
    MapSelection all = MapSelection.of(Members.of(group), scene);
    return new MapSelection(
        all.objects().stream().filter(pickable::test).toList(),
        all.parts().stream().filter(part -> scene.find(part.placement()).length > 0).toList());
  }

  private List<ObjectGroup> groupsOf(MapSelection selection) {
    return manifest.get().groups().isEmpty()
        ? List.of()
        : Groups.holding(manifest.get(), selection.members(scene));
  }
}
