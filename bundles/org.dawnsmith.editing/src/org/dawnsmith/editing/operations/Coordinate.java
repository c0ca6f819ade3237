package org.dawnsmith.editing.operations;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.ObjectInfo;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;

/** One of the numbers that a modder sees of an object. Rotations are in degrees. */
public enum Coordinate {
  X(Values.Field.POSITION, 0),
  Y(Values.Field.POSITION, 1),
  Z(Values.Field.POSITION, 2),
  ROTATION_X(Values.Field.ROTATION, 0),
  ROTATION_Y(Values.Field.ROTATION, 1),
  ROTATION_Z(Values.Field.ROTATION, 2),
  SCALE(Values.Field.SCALE, 0),
  MINIMUM_X(Values.Field.BOUNDS, 0),
  MINIMUM_Y(Values.Field.BOUNDS, 1),
  MINIMUM_Z(Values.Field.BOUNDS, 2),
  MAXIMUM_X(Values.Field.BOUNDS, 3),
  MAXIMUM_Y(Values.Field.BOUNDS, 4),
  MAXIMUM_Z(Values.Field.BOUNDS, 5);

  private final Values.Field field;
  private final int index;

  Coordinate(Values.Field field, int index) {
    this.field = field;
    this.index = index;
  }

  /**
   * Sets some numbers of each object. The others are taken from what is saved when the operation
   * runs, and keep their bytes.
   */
  public static Operation set(List<RowKey> objects, Map<Coordinate, Float> typed) {
    return set(objects, typed, new TypedAngles());
  }

  /** As {@link #set(List, Map)}, for one of several numbers that are typed one after the other. */
  public static Operation set(
      List<RowKey> objects, Map<Coordinate, Float> typed, TypedAngles earlier) {
    return new Operation(
        objects.size() == 1 ? "Edit Object" : "Edit Objects",
        draft -> {
          var values = new LinkedHashMap<RowKey, Values>();
          var angles = new HashMap<RowKey, Vec3>();
          for (RowKey key : objects) {
            Values current = ObjectInfo.of(draft.state(), key).current();
            values.put(
                key, replaced(key, current, typed, earlier, turned -> angles.put(key, turned)));
          }
          ObjectEdits.record(draft, values);
          if (!angles.isEmpty()) {
            earlier.replaceWith(angles);
          }
        });
  }

  /** The value that this number is part of. */
  public Values.Field field() {
    return field;
  }

  /** This number of values that have its field. */
  public float of(Values values) {
    return numbers(values, field)[index];
  }

  /** As {@link #of(Values)}, with an object's angles as they were typed. */
  public float of(RowKey key, Values values, TypedAngles angles) {
    return numbers(key, values, field, angles)[index];
  }

  /** An object's values with this number replaced, as {@link #set} would leave them. */
  public Values with(RowKey key, Values values, float number, TypedAngles angles) {
    return replaced(key, values, Map.of(this, number), angles, turned -> {}).over(values);
  }

  private static Values replaced(
      RowKey key,
      Values current,
      Map<Coordinate, Float> typed,
      TypedAngles earlier,
      Consumer<Vec3> onTurn) {
    var fields = new EnumMap<Values.Field, float[]>(Values.Field.class);
    typed.forEach(
        (coordinate, number) -> {
          if (!current.has(coordinate.field)) {
            throw Refusal.about(
                key, "it has no " + coordinate.field.name().toLowerCase(Locale.ROOT));
          }
          fields
                  .computeIfAbsent(
                      coordinate.field, field -> numbers(key, current, field, earlier))[
                  coordinate.index] =
              number;
        });
    // Degrees do not lead back to the same quaternion, so retyping an angle must not count as a
    // turn.
    fields
        .entrySet()
        .removeIf(
            entry ->
                Arrays.equals(entry.getValue(), numbers(key, current, entry.getKey(), earlier)));
    if (fields.get(Values.Field.ROTATION) instanceof float[] angles) {
      onTurn.accept(vector(angles, 0));
    }
    Values result = Values.NONE;
    for (Map.Entry<Values.Field, float[]> entry : fields.entrySet()) {
      float[] n = entry.getValue();
      result =
          switch (entry.getKey()) {
            case POSITION -> result.withPosition(vector(n, 0));
            case ROTATION ->
                result.withRotation(
                    Quat.fromEuler(vector(n, 0))
                        .signedLike(current.over(Pose.IDENTITY).rotation()));
            case SCALE -> result.withScale(n[0]);
            case BOUNDS -> result.withBounds(new Box(vector(n, 0), vector(n, 3)));
          };
    }
    return result;
  }

  private static float[] numbers(
      RowKey key, Values values, Values.Field field, TypedAngles angles) {
    return field == Values.Field.ROTATION
        ? numbers(angles.of(key, values.over(Pose.IDENTITY).rotation()))
        : numbers(values, field);
  }

  private static float[] numbers(Values values, Values.Field field) {
    Pose pose = values.over(Pose.IDENTITY);
    return switch (field) {
      case POSITION -> numbers(pose.position());
      case ROTATION -> numbers(pose.rotation().toEuler());
      case SCALE -> new float[] {pose.scale()};
      case BOUNDS -> {
        Box box = Objects.requireNonNull(values.bounds());
        yield new float[] {
          box.min().x(), box.min().y(), box.min().z(), box.max().x(), box.max().y(), box.max().z()
        };
      }
    };
  }

  private static float[] numbers(Vec3 v) {
    return new float[] {v.x(), v.y(), v.z()};
  }

  private static Vec3 vector(float[] numbers, int first) {
    return new Vec3(numbers[first], numbers[first + 1], numbers[first + 2]);
  }
}
