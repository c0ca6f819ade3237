package org.dawnsmith.rules.internal.collision;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import org.dawnsmith.collision.InstancePose;
import org.dawnsmith.collision.InstanceShape;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.DecoratorSet;
import org.dawnsmith.packages.world.MapTree;
import org.dawnsmith.packages.world.PlacementRow;

/** Finds the trunks of a placed set. Nothing links a tree to its trunk but where the two stand. */
final class TrunkIndex {
  /** In metres. Packing puts a trunk this far off its tree, so no other tree can fit it better. */
  private static final double CENTRED = 0.05;

  private final DecoratorSet set;
  private final Pose placement;
  private final List<GroundGrid<Trunk>> parts;

  private record Of(Tag set, RowKey placement) {}

  private record PartsOf(RowKey body) {}

  private record TreesOf(TrunkIndex index) {}

  private TrunkIndex(Tag tag, PlacementRow row, RuleContext context) {
    set = DecoratorSet.read(context.installed(), tag);
    placement = row.pose();
    parts = new ArrayList<>();
    if (set.content(context.installed()) == DecoratorSet.Content.TREES) {
      for (CompoundPlacement body : bodiesWith(row.source().tag(), context)) {
        parts.add(
            context.remember(new PartsOf(RowKey.of(body.row())), () -> looseParts(body, context)));
      }
    }
  }

  /**
   * @throws Refusal if the set, or collision that loads with it, is damaged
   */
  static TrunkIndex of(Tag set, PlacementRow placement, RuleContext context) {
    return context.remember(
        new Of(set, RowKey.of(placement)), () -> new TrunkIndex(set, placement, context));
  }

  /** None for a set of ground plants. */
  int treeCount() {
    return parts.isEmpty() ? 0 : set.records().count();
  }

  /** The installed pose of a tree in the world. */
  Pose worldPose(int tree) {
    return placement.compose(set.axes(tree).pose());
  }

  /** The parts that fit a tree, and no other tree of the set better. */
  List<Trunk> trunksOf(int tree, RuleContext context) {
    Pose world = worldPose(tree);
    var trunks = new ArrayList<Trunk>();
    for (GroundGrid<Trunk> grid : parts) {
      for (Trunk trunk : grid.around(world.position())) {
        OptionalDouble offset = trunk.offsetFrom(world);
        if (offset.isPresent() && !hasNearerTree(trunk, world, offset.getAsDouble(), context)) {
          trunks.add(trunk);
        }
      }
    }
    return trunks;
  }

  private boolean hasNearerTree(Trunk trunk, Pose tree, double offset, RuleContext context) {
    return offset > CENTRED
        && context.remember(new TreesOf(this), this::listTrees).around(tree.position()).stream()
            .anyMatch(other -> trunk.offsetFrom(worldPose(other)).orElse(offset) < offset);
  }

  private GroundGrid<Integer> listTrees() {
    var grid = new GroundGrid<Integer>();
    for (int tree = 0; tree < treeCount(); tree++) {
      grid.add(placement.apply(set.axes(tree).position()), tree);
    }
    return grid;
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

  /** The parts of the instances that belong to no static. */
  private static GroundGrid<Trunk> looseParts(CompoundPlacement body, RuleContext context) {
    var grid = new GroundGrid<Trunk>();
    PoseIndex<PlacedTable> statics = body.scene(context).statics(context);
    var shapes = new HashMap<String, InstanceShape>();
    for (int number = 0; number < body.count(); number++) {
      context.checkCanceled();
      int instance = number;
      InstancePose world = body.worldPose(instance);
      if (statics.at(world).stream().anyMatch(hit -> world.matches(hit.world()))) {
        continue;
      }
      Optional<String> name = body.compound().instance(instance).importName();
      if (name.isEmpty() || body.owner().imported(name.get(), context.installed()).isPresent()) {
        InstanceShape shape =
            shapes.computeIfAbsent(
                name.orElseGet(() -> body.compound().shapeOffset(instance).toString()),
                first -> body.compound().shape(instance, body.owner(), context.installed()));
        for (int part = 0; part < shape.parts().size(); part++) {
          grid.add(world.apply(middleOf(shape, part)), new Trunk(body, instance, shape, part));
        }
      }
    }
    return grid;
  }

  private static Vec3 middleOf(InstanceShape shape, int part) {
    Box box = Box.EMPTY;
    for (int vertex : shape.parts().get(part)) {
      box = box.including(shape.vertices().get(vertex));
    }
    return box.center();
  }
}
