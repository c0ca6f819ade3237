package org.dawnsmith.bench.edit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.dawnsmith.bench.Amount;
import org.dawnsmith.bench.Timing;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.Motion;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.editing.operations.Transforms;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.world.Scene;

/** Edits objects of one kind, drawn from all over a map, and puts each back before the next. */
final class Mover {
  private static final int OBJECTS = 200;
  private static final Vec3 STEP = new Vec3(0.5f, 0.25f, 0);

  private final Desk desk;
  private final List<RowKey> keys;
  private final Map<Gesture, List<Amount>> times = new EnumMap<>(Gesture.class);
  private int rounds;

  /** What is timed. */
  enum Gesture {
    /** Types a position for an object that has no edit yet. */
    SET,
    /** Moves it on in the world, as the gizmo does. */
    DRAG,
    /** Copies it, if it is a static. */
    COPY
  }

  Mover(Desk desk, ObjectKind kind) {
    this.desk = desk;
    Scene scene = desk.scene();
    var edits = desk.state().manifest().edits();
    List<RowKey> unedited =
        scene
            .ofKind(kind)
            .mapToObj(scene::key)
            .flatMap(Optional::stream)
            .filter(key -> !edits.containsKey(key.toString()))
            .toList();
    keys =
        new Random(1)
            .ints(0, unedited.size())
            .mapToObj(unedited::get)
            .filter(this::canBeEdited)
            .limit(OBJECTS)
            .toList();
  }

  void round() throws Exception {
    desk.makeRoom();
    RowKey key = keys.get(rounds++ % keys.size());
    var edited = new ArrayList<>(List.of(key));
    move(Gesture.SET, key, set(key));
    move(Gesture.DRAG, key, Transforms.move("Drag", Members.of(key), Motion.by(STEP)));
    if (canBeCopied(key)) {
      time(Gesture.COPY, Additions.copy(key, Values.NONE, edited::add));
      require(position(edited.getLast()).equals(position(key)), edited.getLast());
    }
    desk.perform(ObjectEdits.revert(edited.stream().map(RowKey::toString).toList()));
  }

  void forget() {
    times.clear();
  }

  /** The time that a share of the rounds kept within. */
  Amount quantile(Gesture gesture, double share) {
    List<Amount> sorted =
        times.get(gesture).stream().sorted(Comparator.comparingDouble(Amount::value)).toList();
    return sorted.get((int) (sorted.size() * share));
  }

  /** The small world has a few objects that the rules refuse to move or to copy. */
  private boolean canBeEdited(RowKey key) {
    try {
      ProjectState moved = desk.state().tryOut(set(key), Progress.none());
      if (canBeCopied(key)) {
        moved.tryOut(Additions.copy(key, Values.NONE, copy -> {}), Progress.none());
      }
      return true;
    } catch (Refusal e) {
      return false;
    }
  }

  /** Only copies of statics are reported. */
  private static boolean canBeCopied(RowKey key) {
    return key.layout().equals(LayoutIds.STATIC_INSTANCE);
  }

  private Operation set(RowKey key) {
    Pose pose = desk.scene().pose(desk.scene().find(key)[0]);
    return ObjectEdits.set(key, Values.NONE.withPosition(pose.position().plus(STEP)));
  }

  private void move(Gesture gesture, RowKey key, Operation operation) throws Exception {
    Vec3 from = position(key);
    time(gesture, operation);
    require(position(key).minus(from).length() > STEP.length() / 4, key);
  }

  private void time(Gesture gesture, Operation operation) throws Exception {
    Amount time = Timing.once(() -> desk.perform(operation));
    times.computeIfAbsent(gesture, first -> new ArrayList<>()).add(time);
  }

  private Vec3 position(RowKey key) {
    return desk.scene().worldPose(desk.scene().find(key)[0]).position();
  }

  private static void require(boolean isShownInPlace, RowKey key) {
    if (!isShownInPlace) {
      throw new IllegalStateException(key + " is not shown where it was put");
    }
  }
}
