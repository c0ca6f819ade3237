package org.dawnsmith.model;

import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The editable values of an object, in its row's own space. Null means not set, or not applicable.
 */
public record Values(
    @Nullable Vec3 position, @Nullable Quat rotation, @Nullable Float scale, @Nullable Box bounds) {
  public static final Values NONE = new Values(null, null, null, null);

  /** One of the four values. */
  public enum Field {
    POSITION,
    ROTATION,
    SCALE,
    BOUNDS
  }

  /** The position, rotation and scale of a pose, with no bounds. */
  public static Values of(Pose pose) {
    return new Values(pose.position(), pose.rotation(), pose.scale(), null);
  }

  /** These values with another position; null unsets it. */
  public Values withPosition(@Nullable Vec3 value) {
    return new Values(value, rotation, scale, bounds);
  }

  /** These values with another rotation; null unsets it. */
  public Values withRotation(@Nullable Quat value) {
    return new Values(position, value, scale, bounds);
  }

  /** These values with another scale; null unsets it. */
  public Values withScale(@Nullable Float value) {
    return new Values(position, rotation, value, bounds);
  }

  /** These values with other bounds; null unsets them. */
  public Values withBounds(@Nullable Box value) {
    return new Values(position, rotation, scale, value);
  }

  /** Whether a value is set. */
  public boolean has(Field field) {
    return switch (field) {
      case POSITION -> position != null;
      case ROTATION -> rotation != null;
      case SCALE -> scale != null;
      case BOUNDS -> bounds != null;
    };
  }

  /** The values that are set. */
  public Set<Field> fields() {
    var fields = EnumSet.allOf(Field.class);
    fields.removeIf(field -> !has(field));
    return fields;
  }

  /** Whether no value is set. */
  public boolean isEmpty() {
    return position == null && rotation == null && scale == null && bounds == null;
  }

  /** Only the values that pass the test. */
  public Values keeping(Predicate<Field> wanted) {
    return new Values(
        wanted.test(Field.POSITION) ? position : null,
        wanted.test(Field.ROTATION) ? rotation : null,
        wanted.test(Field.SCALE) ? scale : null,
        wanted.test(Field.BOUNDS) ? bounds : null);
  }

  /** These values where they are set, and the older ones elsewhere. */
  public Values over(Values older) {
    return new Values(
        position != null ? position : older.position,
        rotation != null ? rotation : older.rotation,
        scale != null ? scale : older.scale,
        bounds != null ? bounds : older.bounds);
  }

  /** A pose of these values where they are set, and of the older pose elsewhere. */
  public Pose over(Pose older) {
    return new Pose(
        Objects.requireNonNullElse(position, older.position()),
        Objects.requireNonNullElse(rotation, older.rotation()),
        scale instanceof Float value ? value : older.scale());
  }

  /** Whether both have that value, and it is numerically the same; rotations once normalised. */
  public boolean agrees(Values other, Field field) {
    return switch (field) {
      case POSITION ->
          position instanceof Vec3 a && other.position instanceof Vec3 b && a.sameAs(b);
      case ROTATION ->
          rotation instanceof Quat a
              && other.rotation instanceof Quat b
              && a.normalized().sameAs(b.normalized());
      case SCALE ->
          scale instanceof Float a
              && other.scale instanceof Float b
              && a.floatValue() == b.floatValue();
      case BOUNDS -> bounds instanceof Box a && other.bounds instanceof Box b && a.sameAs(b);
    };
  }
}
