package org.dawnsmith.editing.operations;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.dawnsmith.collision.InstancePose;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.compiler.Space;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.Draft;
import org.dawnsmith.editing.ObjectInfo;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;

/**
 * Moves, turns and scales objects and collision parts together in the world: all of them, or none.
 */
public final class Transforms {
  private Transforms() {}

  /** An object with the space that it is moved in: the first place where it shows. */
  private record Placed(ObjectInfo object, List<Space> spaces) {
    Pose space() {
      return spaces.isEmpty() ? Pose.IDENTITY : spaces.getFirst().pose();
    }

    /** A volume's position is only an offset, so it is turned and scaled by its centre. */
    Pose anchor() {
      Pose pose = object.pose();
      return object.current().bounds() instanceof Box bounds
          ? Pose.at(pose.apply(bounds.center()))
          : pose;
    }

    Vec3 position() {
      return space().apply(anchor().position());
    }

    Values moved(Motion motion, Vec3 pivot) {
      if (object.current().bounds() != null) {
        return Motion.by(motion.displacement(position(), pivot))
            .applyTo(object.pose(), space(), pivot);
      }
      // A spawn point has no size, so scaling only carries it along.
      return motion
          .applyTo(object.pose(), space(), pivot)
          .keeping(object.layout().fields()::contains);
    }
  }

  /** Moves the members as one body, in the world. */
  public static Operation move(String label, Members members, Motion motion) {
    return move(label, members, motion, note -> {});
  }

  /**
   * As {@link #move(String, Members, Motion)}.
   *
   * @param notes hears of side effects on collision, and of what stays behind; show them once the
   *     operation has succeeded
   */
  public static Operation move(
      String label, Members members, Motion motion, Consumer<String> notes) {
    return new Operation(label, draft -> apply(draft, members, motion, notes));
  }

  static void apply(Draft draft, Members members, Motion motion, Consumer<String> notes) {
    if (!motion.shift().isFinite()
        || !motion.turn().isFinite()
        || !Float.isFinite(motion.scale())
        || motion.scale() <= 0) {
      throw new Refusal("A move needs finite numbers, and a scale above zero");
    }
    CompileResult current = draft.state().editorResult(draft.monitor());
    List<Placed> objects =
        members.objects().stream().map(key -> placed(draft.state(), current, key)).toList();
    var parts = new ChosenParts(draft, members.parts(), current.keyedCatalog(), notes);
    Set<RowKey> keys = Set.copyOf(members.objects());
    checkNoneMovesTwice(objects, keys);
    parts.checkNoneMovesTwice(keys, carriersByWorldPose(draft.state(), objects));
    Box extent =
        objects.stream().map(Placed::position).reduce(parts.extent(), Box::including, Box::union);
    Vec3 pivot = Objects.requireNonNullElse(motion.pivot(), extent.center());
    var values = new LinkedHashMap<RowKey, Values>();
    objects.forEach(placed -> values.put(placed.object().key(), placed.moved(motion, pivot)));
    ObjectEdits.record(draft, values);
    parts.move(motion, pivot);
    objects.stream()
        .flatMap(placed -> Holders.whatStays(draft.state(), placed.object()).stream())
        .distinct()
        .forEach(notes);
  }

  /** The objects that take their collision along, by each pose at which they show. */
  private static Map<InstancePose, RowKey> carriersByWorldPose(
      ProjectState state, List<Placed> objects) {
    var statics = new LinkedHashMap<InstancePose, RowKey>();
    for (Placed placed : objects) {
      ObjectInfo object = placed.object();
      if (state.registry().takesCollisionAlong(object.key())
          && !state.manifest().collisionStays(object.key().toString())) {
        placed
            .spaces()
            .forEach(
                space ->
                    statics.put(
                        InstancePose.of(space.pose().compose(object.pose())), object.key()));
      }
    }
    return statics;
  }

  private static Placed placed(ProjectState state, CompileResult current, RowKey key) {
    ObjectInfo object = ObjectInfo.of(state, key);
    if (!object.layout().fields().contains(Values.Field.POSITION)) {
      throw Refusal.about(key, "it has no position, so it cannot be moved with others");
    }
    var placed = new Placed(object, current.spaces(object.layout(), object.row()));
    if (!placed.space().isInvertible()) {
      throw Refusal.about(
          key,
          "the placement that holds it has a scale of zero, so it cannot be moved in the world");
    }
    return placed;
  }

  private static void checkNoneMovesTwice(List<Placed> objects, Set<RowKey> keys) {
    for (Placed placed : objects) {
      for (Space space : placed.spaces()) {
        if (space.owner() instanceof RowKey owner && keys.contains(owner)) {
          throw Refusal.about(
              placed.object().key(),
              "it would move twice, since "
                  + owner
                  + " holds it and moves too; leave one of them out");
        }
      }
    }
  }
}
