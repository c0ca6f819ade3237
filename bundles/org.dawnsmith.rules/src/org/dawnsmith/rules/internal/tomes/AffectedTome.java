package org.dawnsmith.rules.internal.tomes;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.DamagedTags;
import org.dawnsmith.packages.world.IdMap;
import org.dawnsmith.packages.world.InstanceTable;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.rules.internal.maps.BubbleScope;
import org.dawnsmith.rules.internal.maps.MapTree;

/** A tome, the bubbles that use it, and the instances that have moved in those. */
record AffectedTome(Tag tag, SortedSet<Tag> bubbles, Map<Instance, MovedInstance> moved) {
  /** The tomes that the edits concern, ascending. */
  static Collection<AffectedTome> by(List<ObjectEdit> edits, RuleContext context) {
    var search = new Search(context);
    edits.stream()
        .collect(
            Collectors.groupingBy(
                edit -> edit.target().source(), TreeMap::new, Collectors.toList()))
        .forEach(search::addTable);
    return search.tomes.values();
  }

  List<ObjectEdit> edits() {
    return moved.values().stream().map(MovedInstance::edit).distinct().toList();
  }

  private static final class Search {
    private final RuleContext context;
    private final Map<Tag, List<Tag>> tomesByBubble = new HashMap<>();
    private final SortedMap<Tag, AffectedTome> tomes = new TreeMap<>();

    Search(RuleContext context) {
      this.context = context;
    }

    /** Only installed placements count: no tome was baked with one that the project adds. */
    void addTable(Tag table, List<ObjectEdit> edits) {
      Catalog installed = context.installed();
      for (PlacementRow placement : InstanceTable.read(installed, table).placements(installed)) {
        context.checkCanceled();
        for (Tag bubble : MapTree.bubblesOf(installed, placement.source().tag())) {
          for (Tag tome : tomesByBubble.computeIfAbsent(bubble, this::tomesOf)) {
            edits.stream()
                .map(edit -> MovedInstance.of(edit, placement, context))
                .filter(MovedInstance::hasMoved)
                .forEach(instance -> add(tome, bubble, instance));
          }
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
      List<Tag> maps = scope.idMaps(current);
      if (maps.isEmpty() && !scope.unreadable().isEmpty()) {
        context.note(
            "Any occlusion tome of bubble "
                + bubble
                + " was left unchanged: "
                + scope.unreadable().first()
                + " is missing or cannot be read, and may lead to one.");
      }
      for (Tag map : maps) {
        if (DamagedTags.ofClass(current, Classes.ID_MAP).contains(map)) {
          context.note(
              "The occlusion tomes of bubble "
                  + bubble
                  + " were left unchanged: its id map "
                  + map
                  + " is damaged.");
          return List.of();
        }
      }
      return maps.stream()
          .filter(map -> current.isOfClass(map, Classes.ID_MAP))
          .flatMap(map -> IdMap.read(current, map).tomes().stream())
          .filter(tome -> current.find(tome).isPresent())
          .toList();
    }
  }
}
