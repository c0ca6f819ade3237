package org.dawnsmith.rules.internal.tomes;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.BubbleScope;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.DamagedTags;
import org.dawnsmith.packages.world.IdMap;
import org.dawnsmith.packages.world.InstanceTable;
import org.dawnsmith.packages.world.MapTree;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.packages.world.StaticOwner;
import org.dawnsmith.rules.internal.maps.Holdings;
import org.dawnsmith.rules.internal.maps.Obstacles;

/** A tome, the bubbles that use it, and the instances that have moved in those. */
record AffectedTome(Tag tag, SortedSet<Tag> bubbles, Map<Instance, MovedInstance> moved) {
  /**
   * The tomes that the edits concern, ascending.
   *
   * @throws Refusal about an edit, if a damaged tag may hide one of its tomes
   */
  static Collection<AffectedTome> by(List<ObjectEdit> edits, RuleContext context) {
    var search = new Search(context);
    // Placements first, so that a row's own edit takes their place.
    edits.stream().filter(Holdings::isOfPlacement).forEach(search::addPlacement);
    edits.stream()
        .filter(edit -> !Holdings.isOfPlacement(edit))
        .collect(
            Collectors.groupingBy(
                edit -> edit.target().source(), TreeMap::new, Collectors.toList()))
        .forEach(search::addTable);
    return search.tomes.values();
  }

  List<ObjectEdit> edits() {
    return moved.values().stream().map(MovedInstance::edit).distinct().toList();
  }

  /** Differs for any two that differ, so that it can name a cached result. */
  String digest() {
    MessageDigest digest = Sha256.newDigest();
    digest.update((tag + " " + bubbles).getBytes(StandardCharsets.UTF_8));
    moved.forEach(
        (instance, move) -> {
          digest.update((move.edit().key() + "\n").getBytes(StandardCharsets.UTF_8));
          digest.update(
              new TagEditor(16 + 2 * TagData.POSE_SIZE)
                  .put(0, instance.list())
                  .put32(4, instance.placementOffset())
                  .put(8, instance.table())
                  .put32(12, instance.row())
                  .put(16, move.from())
                  .put(16 + TagData.POSE_SIZE, move.to())
                  .toArray());
        });
    return Sha256.finish(digest);
  }

  private static final class Search {
    private final RuleContext context;
    private final Map<Tag, List<Tag>> tomesByBubble = new HashMap<>();
    private final SortedMap<Tag, AffectedTome> tomes = new TreeMap<>();

    Search(RuleContext context) {
      this.context = context;
    }

    void addPlacement(ObjectEdit edit) {
      Catalog installed = context.installed();
      PlacementRow placement = Holdings.rowOf(edit, installed);
      Obstacles.run(
          edit,
          () -> {
            for (Tag table : Holdings.tables(placement, installed)) {
              List<MovedInstance> moved =
                  IntStream.range(0, InstanceTable.read(installed, table).rows().count())
                      .mapToObj(row -> MovedInstance.of(edit, placement, table, row, context))
                      .filter(MovedInstance::hasMoved)
                      .toList();
              if (!moved.isEmpty()) {
                addList(placement.source().tag(), moved);
              }
            }
          });
    }

    /** Only installed placements count: no tome was baked with one that the project adds. */
    void addTable(Tag table, List<ObjectEdit> edits) {
      Catalog installed = context.installed();
      requirePlacements(table, edits);
      for (PlacementRow placement : InstanceTable.read(installed, table).placements(installed)) {
        context.checkCanceled();
        List<MovedInstance> moved =
            edits.stream()
                .map(
                    edit ->
                        MovedInstance.of(edit, placement, table, edit.target().index(), context))
                .filter(MovedInstance::hasMoved)
                .toList();
        if (!moved.isEmpty()) {
          Obstacles.run(moved.getFirst().edit(), () -> addList(placement.source().tag(), moved));
        }
      }
    }

    /** A table that seems to be placed nowhere may be placed by a damaged tag of its package. */
    private void requirePlacements(Tag table, List<ObjectEdit> edits) {
      Catalog installed = context.installed();
      List<StaticOwner> owners = StaticOwner.of(installed, table);
      Optional<Tag> damaged = Optional.empty();
      if (owners.isEmpty()) {
        damaged = DamagedTags.beside(installed, table, Classes.STATIC_OWNER);
      } else if (owners.stream().anyMatch(owner -> owner.placements(installed).isEmpty())) {
        damaged = DamagedTags.beside(installed, table, Classes.PLACEMENT_TABLE);
      }
      if (damaged.isPresent()) {
        throw Obstacles.refusal(edits.getFirst(), mayHideTomes(damaged.get()));
      }
    }

    private void addList(Tag list, List<MovedInstance> moved) {
      Optional<Tag> damaged = MapTree.damageAbove(context.installed(), list);
      if (damaged.isPresent()) {
        throw new Refusal(mayHideTomes(damaged.get()));
      }
      for (Tag bubble : MapTree.bubblesOf(context.installed(), list)) {
        for (Tag tome : tomesByBubble.computeIfAbsent(bubble, this::tomesOf)) {
          moved.forEach(instance -> add(tome, bubble, instance));
        }
      }
    }

    private void add(Tag tag, Tag bubble, MovedInstance instance) {
      AffectedTome tome =
          tomes.computeIfAbsent(
              tag, key -> new AffectedTome(key, new TreeSet<>(), new LinkedHashMap<>()));
      tome.bubbles.add(bubble);
      // A row's removal follows its move in key order, and so takes its place.
      tome.moved.put(instance.instance(), instance);
    }

    private List<Tag> tomesOf(Tag bubble) {
      Catalog current = context.current();
      var scope = BubbleScope.read(current, bubble);
      List<Tag> maps = scope.idMaps(current).stream().filter(map -> !map.isNone()).toList();
      if (maps.isEmpty()) {
        var damaged = new TreeSet<>(DamagedTags.ofClass(current, Classes.PLACEMENT_TABLE));
        damaged.retainAll(scope.tables());
        damaged.addAll(scope.unreadable());
        if (!damaged.isEmpty()) {
          throw new Refusal(mayHideTomes(damaged.first()));
        }
      }
      var found = new ArrayList<Tag>();
      for (Tag map : maps) {
        if (!current.isOfClass(map, Classes.ID_MAP)
            || DamagedTags.ofClass(current, Classes.ID_MAP).contains(map)) {
          throw new Refusal(mayHideTomes(map));
        }
        found.addAll(IdMap.read(current, map).tomes());
      }
      found.removeIf(tome -> current.find(tome).isEmpty());
      return found;
    }

    private static String mayHideTomes(Tag damaged) {
      return "Tag "
          + damaged
          + " is damaged or missing, and may lead to an occlusion tome that must follow it";
    }
  }
}
