package org.dawnsmith.rules.internal.collision;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.DecoratorSet;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.rules.internal.maps.Holdings;
import org.dawnsmith.rules.internal.maps.Obstacles;

/**
 * A trunk, with the installed and the current pose of its tree in the world.
 *
 * @param edit of the tree, or of the placement of its set
 */
record TrunkMove(ObjectEdit edit, RowKey tree, Trunk trunk, Pose from, Pose to) {
  static final String STUCK = "its trunk cannot follow";

  /**
   * The trunks that an edit takes along, by the packfile of their shape.
   *
   * @throws Refusal about the edit, if it cannot be told which those are
   */
  static Map<Tag, List<TrunkMove>> byShape(ObjectEdit edit, RuleContext context) {
    List<TrunkMove> moves =
        Obstacles.blaming(
            edit,
            STUCK,
            () ->
                switch (edit.target().layout()) {
                  case LayoutIds.DECORATOR_INSTANCE -> ofTree(edit, context);
                  case LayoutIds.PLACEMENT -> ofPlacement(edit, context);
                  default -> List.of();
                });
    return moves.stream().collect(Collectors.groupingBy(move -> move.trunk.shape().tag()));
  }

  /**
   * One for each trunk: a tree's own edit counts before that of its placement.
   *
   * @throws Refusal if two edited trees have one trunk
   */
  static List<TrunkMove> strongest(Collection<List<TrunkMove>> byEdit) {
    var moves = new LinkedHashMap<Map.Entry<RowKey, Integer>, TrunkMove>();
    byEdit.forEach(
        ofEdit -> ofEdit.forEach(move -> moves.merge(move.trunk.id(), move, TrunkMove::or)));
    return List.copyOf(moves.values());
  }

  /** Where a point of the installed trunk is now, in the world. */
  Vec3 carried(Vec3 point) {
    return to.apply(from.unapply(point));
  }

  double distance() {
    return to.position().minus(from.position()).length();
  }

  private TrunkMove or(TrunkMove later) {
    if (!tree.equals(later.tree)
        && !Holdings.isOfPlacement(edit)
        && !Holdings.isOfPlacement(later.edit)) {
      throw later.edit.refusal(STUCK + ": " + later.tree + " shares it with " + tree);
    }
    return Holdings.isOfPlacement(edit) ? later : this;
  }

  private static List<TrunkMove> ofTree(ObjectEdit edit, RuleContext context) {
    record PlacementsOf(Tag set) {}

    var tag = new Tag((int) edit.target().identity());
    int tree = edit.target().index();
    Pose now = edit.values().over(DecoratorSet.read(context.baseline(), tag).axes(tree).pose());
    var moves = new ArrayList<TrunkMove>();
    for (PlacementRow placement :
        context.remember(
            new PlacementsOf(tag),
            () -> PlacementRow.placing(context.installed(), Classes.DECORATOR_PAYLOAD, tag))) {
      var index = TrunkIndex.of(tag, placement, context);
      for (Trunk trunk : index.trunksOf(tree, context)) {
        Pose from = index.worldPose(tree);
        Pose to = Holdings.currentPose(placement, edit, context.current()).compose(now);
        moves.add(new TrunkMove(edit, edit.target().key(), trunk, from, to));
      }
    }
    return moves;
  }

  private static List<TrunkMove> ofPlacement(ObjectEdit edit, RuleContext context) {
    PlacementRow placement = Holdings.rowOf(edit, context.installed());
    var moves = new ArrayList<TrunkMove>();
    for (Tag tag : Holdings.targets(placement, Classes.DECORATOR_PAYLOAD)) {
      if (!context.installed().isOfClass(tag, Classes.DECORATOR_SET)) {
        continue;
      }
      var set = DecoratorSet.read(context.installed(), tag);
      Pose now = Holdings.currentPose(placement, edit, context.current());
      var index = TrunkIndex.of(tag, placement, context);
      for (int number = 0; number < index.treeCount(); number++) {
        var tree =
            new RowKey(
                set.block().tag(), LayoutIds.DECORATOR_INSTANCE, set.records().offset(number));
        for (Trunk trunk : index.trunksOf(number, context)) {
          moves.add(
              new TrunkMove(
                  edit,
                  tree,
                  trunk,
                  index.worldPose(number),
                  now.compose(set.axes(number).pose())));
        }
      }
    }
    return moves;
  }
}
