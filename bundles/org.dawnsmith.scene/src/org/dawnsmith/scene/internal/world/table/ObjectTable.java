package org.dawnsmith.scene.internal.world.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Parallel;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.packages.world.References;
import org.dawnsmith.scene.NewObject;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.geometry.Shape;
import org.eclipse.jdt.annotation.Nullable;

/**
 * What readers said of each object, as records of plain ints in one array. Layouts and shapes are
 * stored as their numbers, so only a {@link #scratch} table can be compared with this one or copied
 * from.
 *
 * <p>From the first {@link #snapshot} on that array never changes or grows, and a write goes to a
 * copy of its page. So one thread may write while any others read snapshots, and a snapshot costs
 * only the list of pages. Room for later objects must be left before it, with {@link #trim}.
 */
public final class ObjectTable {
  public static final int NONE = -1;

  private static final ObjectKind[] KINDS = ObjectKind.values();
  private static final NewObject.Space[] SPACES = NewObject.Space.values();

  private static final int FLAGS = 0;
  private static final int SOURCE = 1;
  private static final int OFFSET = 2;
  private static final int NAME = 3;

  /** An edit can change the fields from here on; those before make the object what it is. */
  private static final int SHAPE = 4;

  private static final int NEAR = 5;
  private static final int FAR = 6;
  private static final int POSITION = 7;
  private static final int ROTATION = 10;
  private static final int SCALE = 14;
  private static final int WIDTH = 15;

  /** The parts of {@link #FLAGS}. A layout's number is stored plus one, so that 0 is none. */
  private static final int KIND_BITS = 0xFF;

  private static final int SPACE_BITS = 0x300;
  private static final int EDITABLE = 0x400;
  private static final int HAS_VOLUME = 0x800;
  private static final int IS_ADDITION = 0x1000;
  private static final int LAYOUT_BITS = 0xFFFF0000;

  /** A reader's count may be damaged, and a larger table grows as its objects come. */
  private static final int MOST_RESERVED = 1 << 20;

  private static final int PAGE_BITS = 6;
  private static final int PAGE_SIZE = WIDTH << PAGE_BITS;

  private final Numbering<String> layouts;
  private final Numbering<Shape> shapes;
  private final Map<Integer, Box> volumes = new HashMap<>();

  /** Shared with snapshots, since an entry never changes. */
  private final Map<Integer, RowKey> additions;

  /** The first of each run of objects of one kind. */
  private final List<Integer> kindRuns = new ArrayList<>();

  /** The pages that no snapshot shares. */
  private final BitSet ownPages = new BitSet();

  /** What stands in for each page of the fields that has been written since the first snapshot. */
  private int[] @Nullable [] pages = new int[0] @Nullable [];

  private int[] fields;
  private int size;

  public ObjectTable(Numbering<String> layouts, Numbering<Shape> shapes, int capacity) {
    fields = new int[capacity * WIDTH];
    this.layouts = layouts;
    this.shapes = shapes;
    additions = new ConcurrentHashMap<>();
  }

  private ObjectTable(ObjectTable source) {
    layouts = source.layouts.copy();
    shapes = source.shapes.copy();
    volumes.putAll(source.volumes);
    additions = source.additions;
    kindRuns.addAll(source.kindRuns);
    pages = source.pages.clone();
    fields = source.fields;
    size = source.size;
  }

  /** The objects of several tables, one after the other, with room for some more. */
  public static ObjectTable join(List<ObjectTable> parts, Numbering<Shape> shapes, int spare) {
    var all =
        new ObjectTable(
            new Numbering<>(), shapes, parts.stream().mapToInt(ObjectTable::size).sum() + spare);
    var copies = new ArrayList<Runnable>();
    for (ObjectTable part : parts) {
      int first = all.size;
      int[] layoutNumbers = all.layouts.numbersOf(part.layouts);
      int[] shapeNumbers = shapes.numbersOf(part.shapes);
      part.volumes.forEach((object, box) -> all.volumes.put(first + object, box));
      part.additions.forEach((object, key) -> all.additions.put(first + object, key));
      part.kindRuns.forEach(object -> all.kindRuns.add(first + object));
      all.size += part.size;
      copies.add(() -> all.take(part, first, layoutNumbers, shapeNumbers));
    }
    Parallel.forEach(copies.size(), Progress.none(), part -> copies.get(part).run());
    return all;
  }

  /** An empty table whose objects can be compared with this one's. */
  public ObjectTable scratch(int capacity) {
    return new ObjectTable(layouts, shapes, capacity);
  }

