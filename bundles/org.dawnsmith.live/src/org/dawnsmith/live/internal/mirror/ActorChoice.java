package org.dawnsmith.live.internal.mirror;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.live.ObjectId;
import org.dawnsmith.live.questions.BonePoses;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.internal.skin.Actor;
import org.dawnsmith.scene.internal.skin.BonePalette;
import org.dawnsmith.scene.internal.skin.Puppet;
import org.dawnsmith.scene.internal.world.Scene;

/** Decides what to draw for the objects of a game that the scene cannot draw as they are. */
public record ActorChoice(Mirror mirror, BonePoses poses, Puppets puppets) {
  /**
   * @param sceneObject the placement that it stands in for, or {@link Scene#NONE}
   */
  public record Member(ObjectId id, int sceneObject, List<Actor> actors) {}

  /** What is spawned, moved, a marker or animated. Models that are not read yet are asked for. */
  public List<Member> members() {
    var members = new ArrayList<Member>();
    for (LiveObject object : mirror.displacedOr(poses.byOwner().keySet()).toList()) {
      Optional<Pose> pose = object.pose().or(() -> mirror.authoredPose(object));
      List<Actor> actors = pose.isPresent() ? actors(object, pose.get()) : List.of();
      if (object.isDisplaced() || actors.stream().anyMatch(actor -> actor.palette().isPresent())) {
        members.add(new Member(object.id(), object.sceneObject(), actors));
      }
    }
    if (poses.player().orElse(null) instanceof ObjectId player
        && members.stream().noneMatch(member -> member.id.equals(player))) {
      members.add(new Member(player, Scene.NONE, gear(player, List.of(), Pose.IDENTITY).toList()));
    }
    return members;
  }

  private List<Actor> actors(LiveObject object, Pose pose) {
    if (object.isMarker()) {
      return List.of(Actor.marker(pose));
    }
    List<Puppet.Part> parts = partsOf(object.entity());
    boolean isPlayers =
        object.origin() == LiveObject.Origin.ON_PLAYER
            || poses.player().equals(Optional.of(object.id()));
    List<Actor> actors =
        Stream.concat(
                parts.stream()
                    .map(part -> new Actor(Optional.of(part), pose, paletteOf(object.id(), part))),
                isPlayers ? gear(object.id(), parts, pose) : Stream.empty())
            .toList();
    return actors.isEmpty() ? List.of(Actor.marker(pose)) : actors;
  }

  /** The player wears models that no class names, so only the capture tells which they are. */
  private Stream<Actor> gear(ObjectId owner, List<Puppet.Part> known, Pose pose) {
    return poses.of(owner).stream()
        .map(BonePoses.Draw::model)
        .distinct()
        .filter(model -> known.stream().noneMatch(part -> part.model().equals(model)))
        .flatMap(model -> partsOf(model).stream())
        .map(part -> new Actor(Optional.of(part), pose, paletteOf(owner, part)))
        .filter(actor -> actor.palette().isPresent());
  }

  private List<Puppet.Part> partsOf(Tag tag) {
    return tag.isNone() ? List.of() : puppets.want(tag).map(Puppet::parts).orElse(List.of());
  }

  private Optional<BonePalette> paletteOf(ObjectId owner, Puppet.Part part) {
    for (BonePoses.Draw draw : poses.of(owner)) {
      var palette = new BonePalette(kindOf(draw.format()), draw.bones());
      if (part.agreesWith(draw.model(), draw.constants(), palette)) {
        return Optional.of(palette);
      }
    }
    return Optional.empty();
  }

  private static BonePalette.Kind kindOf(BonePoses.BoneFormat format) {
    return switch (format) {
      case DUAL_QUATERNION -> BonePalette.Kind.DUAL_QUATERNION;
      case MATRIX_3X4 -> BonePalette.Kind.MATRIX_3X4;
      case MATRIX_4X4 -> BonePalette.Kind.MATRIX_4X4;
    };
  }
}
