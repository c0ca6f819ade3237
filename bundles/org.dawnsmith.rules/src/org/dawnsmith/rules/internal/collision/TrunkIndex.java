package org.dawnsmith.rules.internal.collision;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.dawnsmith.collision.InstancePose;
import org.dawnsmith.collision.InstanceShape;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.DecoratorSet;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.rules.internal.maps.MapTree;

/** Finds the trunks of trees. Nothing links a tree to its trunk but where the two stand. */
final class TrunkIndex {
  /** In metres. The search covers a tree's cell and those around it. */
  private static final float CELL = 4;

  private final Map<Cell, List<Trunk>> cells = new HashMap<>();

  private record Cell(int x, int y) {
    static Cell of(Vec3 point) {
      return new Cell((int) Math.floor(point.x() / CELL), (int) Math.floor(point.y() / CELL));
    }
  }

  private record Of(RowKey body) {}

  private record TrunksOf(Tag set, RowKey placement) {}

  private record Match(int tree, double offset) {}

  /** A shape that is decoded once for all its instances. */
  private record Decoded(InstanceShape shape, List<Vec3> vertices, List<int[]> parts) {}

  /**
   * The trunks of an installed set as one row places it, by tree. Each goes to the nearest.
   *
   * @throws Refusal if collision that loads with the set is damaged
   */
  static Map<Integer, List<Trunk>> trunksOf(Tag set, PlacementRow placement, RuleContext context) {
    return context.remember(
        new TrunksOf(set, RowKey.of(placement)), () -> match(set, placement, context));
  }

  private static Map<Integer, List<Trunk>> match(
      Tag tag, PlacementRow placement, RuleContext context) {
    var set = DecoratorSet.read(context.installed(), tag);
    if (set.content(context.installed()) != DecoratorSet.Content.TREES) {
      return Map.of();
    }
    var trunks = new TreeMap<Integer, List<Trunk>>();
    for (CompoundPlacement body : bodiesWith(placement.source().tag(), context)) {
      TrunkIndex index = context.remember(new Of(RowKey.of(body.row())), () -> of(body, context));
      var best = new LinkedHashMap<Trunk, Match>();
      for (int tree = 0; !index.cells.isEmpty() && tree < set.records().count(); tree++) {
        index.offer(tree, placement.pose().compose(set.axes(tree).pose()), best);
      }
      best.forEach(
          (trunk, match) ->
              trunks.computeIfAbsent(match.tree, first -> new ArrayList<>()).add(trunk));
    }
    return trunks;
  }

  private static Collection<CompoundPlacement> bodiesWith(Tag list, RuleContext context) {
    List<Tag> bubbles = MapTree.bubblesOf(context.installed(), list);
    if (bubbles.isEmpty()) {
      return PackageScene.of(list.packageId(), context).bodies();
    }
    var bodies = new TreeMap<RowKey, CompoundPlacement>();
    for (Tag bubble : bubbles) {
      LostCollision.requireWhole(bubble, context);
      CompoundPlacement.inBubble(bubble, context)
          .forEach(body -> bodies.put(RowKey.of(body.row()), body));
    }
    return bodies.values();
  }

  private void offer(int tree, Pose world, Map<Trunk, Match> best) {
    Cell foot = Cell.of(world.position());
    for (int cell = 0; cell < 9 && world.isInvertible(); cell++) {
      for (Trunk trunk :
          cells.getOrDefault(new Cell(foot.x + cell % 3 - 1, foot.y + cell / 3 - 1), List.of())) {
        OptionalDouble offset = trunk.offsetFrom(world);
        if (offset.isPresent()) {
          best.merge(
              trunk,
              new Match(tree, offset.getAsDouble()),
              (old, next) -> next.offset < old.offset ? next : old);
        }
      }
    }
  }

  private static TrunkIndex of(CompoundPlacement body, RuleContext context) {
    var index = new TrunkIndex();
    PoseIndex<PlacedTable> statics = body.scene(context).statics(context);
    var shapes = new HashMap<String, Decoded>();
    for (int number = 0; number < body.count(); number++) {
      context.checkCanceled();
      int instance = number;
      InstancePose world = body.worldPose(instance);
      if (statics.at(world).stream().anyMatch(hit -> world.matches(hit.world()))) {
        continue;
      }
      Optional<String> name = body.compound().instance(instance).importName();
      if (name.isEmpty() || body.owner().imported(name.get(), context.installed()).isPresent()) {
        String key = name.orElseGet(() -> body.compound().shapeOffset(instance).toString());
        index.add(
            body, instance, shapes.computeIfAbsent(key, first -> decode(body, instance, context)));
      }
    }
    return index;
  }

  private static Decoded decode(CompoundPlacement body, int instance, RuleContext context) {
    InstanceShape shape = body.compound().shape(instance, body.owner(), context.installed());
    return new Decoded(shape, shape.vertices(), shape.parts());
  }

  private void add(CompoundPlacement body, int instance, Decoded decoded) {
    InstancePose pose = body.worldPose(instance);
    for (int[] part : decoded.parts) {
      List<Vec3> world =
          IntStream.of(part).mapToObj(decoded.vertices::get).map(pose::apply).toList();
      Box box = world.stream().reduce(Box.EMPTY, Box::including, Box::union);
      // Anything wider is ground or a building, and would only slow the search.
      if (Math.max(box.size().x(), box.size().y()) <= 4 * CELL) {
        cells
            .computeIfAbsent(Cell.of(box.center()), first -> new ArrayList<>())
            .add(new Trunk(body, instance, decoded.shape, decoded.parts.size(), part, world));
      }
    }
  }
}
