package org.dawnsmith.sample.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.ObjectInfo;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.editing.operations.ByteEdits;
import org.dawnsmith.editing.operations.Groups;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.Motion;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.ObjectGroup;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.world.Scene;

/**
 * Draws operations of every kind on a few objects of a scene, so that they keep meeting each
 * other's edits.
 */
final class RandomOperations {
  private static final int OBJECTS_PER_KIND = 5;

  private final Random random;
  private final List<RowKey> objects = new ArrayList<>();
  private final List<RowKey> statics = new ArrayList<>();
  private final Tag container;
  private final Tag mesh;

  RandomOperations(Scene scene, Random random) {
    this.random = random;
    for (ObjectKind kind : ObjectKind.values()) {
      List<RowKey> keys = keys(scene, kind);
      int count =
          keys.isEmpty() ? 0 : kind == ObjectKind.STATIC ? 3 * OBJECTS_PER_KIND : OBJECTS_PER_KIND;
      List<RowKey> drawn = Stream.generate(() -> any(keys)).limit(count).toList();
      objects.addAll(drawn);
      statics.addAll(kind == ObjectKind.STATIC ? drawn : List.of());
    }
    int model = scene.find(statics.getFirst())[0];
    container = scene.container(model).orElseThrow();
    mesh = scene.shapes().get(scene.shape(model)).tag();
  }

  /** The operation may well be refused. */
  Operation next(ProjectState state) {
    Manifest manifest = state.manifest();
    List<RowKey> added =
        manifest.edits().values().stream()
            .filter(ObjectEdit::isAddition)
            .map(ObjectEdit::object)
            .toList();
    RowKey aStatic = any(added.isEmpty() || random.nextInt(3) > 0 ? statics : added);
    return switch (random.nextInt(20)) {
      case 0, 1, 2, 3, 4 -> set(state, any(objects));
      case 5, 6, 7 -> set(state, aStatic);
      case 8, 9 -> revert(manifest);
      case 10, 11 -> Additions.copy(aStatic, Values.NONE, key -> {});
      case 12 -> Additions.place(mesh, container, Values.NONE.withPosition(step()), key -> {});
      case 13, 14 -> Additions.remove(List.of(aStatic));
      case 15 -> Additions.restore(statics);
      case 16 -> patch(state, any(objects));
      case 17 ->
          manifest.changes().isEmpty()
              ? patch(state, any(statics))
              : ByteEdits.revert(any(List.copyOf(manifest.changes().keySet())));
      case 18 ->
          Groups.create(
              "Group " + random.nextInt(1000), Members.of(any(objects), any(statics), aStatic));
      default ->
          manifest.groups().isEmpty()
              ? set(state, aStatic)
              : Groups.move(
                  any(manifest.groups().values().stream().map(ObjectGroup::name).sorted().toList()),
                  Motion.by(step()));
    };
  }

  private Operation set(ProjectState state, RowKey key) {
    ObjectInfo object = ObjectInfo.of(state, key);
    if (object.current().bounds() instanceof Box bounds) {
      return ObjectEdits.set(key, Values.NONE.withBounds(bounds.grownBy(1)));
    }
    Pose pose = object.pose();
    return ObjectEdits.set(
        key,
        switch (random.nextInt(6)) {
          case 0 -> Values.NONE.withScale(pose.scale() * random.nextFloat(0.5f, 2));
          case 1 -> Values.NONE.withRotation(Quat.aboutAxis(Vec3.of(0, 0, 1), random.nextInt(360)));
          case 2 -> object.installed();
          default -> Values.NONE.withPosition(pose.position().plus(step()));
        });
  }

  private Operation revert(Manifest manifest) {
    return ObjectEdits.revert(
        manifest.edits().keySet().stream().filter(key -> random.nextInt(8) == 0).toList());
  }

  /** Flips a low bit of one of a row's first words, which is part of the pose in most layouts. */
  private Operation patch(ProjectState state, RowKey key) {
    int offset = key.offset() + 4 * random.nextInt(10);
    return ByteEdits.patch(
        key.source(),
        Map.of(offset, (byte) (state.baseline().catalog().read(key.source()).u8(offset) ^ 1)));
  }

  /** Mostly short; a long one leaves the ranges that trees and box trees are quantised in. */
  private Vec3 step() {
    return Vec3.of(random.nextFloat(-1, 1), random.nextFloat(-1, 1), random.nextFloat())
        .times(random.nextInt(6) == 0 ? 400 : 2);
  }

  private <T> T any(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }

  private static List<RowKey> keys(Scene scene, ObjectKind kind) {
    return IntStream.range(0, scene.size())
        .filter(object -> scene.kind(object) == kind)
        .mapToObj(scene::key)
        .flatMap(Optional::stream)
        .toList();
  }
}
