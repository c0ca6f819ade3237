package org.dawnsmith.scene.world;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.References;
import org.dawnsmith.scene.NewObject;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.geometry.Shape;

/** What readers said of each object, as records of plain ints in one array. */
final class ObjectTable {
  static final int NONE = -1;

  private static final ObjectKind[] KINDS = ObjectKind.values();
  private static final NewObject.Space[] SPACES = NewObject.Space.values();

  private static final int KIND = 0;
  private static final int SPACE = 1;
  private static final int EDITABLE = 2;
  private static final int LAYOUT = 3;
  private static final int SOURCE = 4;
  private static final int OFFSET = 5;
  private static final int NAME = 6;
  private static final int HAS_VOLUME = 7;
  private static final int ADDITION_HIGH = 8;
  private static final int ADDITION_LOW = 9;

  /** An edit can change the fields from here on; those before make the object what it is. */
  private static final int SHAPE = 10;

  private static final int NEAR = 11;
  private static final int FAR = 12;
  private static final int POSITION = 13;
  private static final int ROTATION = 16;
  private static final int SCALE = 20;
  private static final int WIDTH = 21;

  private final Numbering<String> layouts;
  private final Numbering<Shape> shapes;
  private final Map<Integer, Box> volumes = new HashMap<>();
  private int[] fields;
  private int size;

  ObjectTable(Numbering<String> layouts, Numbering<Shape> shapes, int capacity) {
    fields = new int[capacity * WIDTH];
    this.layouts = layouts;
    this.shapes = shapes;
  }

  /** An empty table whose objects can be compared with this one's. */
  ObjectTable scratch(int capacity) {
    return new ObjectTable(layouts, shapes, capacity);
  }

  int size() {
    return size;
  }

  NewObject add(ObjectKind kind, Pose pose) {
    if (fields.length == size * WIDTH) {
      fields = Arrays.copyOf(fields, (size + size / 2 + 1) * WIDTH);
    }
    return new Writer(size++)
        .put(KIND, kind.ordinal())
        .put(LAYOUT, NONE)
        .put(SHAPE, NONE)
        .put(NAME, References.NO_NAME)
        .put(pose)
        .detail(1, 1)
        .in(NewObject.Space.OWNER);
  }

  void trim() {
    fields = Arrays.copyOf(fields, size * WIDTH);
  }

  ObjectKind kind(int object) {
    return KINDS[get(object, KIND)];
  }

  NewObject.Space space(int object) {
    return SPACES[get(object, SPACE)];
  }

  boolean isEditable(int object) {
    return get(object, EDITABLE) != 0;
  }

  /** The row that stores the object, editable or not. */
  Optional<RowKey> row(int object) {
    int layout = get(object, LAYOUT);
    return layout == NONE
        ? Optional.empty()
        : Optional.of(
            new RowKey(
                new Tag(get(object, SOURCE)),
                layouts.get(layout),
                get(object, OFFSET),
                (long) get(object, ADDITION_HIGH) << Integer.SIZE
                    | Integer.toUnsignedLong(get(object, ADDITION_LOW))));
  }

  int nameHash(int object) {
    return get(object, NAME);
  }

  int shape(int object) {
    return get(object, SHAPE);
  }

  Optional<Shape> drawn(int object) {
    return shape(object) == NONE ? Optional.empty() : Optional.of(shapes.get(shape(object)));
  }

  float near(int object) {
    return getFloat(object, NEAR);
  }

  float far(int object) {
    return getFloat(object, FAR);
  }

  Pose pose(int object) {
    return new Pose(
        new Vec3(
            getFloat(object, POSITION),
            getFloat(object, POSITION + 1),
            getFloat(object, POSITION + 2)),
        new Quat(
            getFloat(object, ROTATION),
            getFloat(object, ROTATION + 1),
            getFloat(object, ROTATION + 2),
            getFloat(object, ROTATION + 3)),
        getFloat(object, SCALE));
  }

  Optional<Box> volume(int object) {
    return get(object, HAS_VOLUME) == 0 ? Optional.empty() : Optional.of(volumes.get(object));
  }

  /** Whether another table's object is this one, perhaps edited. */
  boolean isSameObject(int object, ObjectTable other, int its) {
    return agrees(object, other, its, SHAPE);
  }

  /** Takes over the values of another table's object, and answers whether any differed. */
  boolean copy(int object, ObjectTable other, int its) {
    if (agrees(object, other, its, WIDTH) && volume(object).equals(other.volume(its))) {
      return false;
    }
    System.arraycopy(other.fields, its * WIDTH, fields, object * WIDTH, WIDTH);
    other.volume(its).ifPresent(box -> volumes.put(object, box));
    return true;
  }

  /** Gives an object a pose, and answers whether it had another. */
  boolean move(int object, Pose pose) {
    boolean differs = !pose(object).equals(pose);
    new Writer(object).put(pose);
    return differs;
  }

  private boolean agrees(int object, ObjectTable other, int its, int width) {
    return Arrays.equals(
        fields,
        object * WIDTH,
        object * WIDTH + width,
        other.fields,
        its * WIDTH,
        its * WIDTH + width);
  }

  private int get(int object, int field) {
    return fields[object * WIDTH + field];
  }

  private float getFloat(int object, int field) {
    return Float.intBitsToFloat(get(object, field));
  }

  private final class Writer implements NewObject {
    private final int object;

    Writer(int object) {
      this.object = object;
    }

    @Override
    public NewObject key(RowKey key) {
      return put(EDITABLE, 1)
          .put(LAYOUT, layouts.numberOf(key.layout()))
          .put(SOURCE, key.source().value())
          .put(OFFSET, key.offset())
          .put(ADDITION_HIGH, (int) (key.addition() >>> Integer.SIZE))
          .put(ADDITION_LOW, (int) key.addition());
    }

    @Override
    public NewObject readOnly() {
      return put(EDITABLE, 0);
    }

    @Override
    public NewObject in(Space space) {
      return put(SPACE, space.ordinal());
    }

    @Override
    public NewObject drawing(Shape shape) {
      return put(SHAPE, shapes.numberOf(shape));
    }

    @Override
    public NewObject named(int nameHash) {
      return put(NAME, nameHash);
    }

    @Override
    public NewObject volume(Box bounds) {
      volumes.put(object, bounds);
      return put(HAS_VOLUME, 1);
    }

    @Override
    public NewObject detail(float near, float far) {
      return putFloats(NEAR, near, far);
    }

    Writer put(int field, int value) {
      fields[object * WIDTH + field] = value;
      return this;
    }

    Writer put(Pose pose) {
      Vec3 at = pose.position();
      Quat turn = pose.rotation();
      return putFloats(
          POSITION, at.x(), at.y(), at.z(), turn.x(), turn.y(), turn.z(), turn.w(), pose.scale());
    }

    Writer putFloats(int firstField, float... values) {
      for (int i = 0; i < values.length; i++) {
        put(firstField + i, Float.floatToRawIntBits(values[i]));
      }
      return this;
    }
  }
}
