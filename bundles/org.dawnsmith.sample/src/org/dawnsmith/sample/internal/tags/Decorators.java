package org.dawnsmith.sample.internal.tags;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.DecoratorSet;
import org.dawnsmith.sample.internal.art.ArtModel;
import org.dawnsmith.sample.internal.plan.Grain;
import org.dawnsmith.sample.internal.plan.Meadow;
import org.dawnsmith.sample.internal.plan.Placed;

/** Writes a decorator set, whose records come in runs: one for each type of tree, or each band. */
final class Decorators {
  private static final int TYPE_ROW = 0x8080717D;
  private static final int PLACED = 0x91;
  private static final int GROUND_PLANTS_PER_CELL = 32;

  private final List<Pose> poses = new ArrayList<>();
  private final List<Integer> runStarts = new ArrayList<>(List.of(0));
  private final List<Integer> cellStarts = new ArrayList<>(List.of(0));
  private final List<Box> cells = new ArrayList<>();

  private Decorators() {}

  static Tag trees(Shelf shelf, SharedAssets assets, List<Placed> all, Grain grain, Keys keys) {
    var ordered = new ArrayList<>(all);
    ordered.sort(
        Comparator.comparingInt(grain::stripe)
            .thenComparingDouble(tree -> tree.pose().position().x()));
    Map<Tag, List<Placed>> byType = new LinkedHashMap<>();
    for (Placed tree : ordered) {
      byType
          .computeIfAbsent(PlantTypes.tree(assets, tree.model()), type -> new ArrayList<>())
          .add(tree);
    }
    var set = new Decorators();
    for (List<Placed> run : byType.values()) {
      set.addRun(
          run.getFirst().model(), run.stream().map(Placed::pose).toList(), grain.treesPerCell());
    }
    PlantRecords.Written records = new PlantRecords(set.poses, false).addTo(shelf);
    int index = 0;
    for (List<Placed> run : byType.values()) {
      for (Placed tree : run) {
        keys.note(
            tree.name(),
            records.block(),
            LayoutIds.DECORATOR_INSTANCE,
            records.rows().offset(index++));
      }
    }
    return set.addTo(shelf, records.header(), List.copyOf(byType.keySet()));
  }

  static Tag meadow(Shelf shelf, SharedAssets assets, Meadow meadow) {
    var set = new Decorators();
    meadow.bands().forEach(band -> set.addRun(meadow.plants(), band, GROUND_PLANTS_PER_CELL));
    return set.addTo(
        shelf,
        new PlantRecords(set.poses, true).addTo(shelf).header(),
        List.of(PlantTypes.groundPlants(assets, meadow.plants())));
  }

  /** The first plant of a run has a cell to itself; the others share. */
  private void addRun(ArtModel model, List<Pose> run, int perCell) {
    for (int first = 0; first < run.size(); ) {
      int end = first == 0 ? 1 : Math.min(run.size(), first + perCell);
      Box box =
          TagEncodings.union(
              run.subList(first, end).stream().map(pose -> model.bounds().mapped(pose::apply)));
      // The margin covers the rounding of the records.
      cells.add(box.grownBy(0.1f));
      cellStarts.add(poses.size() + end);
      first = end;
    }
    poses.addAll(run);
    runStarts.add(poses.size());
  }

  private Tag addTo(Shelf shelf, Tag header, List<Tag> types) {
    var set =
        new TagEditor(0xA0)
            .put(DecoratorSet.HEADER_TAG, header)
            .put(DecoratorSet.CELLS_TAG, TagEncodings.boundsTable(shelf, cells, cell -> 0))
            .put(DecoratorSet.BOX, TagEncodings.union(cells.stream()))
            .put8(PLACED, 1)
            .appendTags(0x08, TYPE_ROW, types);
    TagEncodings.integers(set, 0x18, runStarts);
    TagEncodings.integers(set, 0x38, cellStarts);
    return shelf.add(Classes.DECORATOR_SET, set);
  }
}