  /**
   * The table as it is now, which later writes leave alone. Neither can grow its array any more.
   */
  public ObjectTable snapshot() {
    if (pages.length == 0) {
      pages = new int[fields.length / PAGE_SIZE + 1] @Nullable [];
    }
    ownPages.clear();
    return new ObjectTable(this);
  }

  public int size() {
    return size;
  }

  public void reserve(int count) {
    int needed = (size + Math.clamp(count, 0, MOST_RESERVED)) * WIDTH;
    if (fields.length < needed) {
      fields = Arrays.copyOf(fields, Math.max(needed, (size + size / 2) * WIDTH));
    }
  }

  public NewObject add(ObjectKind kind, Pose pose) {
    if (fields.length == size * WIDTH) {
      reserve(1);
    }
    if (size == 0 || flags(size - 1, KIND_BITS) != kind.ordinal()) {
      kindRuns.add(size);
    }
    int[] all = writable(size);
    int at = startIn(all, size);
    all[at + FLAGS] = kind.ordinal();
    all[at + NAME] = References.NO_NAME;
    all[at + SHAPE] = NONE;
    all[at + NEAR] = Float.floatToRawIntBits(1);
    all[at + FAR] = Float.floatToRawIntBits(1);
    putPose(size, pose);
    return new Writer(size++);
  }

  /** Leaves room for so many more, and little else. */
  public void trim(int spare) {
    int needed = (size + spare) * WIDTH;
    if (fields.length < needed || fields.length > needed + needed / 8) {
      fields = Arrays.copyOf(fields, needed);
    }
  }

  public ObjectKind kind(int object) {
    return KINDS[flags(object, KIND_BITS)];
  }

  public IntStream ofKind(ObjectKind kind) {
    return IntStream.range(0, kindRuns.size())
        .filter(run -> kind(kindRuns.get(run)) == kind)
        .flatMap(
            run ->
                IntStream.range(
                    kindRuns.get(run), run + 1 < kindRuns.size() ? kindRuns.get(run + 1) : size));
  }

  public NewObject.Space space(int object) {
    return SPACES[flags(object, SPACE_BITS)];
  }

  public boolean isEditable(int object) {
    return flags(object, EDITABLE) != 0;
  }

  /** The row that stores the object, editable or not. */
  public Optional<RowKey> row(int object) {
    int layout = flags(object, LAYOUT_BITS) - 1;
    if (layout == NONE || flags(object, IS_ADDITION) != 0) {
      return addition(object);
    }
    return Optional.of(
        new RowKey(new Tag(get(object, SOURCE)), layouts.get(layout), get(object, OFFSET)));
  }

  /**
   * The row of an object that a table or config holds itself, if it is a placement or a copy of
   * one.
   */
  public Optional<PlacementRow> placement(Catalog catalog, int object) {
    boolean isPlacement = kind(object) == ObjectKind.PLACEMENT || kind(object) == ObjectKind.HOLDER;
    return row(object)
        .filter(key -> isPlacement && !(key.isAddition() && key.isPlacedModel()))
        .map(key -> new PlacementRow(catalog.read(key.source()), key.offset()));
  }

  public boolean hasVolume(int object) {
    return flags(object, HAS_VOLUME) != 0;
  }

  public int offset(int object) {
    return get(object, OFFSET);
  }

  /** Whether an object's row is a later one in the tag of the object before, and as editable. */
  boolean continuesRun(int object) {
    return isEditable(object) == isEditable(object - 1)
        && get(object, SOURCE) == get(object - 1, SOURCE)
        && offset(object) > offset(object - 1);
  }

  public int nameHash(int object) {
    return get(object, NAME);
  }

  public int shape(int object) {
    return get(object, SHAPE);
  }

  public Optional<Shape> drawn(int object) {
    return shape(object) == NONE ? Optional.empty() : Optional.of(shapes.get(shape(object)));
  }

  public float near(int object) {
    return getFloat(object, NEAR);
  }

  public float far(int object) {
    return getFloat(object, FAR);
  }

