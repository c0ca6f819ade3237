package org.dawnsmith.scene.internal.payloads;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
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
import org.dawnsmith.scene.geometry.Model;

/** Trees and ground plants. */
public final class DecoratorReader implements PayloadReader {
  @Override
  public void read(PlacementRow.Payload payload, PayloadContext context) {
    DecoratorSet set = DecoratorSet.read(context.catalog(), payload.target());
    Rows records = set.records();
    context.reserve(records.count());
    // Without their types the records are still shown, as trees with no model.
    var types =
        new AtomicReference<>(List.of(new DecoratorSet.Type(Tag.NONE, false, 0, records.count())));
    context.attempt(() -> types.set(set.types(context.catalog())));
    boolean editable = types.get().stream().noneMatch(DecoratorSet.Type::isGround);
    for (DecoratorSet.Type type : types.get()) {
      var model = new Model(type.model());
      IntFunction<Pose> poses = set.poses(type);
      for (int index = type.first(); index < type.first() + type.count(); index++) {
        NewObject object =
            context
                .add(type.isGround() ? ObjectKind.PLANT : ObjectKind.TREE, poses.apply(index))
                .key(
                    new RowKey(
                        set.block().tag(), LayoutIds.DECORATOR_INSTANCE, records.offset(index)));
        if (!editable) {
          object.readOnly();
        }
        if (!type.model().isNone()) {
          object.drawing(model);
        }
      }
      describeBytes(set, type, context);
    }
    context.ignore(payload.target(), new ByteRange(DecoratorSet.BOX, TagData.BOX_SIZE));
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
