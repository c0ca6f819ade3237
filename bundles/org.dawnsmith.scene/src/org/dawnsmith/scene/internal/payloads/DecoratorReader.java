package org.dawnsmith.scene.internal.payloads;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.ByteRange;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.DecoratorAxes;
import org.dawnsmith.packages.world.DecoratorSet;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.scene.NewObject;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.PayloadContext;
import org.dawnsmith.scene.PayloadReader;
import org.dawnsmith.scene.geometry.GroundPlants;
import org.dawnsmith.scene.geometry.TreeModel;

/** Each tree of a set, or all its ground plants as one object. Any other set has no objects. */
public final class DecoratorReader implements PayloadReader {
  @Override
  public void read(PlacementRow.Payload payload, PayloadContext context) {
    DecoratorSet set = DecoratorSet.read(context.catalog(), payload.target());
    DecoratorSet.Content content = set.content(context.catalog());
    if (content == DecoratorSet.Content.TREES) {
      addTrees(set, context);
    } else if (content == DecoratorSet.Content.GROUND_PLANTS) {
      // Here too, since the shape may never be decoded.
      set.groundCells(context.catalog());
      context.add(ObjectKind.PLANT, Pose.IDENTITY).drawing(new GroundPlants(payload.target()));
    }
  }

  private static void addTrees(DecoratorSet set, PayloadContext context) {
    Rows records = set.records();
    List<DecoratorSet.Type> types = set.types(context.catalog());
    List<Tag> typeTags = set.typeTags();
    context.reserve(records.count());
    for (int number = 0; number < types.size(); number++) {
      DecoratorSet.Type type = types.get(number);
      var model = new TreeModel(type.model(), typeTags.get(number));
      IntFunction<Pose> poses = set.poses(type);
      for (int index = type.first(); index < type.first() + type.count(); index++) {
        NewObject object =
            context
                .add(ObjectKind.TREE, poses.apply(index))
                .key(
                    new RowKey(
                        set.block().tag(), LayoutIds.DECORATOR_INSTANCE, records.offset(index)));
        if (!type.model().isNone()) {
          object.drawing(model);
        }
      }
      describeBytes(set, type, context);
    }
    context.ignore(set.data().tag(), new ByteRange(DecoratorSet.BOX, TagData.BOX_SIZE));
  }

  private static void describeBytes(
      DecoratorSet set, DecoratorSet.Type type, PayloadContext context) {
    Tag tag = set.data().tag();
    int size = DecoratorAxes.RECORD_SIZE;
    context.posesIn(
        set.block().tag(),
        new Rows(set.records().start() + type.first() * size, type.count(), size),
        new ByteRange(0, size),
        (before, after, row) ->
            Optional.of(DecoratorSet.read(after, tag).pose(type, type.first() + row)));
  }
}
