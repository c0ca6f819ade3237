package org.dawnsmith.sample.internal.tags;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleToIntFunction;
import java.util.stream.Collectors;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.DecoratorAxes;
import org.dawnsmith.packages.world.DecoratorSet;
import org.dawnsmith.sample.internal.art.Shape;
import org.dawnsmith.sample.internal.plan.Grain;
import org.dawnsmith.sample.internal.plan.Placed;

/** Writes upright trees as a decorator set. */
final class Trees {
  /** Readers follow a type without asking its class, and the game's own is not known. */
  private static final int TYPE = 0x8080717C;

  private static final int TYPE_ROW = 0x8080717D;

  /** How far a tree can be moved outwards before its block needs a new quantisation. */
  private static final float MARGIN = 8;

  private static final float MIDDLE_SCALE = 1;
  private static final float HALF_SCALE = 0.5f;

  /** Axis codes count from -1 in steps of 1/127, so that an upright axis is exact. */
  private static final int AXIS_STEPS = 127;

  private final Shelf shelf;
  private final Assets assets;
  private final Map<Tag, List<Placed>> byModel;
  private final List<Placed> trees;
  private final Box range;
  private final int treesPerCell;

  Trees(Shelf shelf, Assets assets, List<Placed> all, Grain grain) {
    treesPerCell = grain.treesPerCell();
    this.shelf = shelf;
    this.assets = assets;
    byModel =
        all.stream()
            .sorted(
                Comparator.comparingInt(grain::stripe)
                    .thenComparingDouble(tree -> tree.pose().position().x()))
            .collect(
                Collectors.groupingBy(
                    tree -> assets.model(tree.model()), LinkedHashMap::new, Collectors.toList()));
    trees = byModel.values().stream().flatMap(List::stream).toList();
    range =
        trees.stream()
            .map(tree -> tree.pose().position())
            .reduce(Box.EMPTY, Box::including, Box::union)
            .grownBy(MARGIN);
  }

  Tag add(Keys keys) {
    var types = new ArrayList<Tag>();
    var typeStarts = new ArrayList<>(List.of(0));
    var cellStarts = new ArrayList<>(List.of(0));
    var cells = new ArrayList<Box>();
    byModel.forEach(
        (model, ofType) -> {
          types.add(
              assets.named(
                  ofType.getFirst().model().name() + ":tree",
                  () -> assets.shelf().add(TYPE, new TagEditor(0x18).put(0x08, model))));
          typeStarts.add(typeStarts.getLast() + ofType.size());
          for (List<Placed> cell : cells(ofType)) {
            cellStarts.add(cellStarts.getLast() + cell.size());
            // The margin covers the rounding of the records.
            cells.add(Fields.union(cell.stream().map(Placed::bounds)).grownBy(0.1f));
          }
        });
    var set =
        new TagEditor(0xA0)
            .put8(0x91, 1)
            .put(DecoratorSet.HEADER_TAG, header(keys))
            .put(DecoratorSet.CELLS_TAG, Fields.boundsTable(shelf, cells, cell -> 0))
            .put(DecoratorSet.BOX, Fields.union(cells.stream()))
            .appendTags(0x08, TYPE_ROW, types);
    Fields.integers(set, 0x18, typeStarts);
    Fields.integers(set, 0x38, cellStarts);
    return shelf.add(Classes.DECORATOR_SET, set);
  }

  /** The first tree of a type has a cell to itself; the others share. */
  private List<List<Placed>> cells(List<Placed> trees) {
    var cells = new ArrayList<>(List.of(trees.subList(0, 1)));
    for (int first = 1; first < trees.size(); first += treesPerCell) {
      cells.add(trees.subList(first, Math.min(trees.size(), first + treesPerCell)));
    }
    return cells;
  }

  /** The block's codes are cut towards zero and the vertex buffer's are rounded, as in the game. */
  private Tag header(Keys keys) {
    var block = new TagEditor(0x18);
    Fields.array(
        block,
        8,
        DecoratorSet.RECORD_CLASS,
        DecoratorAxes.RECORD_SIZE,
        trees,
        (at, tree) -> {
          putRecord(block, at, tree.pose(), code -> (int) code);
          keys.note(tree.name(), shelf.next(), LayoutIds.DECORATOR_INSTANCE, at);
        });
    var header =
        new TagEditor(0x20)
            .put(DecoratorSet.BLOCK_TAG, shelf.add(Classes.DECORATOR_BLOCK, block))
            .put(DecoratorSet.QUANTISATION_TAG, quantisation())
            .put(
                DecoratorSet.VERTEX_BUFFER_TAG,
                Buffers.vertices(
                    shelf,
                    DecoratorAxes.RECORD_SIZE,
                    trees,
                    (data, at, tree) ->
                        putRecord(
                            data,
                            at,
                            tree.pose(),
                            code -> (int) (code + Math.copySign(0.5, code)))));
    return shelf.add(DecoratorSet.HEADER_CLASS, header);
  }

  private Tag quantisation() {
    var tag =
        new TagEditor(0x60)
            .put(DecoratorAxes.HALF_RANGE, range.size().times(0.5f))
            .putFloat(DecoratorAxes.HALF_RANGE + 12, HALF_SCALE)
            .put(DecoratorAxes.MIDDLE, range.center())
            .putFloat(DecoratorAxes.MIDDLE + 12, MIDDLE_SCALE);
    var ones = new Vec3(1, 1, 1);
    Vec3 span = ones.times(255f / AXIS_STEPS);
    tag.put(DecoratorAxes.X_SCALE, span)
        .put(DecoratorAxes.X_OFFSET, ones.times(-1))
        .put(DecoratorAxes.Z_SCALE, span)
        .put(DecoratorAxes.Z_OFFSET, ones.times(-1));
    return shelf.addUnsized(DecoratorSet.QUANTISATION_CLASS, tag);
  }

  private void putRecord(TagEditor records, int at, Pose pose, DoubleToIntFunction toCode) {
    Vec3 offset = pose.position().minus(range.center());
    Vec3 forward = pose.rotation().rotate(new Vec3(1, 0, 0));
    for (int axis = 0; axis < 3; axis++) {
      records
          .put16(
              at + 2 * axis,
              toCode.applyAsInt(2.0 * offset.get(axis) / range.size().get(axis) * Short.MAX_VALUE))
          .put8(at + 8 + axis, toCode.applyAsInt((forward.get(axis) + 1.0) * AXIS_STEPS))
          .put8(at + 12 + axis, toCode.applyAsInt((Shape.UP.get(axis) + 1.0) * AXIS_STEPS));
    }
    records.put16(
        at + 6, toCode.applyAsInt((pose.scale() - MIDDLE_SCALE) / HALF_SCALE * Short.MAX_VALUE));
  }
}
