package org.dawnsmith.bench.edit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.dawnsmith.bench.Amount;
import org.dawnsmith.bench.Timing;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.internal.Operation;
import org.dawnsmith.editing.internal.operations.Members;
import org.dawnsmith.editing.internal.operations.Motion;
import org.dawnsmith.editing.internal.operations.ObjectEdits;
import org.dawnsmith.editing.internal.operations.Transforms;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.world.Scene;

/** Moves objects of one kind, drawn from all over a map, and puts each back before the next. */
final class Mover {
  private static final int OBJECTS = 200;
  private static final Vec3 STEP = new Vec3(0.5f, 0.25f, 0);

  private final Desk desk;
  private final int[] objects;
  private final List<Amount> firstMoves = new ArrayList<>();
  private final List<Amount> secondMoves = new ArrayList<>();

  Mover(Desk desk, ObjectKind kind) {
    this.desk = desk;
    Scene scene = desk.scene();
    var edits = desk.state().manifest().edits();
    int[] unedited =
        IntStream.range(0, scene.size())
            .filter(
                object ->
                    scene.kind(object) == kind
                        && scene
                            .key(object)
                            .filter(key -> !edits.containsKey(key.toString()))
                            .isPresent())
            .toArray();
    objects =
        new Random(1)
            .ints(0, unedited.length)
            .map(i -> unedited[i])
            .filter(this::canMove)
            .limit(OBJECTS)
            .toArray();
  }

  /**
   * Sets the next object's position, as a field does; drags it on, as the gizmo does; and reverts
   * it.
   */
  void round() throws Exception {
    int object = objects[firstMoves.size() % objects.length];
    RowKey key = desk.scene().key(object).orElseThrow();
    firstMoves.add(time(object, set(object)));
    secondMoves.add(time(object, Transforms.move("Drag", Members.of(key), Motion.by(STEP))));
    desk.perform(ObjectEdits.revert(List.of(key.toString())));
  }

  void forget() {
    firstMoves.clear();
    secondMoves.clear();
  }

  /** The time that this share of the first moves kept within. Each adds an edit to the project. */
  Amount first(double share) {
    return quantile(firstMoves, share);
  }

  /** The same of the second moves, which change an edit. */
  Amount second(double share) {
    return quantile(secondMoves, share);
  }

  /** The small world has a few objects that the rules refuse to move. */
  private boolean canMove(int object) {
    try {
      desk.state().tryOut(set(object), Progress.none());
      return true;
    } catch (Refusal e) {
      return false;
    }
  }

  private Operation set(int object) {
    return ObjectEdits.set(
        desk.scene().key(object).orElseThrow(),
        Values.NONE.withPosition(desk.scene().pose(object).position().plus(STEP)));
  }

  private Amount time(int object, Operation move) throws Exception {
    Vec3 from = desk.scene().worldPose(object).position();
    Amount time = Timing.once(() -> desk.perform(move));
    if (desk.scene().worldPose(object).position().minus(from).length() < STEP.length() / 4) {
      throw new IllegalStateException("Object " + object + " is still shown where it was");
    }
    return time;
  }

  private static Amount quantile(List<Amount> times, double share) {
    return times.stream()
        .sorted(Comparator.comparingDouble(Amount::value))
        .toList()
        .get((int) (times.size() * share));
  }
}