  public Pose pose(int object) {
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

  /** Writes the {@link #pose} as eight floats: position, rotation, scale. */
  public void pose(int object, float[] destination) {
    for (int lane = 0; lane < WIDTH - POSITION; lane++) {
      destination[lane] = getFloat(object, POSITION + lane);
    }
  }

  public Optional<Box> volume(int object) {
    return hasVolume(object) ? Optional.of(volumes.get(object)) : Optional.empty();
  }

  /** Whether another table's object is this one, perhaps edited. */
  public boolean isSameObject(int object, ObjectTable other, int its) {
    return agrees(object, other, its, SHAPE) && addition(object).equals(other.addition(its));
  }

  /** Takes over the values of another table's object, and answers whether any differed. */
  public boolean copy(int object, ObjectTable other, int its) {
    if (agrees(object, other, its, WIDTH) && volume(object).equals(other.volume(its))) {
      return false;
    }
    int[] from = other.readable(its);
    int[] to = writable(object);
    System.arraycopy(from, other.startIn(from, its), to, startIn(to, object), WIDTH);
    other.volume(its).ifPresent(box -> volumes.put(object, box));
    return true;
  }

  /** Gives an object a pose, and answers whether it had another. */
  public boolean move(int object, Pose pose) {
    boolean differs = !pose(object).equals(pose);
    putPose(object, pose);
    return differs;
  }

  private boolean agrees(int object, ObjectTable other, int its, int width) {
    for (int field = 0; field < width; field++) {
      if (get(object, field) != other.get(its, field)) {
        return false;
      }
    }
    return true;
  }

  private void take(ObjectTable part, int first, int[] layoutNumbers, int[] shapeNumbers) {
    System.arraycopy(part.fields, 0, fields, first * WIDTH, part.size * WIDTH);
    for (int object = first; object < first + part.size; object++) {
      int layout = flags(object, LAYOUT_BITS) - 1;
      if (layout != NONE) {
        setFlags(object, LAYOUT_BITS, layoutNumbers[layout] + 1);
      }
      if (shape(object) != NONE) {
        fields[object * WIDTH + SHAPE] = shapeNumbers[shape(object)];
      }
    }
  }

  private void putPose(int object, Pose pose) {
    int[] all = writable(object);
    int at = startIn(all, object);
    all[at + POSITION] = Float.floatToRawIntBits(pose.position().x());
    all[at + POSITION + 1] = Float.floatToRawIntBits(pose.position().y());
    all[at + POSITION + 2] = Float.floatToRawIntBits(pose.position().z());
    all[at + ROTATION] = Float.floatToRawIntBits(pose.rotation().x());
    all[at + ROTATION + 1] = Float.floatToRawIntBits(pose.rotation().y());
    all[at + ROTATION + 2] = Float.floatToRawIntBits(pose.rotation().z());
    all[at + ROTATION + 3] = Float.floatToRawIntBits(pose.rotation().w());
    all[at + SCALE] = Float.floatToRawIntBits(pose.scale());
  }

  private Optional<RowKey> addition(int object) {
    return flags(object, IS_ADDITION) == 0 ? Optional.empty() : Optional.of(additions.get(object));
  }

  private int flags(int object, int bits) {
    return (get(object, FLAGS) & bits) >>> Integer.numberOfTrailingZeros(bits);
  }

  private void setFlags(int object, int bits, int value) {
    set(object, FLAGS, get(object, FLAGS) & ~bits | value << Integer.numberOfTrailingZeros(bits));
  }

  private int get(int object, int field) {
    int[] all = readable(object);
    return all[startIn(all, object) + field];
  }

  private void set(int object, int field, int value) {
    int[] all = writable(object);
    all[startIn(all, object) + field] = value;
  }

  private int[] readable(int object) {
    return pages.length > 0 && pages[object >> PAGE_BITS] instanceof int[] page ? page : fields;
  }

  private int[] writable(int object) {
    int page = object >> PAGE_BITS;
    if (pages.length > 0 && !ownPages.get(page)) {
      int[] shared = readable(object);
      int start = startIn(shared, page << PAGE_BITS);
      pages[page] = Arrays.copyOfRange(shared, start, start + PAGE_SIZE);
      ownPages.set(page);
    }
    return readable(object);
  }

  private int startIn(int[] array, int object) {
    return (array == fields ? object : object & (1 << PAGE_BITS) - 1) * WIDTH;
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
      if (key.isAddition()) {
        additions.put(object, key);
      }
      return flag(EDITABLE, 1)
          .flag(IS_ADDITION, key.isAddition() ? 1 : 0)
          .flag(LAYOUT_BITS, layouts.numberOf(key.layout()) + 1)
          .put(SOURCE, key.source().value())
          .put(OFFSET, key.offset());
    }

    @Override
    public NewObject readOnly() {
      return flag(EDITABLE, 0);
    }

    @Override
    public NewObject in(Space space) {
      return flag(SPACE_BITS, space.ordinal());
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
      return flag(HAS_VOLUME, 1);
    }

    @Override
    public NewObject detail(float near, float far) {
      return put(NEAR, Float.floatToRawIntBits(near)).put(FAR, Float.floatToRawIntBits(far));
    }

    Writer put(int field, int value) {
      set(object, field, value);
      return this;
    }

    Writer flag(int bits, int value) {
      setFlags(object, bits, value);
      return this;
    }
  }
}
