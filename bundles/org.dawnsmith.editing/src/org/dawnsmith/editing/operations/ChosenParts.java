package org.dawnsmith.editing.operations;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.collision.InstancePose;
import org.dawnsmith.collision.internal.parts.CollisionReader;
import org.dawnsmith.collision.internal.parts.PartMove;
import org.dawnsmith.collision.internal.parts.PartMove.MovedInstance;
import org.dawnsmith.collision.internal.parts.PartMover;
import org.dawnsmith.collision.internal.parts.PlacedPart;
import org.dawnsmith.collision.internal.parts.PlacedShape;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.Draft;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;

/** The collision parts of one move, where the editor shows them. */
final class ChosenParts {
  /** In metres; more than packing a shape again can shift a vertex by. */
  private static final double ROUNDING = 0.1;

  private final Draft draft;
  private final List<PlacedPart> parts;
  private final Consumer<String> notes;

  ChosenParts(Draft draft, List<PartKey> keys, Catalog current, Consumer<String> notes) {
    this.draft = draft;
    this.notes = notes;
    var reader = new CollisionReader(current);
    parts = reader.findAll(keys);
    List<PartKey> missing = keys.stream().filter(key -> reader.find(key).isEmpty()).toList();
    // A part in a package that cannot be read is not gone, and the rest must not move without it.
    missing.stream()
        .flatMap(key -> Stream.of(key.list(), key.entity(), key.compound(), key.shape()))
        .distinct()
        .filter(tag -> current.find(tag).isPresent())
        .forEach(current::read);
    if (!missing.isEmpty()) {
      notes.accept(
          Numbers.count(missing.size(), "collision part")
              + " could not be found and did not move; the first is "
              + missing.getFirst());
    }
  }

  Box extent() {
    return parts.stream().map(PlacedPart::worldBounds).reduce(Box.EMPTY, Box::union);
  }

  /**
   * Refuses a part that one of the moving objects already takes along.
   *
   * @param statics each moving static, by every world pose at which it shows
   */
  void checkNoneMovesTwice(Set<RowKey> objects, Map<InstancePose, RowKey> statics) {
    var seen = new HashSet<PartKey>();
    var grid = new PoseGrid(statics.keySet());
    for (PlacedPart part : parts) {
      PlacedShape placed = part.placement();
      if (seen.add(placed.key())) {
        InstancePose world = placed.worldPose();
        RowKey row = placed.key().placement();
        Stream<RowKey> joined =
            grid.matching(world)
                .map(statics::get)
                .filter(key -> key.source().packageId() == row.source().packageId());
        Optional<RowKey> carrier =
            Stream.concat(Stream.of(row, instanceKey(placed)).filter(objects::contains), joined)
                .findFirst();
        if (carrier.isPresent()) {
          throw Refusal.about(
              part.key(),
              "it would move twice, since "
                  + carrier.get()
                  + " takes its collision along; leave one of them out");
        }
      }
    }
  }

  /**
   * Saves changed shapes as byte deltas, and instances that move as wholes as object edits. A part
   * that the move's objects have taken along already, such as a trunk, needs neither.
   */
  void move(Motion motion, Vec3 pivot) {
    var transform = new Pose(motion.displacement(Vec3.ZERO, pivot), motion.turn(), motion.scale());
    List<PlacedPart> left = lagging(parts, transform, 0);
    PartMove move =
        PartMover.plan(draft.state().baseline().catalog(), left, transform, draft.monitor());
    move.tags().keySet().forEach(draft.state().baseline()::requireApplied);
    move.tags().values().forEach(draft::setBytes);
    var values = new LinkedHashMap<RowKey, Values>();
    move.instances()
        .forEach(moved -> values.put(instanceKey(moved.placement()), valuesOf(moved, motion)));
    ObjectEdits.record(draft, values);
    for (PlacedPart held : lagging(left, transform, ROUNDING)) {
      throw Refusal.about(
          held.key(),
          "it follows an object that the project has moved; move that object instead, or let its collision stay");
    }
    move.notes().forEach(notes);
  }

  /**
   * Those that the draft leaves nearer to where they were than to where they should be.
   *
   * @param slack by how much nearer, at least
   */
  private List<PlacedPart> lagging(List<PlacedPart> chosen, Pose transform, double slack) {
    if (chosen.isEmpty()) {
      return chosen;
    }
    var reader = new CollisionReader(draft.state().editorResult(draft.monitor()).keyedCatalog());
    var lagging = new ArrayList<PlacedPart>();
    for (PlacedPart part : chosen) {
      List<Vec3> was = part.worldVertices();
      List<Vec3> now = reader.find(part.key()).map(PlacedPart::worldVertices).orElse(List.of());
      // A part that is no longer the same has met another, and so has moved.
      if (now.size() == was.size()
          && gap(now, was) + slack <= gap(now, was.stream().map(transform::apply).toList())) {
        lagging.add(part);
      }
    }
    return lagging;
  }

  private static double gap(List<Vec3> points, List<Vec3> others) {
    return IntStream.range(0, points.size())
        .mapToDouble(i -> points.get(i).minus(others.get(i)).length())
        .max()
        .orElse(0);
  }

  private static Values valuesOf(MovedInstance moved, Motion motion) {
    InstancePose pose = moved.pose();
    float scale = pose.scale().x();
    if (motion.scale() != 1 && !pose.scale().sameAs(new Vec3(scale, scale, scale))) {
      throw Refusal.about(
          instanceKey(moved.placement()),
          "it is stretched along one axis, which an edit of its scale would lose; move it without scaling");
    }
    return new Values(
        pose.position(),
        motion.turns() ? pose.rotation() : null,
        motion.scale() != 1 ? Float.valueOf(scale) : null,
        null);
  }

  private static RowKey instanceKey(PlacedShape placed) {
    return placed.key().instanceAt(placed.instance().offset());
  }
}
