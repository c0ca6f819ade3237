package org.dawnsmith.rules.internal.decorators;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.DecoratorAxes;
import org.dawnsmith.packages.world.DecoratorSet;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.scene.geometry.TreeModel;

/**
 * Measures how far rounding to wider ranges puts any point of a tree from its place. For one call.
 */
final class RoundingDrift {
  private static final double VISIBLE_METRES = 0.05;

  /** Half the size of a tree whose model cannot be measured; a large one. */
  private static final Vec3 USUAL_REACH = new Vec3(5, 5, 20);

  private final DecoratorSet set;
  private final RuleContext context;
  private final float placementScale;

  /** Empty if only positions are encoded again, which needs no model. */
  private final Vec3[] reaches;

  private record ReachOf(TreeModel model) {}

  /**
   * @param cause the kind of value that adds most to it
   */
  record Shift(int tree, double metres, Values.Field cause) {
    static final Shift NONE = new Shift(0, 0, Values.Field.POSITION);

    boolean isVisible() {
      return metres >= VISIBLE_METRES;
    }
  }

  RoundingDrift(DecoratorSet set, List<Lane> widened, RuleContext context) {
    this.set = set;
    this.context = context;
    placementScale = largestPlacementScale();
    reaches =
        widened.stream().allMatch(lane -> lane.field() == Values.Field.POSITION)
            ? new Vec3[0]
            : reachOfEachTree();
  }

  /** The shift of the corner that goes farthest, by the errors in some lanes. */
  Shift of(int tree, DecoratorAxes wanted, DecoratorAxes encoded, List<Lane> lanes) {
    // Three lanes each of position, X axis and Z axis, then the scale.
    var squares = new double[4];
    for (Lane lane : lanes) {
      squares[lane.number() / 3] += Math.pow(lane.of(encoded) - lane.of(wanted), 2);
    }
    double moved = Math.sqrt(squares[0]);
    double turned = 0;
    double scaled = 0;
    if (squares[1] + squares[2] + squares[3] > 0) {
      Vec3 reach = reaches[tree];
      turned =
          Math.abs(wanted.scale())
              * (Math.sqrt(squares[1]) * Math.hypot(reach.x(), reach.y())
                  + Math.sqrt(squares[2]) * Math.hypot(reach.y(), reach.z()));
      scaled = Math.sqrt(squares[3]) * reach.length();
    }
    Values.Field cause =
        moved >= Math.max(turned, scaled)
            ? Values.Field.POSITION
            : turned > scaled ? Values.Field.ROTATION : Values.Field.SCALE;
    return new Shift(tree, (moved + turned + scaled) * placementScale, cause);
  }

  Refusal refusal(ObjectEdit edit, Shift shift) {
    var tree =
        new RowKey(
            set.block().tag(), LayoutIds.DECORATOR_INSTANCE, set.records().offset(shift.tree));
    String value = shift.cause.name().toLowerCase(Locale.ROOT);
    return edit.refusal(
        "with this "
            + value
            + ", "
            + (tree.equals(edit.target().key()) ? "the trees of its set" : "the tree " + tree)
            + String.format(Locale.ROOT, " would be up to %.2g m out of place", shift.metres)
            + ", since a set stores every tree's "
            + value
            + " in steps across one range, in "
            + set.quantisation().tag()
            + ". Choose a "
            + value
            + " nearer to those of the set's other trees"
            + (shift.cause == Values.Field.POSITION
                ? ", or move the set's placement instead"
                : ""));
  }

  private float largestPlacementScale() {
    float scale = 1;
    for (PlacementRow row :
        PlacementRow.placing(context.baseline(), Classes.DECORATOR_PAYLOAD, set.data().tag())) {
      scale = Math.max(scale, Math.abs(row.pose().scale()));
    }
    return scale;
  }

  private Vec3[] reachOfEachTree() {
    var reach = new Vec3[set.records().count()];
    Arrays.fill(reach, USUAL_REACH);
    List<DecoratorSet.Type> types = set.types(context.baseline());
    for (int number = 0; number < types.size(); number++) {
      DecoratorSet.Type type = types.get(number);
      var model = new TreeModel(type.model(), set.typeTags().get(number));
      Arrays.fill(
          reach,
          type.first(),
          type.first() + type.count(),
          context.remember(new ReachOf(model), () -> reachOf(model)));
    }
    return reach;
  }

  private Vec3 reachOf(TreeModel model) {
    try {
      Box box = model.read(context.baseline()).bounds();
      return box.isEmpty() ? USUAL_REACH : box.max().max(box.min().times(-1));
    } catch (Refusal undecodable) {
      return USUAL_REACH;
    }
  }
}
