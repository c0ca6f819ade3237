package org.dawnsmith.ui.map.internal.gizmo;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.collision.internal.parts.PlacedPart;
import org.dawnsmith.collision.internal.shapes.Triangles;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.Motion;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.editing.operations.Transforms;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.render.internal.view.Axis;
import org.dawnsmith.render.internal.view.Sketch;
import org.dawnsmith.render.internal.view.Stage;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.ui.internal.document.MapSelection;

/** What is selected, as it stands at one moment: what a gizmo works on. */
public final class GizmoSubject {
  private final Stage stage;
  private final Scene scene;
  private final List<Member> members;
  private final int[] outlined;
  private final List<PartKey> parts;

  /** The parts' triangles in the world, three corners each. */
  private final List<Vec3> partCorners;

  private final Box partBounds;
  private final boolean isTooLarge;

  /** An object that can be edited. */
  private record Member(int object, RowKey key, Set<Values.Field> fields, Pose pose, Pose space) {
    Pose worldPose() {
      return space.compose(pose);
    }
  }

  private GizmoSubject(
      Stage stage,
      List<Member> members,
      int[] outlined,
      List<PartKey> parts,
      List<Vec3> partCorners,
      boolean isTooLarge) {
    this.isTooLarge = isTooLarge;
    this.stage = stage;
    this.members = members;
    this.outlined = outlined;
    this.parts = parts;
    this.partCorners = partCorners;
    scene = stage.scene();
    partBounds = partCorners.stream().reduce(Box.EMPTY, Box::including, Box::union);
  }

  /**
   * @param fields what can be edited of a row
   */
  public static GizmoSubject of(
      Stage stage,
      List<Integer> objects,
      List<PlacedPart> parts,
      Function<RowKey, Set<Values.Field>> fields) {
    Scene scene = stage.scene();
    List<Integer> movable = objects.size() <= MapSelection.HUGE ? objects : List.of();
    var members = new LinkedHashMap<RowKey, Member>();
    movable.stream()
        .map(scene::editable)
        .filter(object -> object != Scene.NONE)
        .forEach(
            object ->
                scene
                    .key(object)
                    .ifPresent(
                        key ->
                            members.putIfAbsent(
                                key,
                                new Member(
                                    object,
                                    key,
                                    fields.apply(key),
                                    scene.pose(object),
                                    scene.ownerPose(object)))));
    // A row that shows in several places moves in all of them.
    IntStream moving = members.keySet().stream().flatMapToInt(key -> IntStream.of(scene.find(key)));
    return new GizmoSubject(
        stage,
        List.copyOf(members.values()),
        stage.withChildren(IntStream.concat(moving, objects.stream().mapToInt(Integer::intValue))),
        parts.stream().map(PlacedPart::key).toList(),
        parts.stream().flatMap(GizmoSubject::cornersOf).toList(),
        objects.size() > MapSelection.HUGE);
  }

  public boolean isEmpty() {
    return outlined.length == 0 && parts.isEmpty();
  }

  /** Whether there are more than {@link MapSelection#HUGE} objects. */
  public boolean isTooLarge() {
    return isTooLarge;
  }

  /** The objects, with all that moves along, ascending. */
  public int[] objects() {
    return outlined;
  }

  public Box bounds() {
    return IntStream.of(outlined).mapToObj(scene::bounds).reduce(partBounds, Box::union);
  }

  /** Adds the collision parts' triangles to a sketch. */
  public void drawParts(Sketch sketch, int colour) {
    for (int i = 0; i < partCorners.size(); i += 3) {
      sketch.triangle(partCorners.get(i), partCorners.get(i + 1), partCorners.get(i + 2), colour);
    }
  }

  /** Marks the place that the objects are dragged from. */
  void drawGhosts(Sketch sketch, int colour) {
    members.stream()
        .filter(member -> scene.shape(member.object) != Scene.NONE)
        .forEach(member -> sketch.ghost(scene.shape(member.object), member.worldPose(), colour));
  }

  int size() {
    return members.size() + parts.size();
  }

  /**
   * Whether a gizmo may change that value. Things without it can still be carried along by others.
   */
  boolean allows(Values.Field field) {
    return size() > 0
        && !isTooLarge
        && members.stream().allMatch(member -> member.fields.contains(Values.Field.POSITION))
        && (members.size() != 1 || !parts.isEmpty() || members.getFirst().fields.contains(field));
  }

