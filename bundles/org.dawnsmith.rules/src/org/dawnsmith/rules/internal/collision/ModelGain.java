package org.dawnsmith.rules.internal.collision;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.dawnsmith.collision.InstancePose;
import org.dawnsmith.collision.ShapeFile;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.MapTree;

/** An instance of the shape that one of the project's own models has. */
record ModelGain(ShapeFile shape, CompoundPlacement into, InstancePose pose) implements Gain {
  private record FileOf(Tag shape) {}

  private record BoxesOf(Tag compound) {}

  /** One in the nearest compound of each bubble that shows the placement. */
  static List<Gain> of(ObjectEdit edit, Tag tag, RuleContext context) {
    ShapeFile shape =
        context.remember(new FileOf(tag), () -> ShapeFile.read(context.baseline().read(tag)));
    InstancePose world = InstancePose.of(edit.values().over(Pose.IDENTITY));
    Vec3 centre = world.apply(shape.bounds().center());
    var nearest = new ArrayList<CompoundPlacement>();
    for (Tag bubble : MapTree.bubblesOf(context.baseline(), edit.target().source())) {
      CompoundPlacement body =
          Collections.min(
              CompoundPlacement.toAddTo(bubble, context),
              Comparator.comparingDouble(each -> distance(each, centre, edit, context)));
      if (nearest.stream()
          .noneMatch(known -> known.compound().tag().equals(body.compound().tag()))) {
        nearest.add(body);
      }
    }
    var gains = new ArrayList<Gain>();
    for (CompoundPlacement body : nearest) {
      var gain = new ModelGain(shape, body, body.currentFrame(edit, context).toLocal(world));
      CompoundChanges.requireRewritable(body, edit, context);
      gain.requireSoundPose(shape.bounds());
      // Which material it gets takes decoding, so only a build asks; any needs the same room.
      gain.onlyOwner(context).withShape(tag, List.of(Tag.NONE));
      gains.add(gain);
    }
    return gains;
  }

  @Override
  public CompoundPlacement into() {
    return into;
  }

  @Override
  public InstancePose pose() {
    return pose;
  }

  @Override
  public int keyBits() {
    return shape.keyBits();
  }

  @Override
  public ObjectEdit implied(ObjectEdit edit, RuleContext context) {
    return shown(edit.key() + " " + compound(), 0, shape.tag());
  }

  /** That of the nearest installed surface; none if the compound has no materials. */
  List<Tag> materials(RuleContext context) {
    return into
        .compound()
        .materialNear(pose.apply(shape.bounds().center()), into.owner(), context.installed())
        .stream()
        .toList();
  }

  private static double distance(
      CompoundPlacement body, Vec3 point, ObjectEdit edit, RuleContext context) {
    Vec3 local =
        body.currentFrame(edit, context).toLocal(InstancePose.of(Pose.at(point))).position();
    return context
        .remember(new BoxesOf(body.compound().tag()), body.compound()::instanceBoxes)
        .stream()
        .mapToDouble(box -> box.distanceTo(local))
        .min()
        .orElseThrow();
  }
}
