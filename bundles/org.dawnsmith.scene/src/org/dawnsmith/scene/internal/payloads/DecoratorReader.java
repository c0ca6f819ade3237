package org.dawnsmith.scene.internal.payloads;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.ByteRange;
import org.dawnsmith.packages.EntryDamage;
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
import org.eclipse.jdt.annotation.Nullable;

/** Each tree of a set, or all its ground plants as one object. Any other set has no objects. */
public final class DecoratorReader implements PayloadReader {
  @Override
  public void read(PlacementRow.Payload payload, PayloadContext context) {
    DecoratorSet set = DecoratorSet.read(context.catalog(), payload.target());
    List<Tag> typeTags = set.typeTags();
    // A type that cannot be read is reported, and costs only its own trees their model.
    var trees = new HashMap<Tag, TreeModel>();
    var ground = new HashSet<Tag>();
    for (Tag tag : typeTags) {
      context.attempt(
          () -> {
            TagData type = context.catalog().read(tag);
            if (DecoratorSet.isGround(type)) {
              ground.add(tag);
            } else {
              trees.put(tag, new TreeModel(DecoratorSet.modelOf(type), tag));
            }
          });
    }
    if (ground.isEmpty() && !typeTags.isEmpty()) {
      // With its types missing, which is reported, a sound set of ground plants would seem damaged.
      boolean hasType = typeTags.stream().anyMatch(tag -> context.catalog().find(tag).isPresent());
      if (hasType || isDividedByType(set)) {
        addTrees(set, trees, context);
      }
    } else if (!ground.isEmpty() && ground.containsAll(typeTags)) {
      // Here too, since the shape may never be decoded.
      set.groundCells(context.catalog());
      context.add(ObjectKind.PLANT, Pose.IDENTITY).drawing(new GroundPlants(payload.target()));
    }
  }

  private static boolean isDividedByType(DecoratorSet set) {
    try {
      set.treeStarts();
      return true;
    } catch (EntryDamage notTrees) {
      return false;
    }
  }

  private static void addTrees(
      DecoratorSet set, Map<Tag, TreeModel> models, PayloadContext context) {
    context.reserve(set.records().count());
    var starts = new ArrayList<Integer>();
    context.attempt(() -> IntStream.of(set.treeStarts()).forEach(starts::add));
    // With no type to go by either, these may well be ground plants, whose records are different.
    if (starts.isEmpty() && !models.isEmpty()) {
      addRun(set, 0, set.records().count(), null, context);
    }
    List<Tag> typeTags = set.typeTags();
    for (int type = 0; type + 1 < starts.size(); type++) {
      addRun(set, starts.get(type), starts.get(type + 1), models.get(typeTags.get(type)), context);
    }
    context.ignore(set.data().tag(), new ByteRange(DecoratorSet.BOX, TagData.BOX_SIZE));
  }

  private static void addRun(
      DecoratorSet set, int first, int end, @Nullable TreeModel model, PayloadContext context) {
    var type =
        new DecoratorSet.Type(model == null ? Tag.NONE : model.tag(), false, first, end - first);
    IntFunction<Pose> poses = set.poses(type);
    Rows records = set.records();
    for (int index = first; index < end; index++) {
      var key = new RowKey(set.block().tag(), LayoutIds.DECORATOR_INSTANCE, records.offset(index));
      NewObject object = context.add(ObjectKind.TREE, poses.apply(index)).key(key);
      if (model != null && !model.tag().isNone()) {
        object.drawing(model);
      }
    }
    describeBytes(set, type, context);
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