  /**
   * At the middle of the box around the positions; local axes are those of the object chosen last.
   */
  Anchor anchor(boolean local) {
    Vec3 pivot =
        members.stream()
            // A trigger's position is only an offset, so it is held by the middle of its bounds.
            .map(
                member ->
                    member
                        .worldPose()
                        .apply(scene.volume(member.object).map(Box::center).orElse(Vec3.ZERO)))
            .reduce(partBounds, Box::including, Box::union)
            .center();
    return new Anchor(
        pivot,
        local && !members.isEmpty()
            ? members.getLast().worldPose().rotation().normalized()
            : Quat.IDENTITY);
  }

  /** The handles of a trigger's bounds, if it alone is selected. */
  List<Handle> faces() {
    if (size() != 1
        || members.isEmpty()
        || !members.getFirst().fields.contains(Values.Field.BOUNDS)) {
      return List.of();
    }
    int trigger = members.getFirst().object;
    Box hull =
        scene.shape(trigger) == Scene.NONE
            ? Box.EMPTY
            : scene.shapes().bounds(scene.shape(trigger));
    return scene.volume(trigger).filter(Box::isFinite).stream()
        .flatMap(
            bounds ->
                Stream.of(Axis.values())
                    .flatMap(
                        axis ->
                            Stream.of(false, true)
                                .<Handle>map(
                                    upper ->
                                        new FaceHandle(
                                            scene.worldPose(trigger), bounds, hull, axis, upper))))
        .toList();
  }

  /** The box that each thing stands on the ground with. A marker stands with its position. */
  List<Box> bodies() {
    return Stream.concat(
            Stream.of(partBounds),
            members.stream()
                .map(
                    member ->
                        stage.style(member.object).isMarker()
                            ? Box.EMPTY.including(member.worldPose().position())
                            : scene.extent(member.object)))
        .filter(box -> !box.isEmpty())
        .toList();
  }

  public boolean contains(int object) {
    return Arrays.binarySearch(outlined, object) >= 0;
  }

  /** Shows a change in the scene without saving it, and answers how things then stand. */
  GizmoSubject preview(DragChange change) {
    if (change instanceof DragChange.Resize resize) {
      scene.previewVolume(members.getFirst().key, resize.after());
      return this;
    }
    Vec3 pivot = anchor(false).pivot();
    Motion motion = motionOf(change);
    List<Member> moved =
        members.stream()
            .map(
                member ->
                    new Member(
                        member.object,
                        member.key,
                        member.fields,
                        motion
                            .applyTo(member.pose, member.space, pivot)
                            .keeping(member.fields::contains)
                            .over(member.pose),
                        member.space))
            .toList();
    scene.preview(moved.stream().collect(Collectors.toMap(Member::key, Member::pose)));
    return new GizmoSubject(
        stage,
        moved,
        outlined,
        parts,
        partCorners.stream()
            .map(corner -> corner.plus(motion.displacement(corner, pivot)))
            .toList(),
        isTooLarge);
  }

  /** The one undo step that saves a change. */
  Operation operation(String label, DragChange change, Consumer<String> notes) {
    return change instanceof DragChange.Resize resize
        ? ObjectEdits.set(
            label, Map.of(members.getFirst().key, Values.NONE.withBounds(resize.after())))
        : Transforms.move(
            label,
            new Members(members.stream().map(Member::key).toList(), parts),
            motionOf(change),
            notes);
  }

  Silhouette silhouette() {
    return Silhouette.of(scene, members.stream().map(Member::object).toList());
  }

  Motion motionOf(DragChange change) {
    return new Motion(
        change instanceof DragChange.Shift shift ? shift.by() : Vec3.ZERO,
        change instanceof DragChange.Turn turn
            ? Quat.aboutAxis(turn.axis(), turn.degrees())
            : Quat.IDENTITY,
        change instanceof DragChange.Growth growth ? growth.factor() : 1,
        anchor(false).pivot());
  }

  private static Stream<Vec3> cornersOf(PlacedPart placed) {
    Triangles triangles = placed.placement().shape().triangles();
    return IntStream.of(placed.part().triangles())
        .boxed()
        .flatMap(
            triangle ->
                IntStream.range(0, 3).mapToObj(corner -> triangles.corner(triangle, corner)))
        .map(placed.placement().worldPose()::apply);
  }
}
