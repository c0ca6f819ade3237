package org.dawnsmith.scene.internal.world;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.compiler.AddedAndRemoved;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.core.internal.Extensions;
import org.dawnsmith.core.internal.Lazy;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.scene.NewObject;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.geometry.DetailRange;
import org.dawnsmith.scene.geometry.Shape;
import org.dawnsmith.scene.internal.world.contents.SceneContents;
import org.dawnsmith.scene.internal.world.contents.SceneInput;
import org.dawnsmith.scene.internal.world.contents.SceneUpdate;
import org.dawnsmith.scene.internal.world.maps.Bubble;
import org.dawnsmith.scene.internal.world.maps.MapWalk;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.dawnsmith.scene.internal.world.maps.Scope;
import org.dawnsmith.scene.internal.world.reading.PayloadReaders;
import org.dawnsmith.scene.internal.world.table.Numbering;
import org.dawnsmith.scene.internal.world.table.ObjectTable;
import org.dawnsmith.scene.internal.world.table.ShapeUsers;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The objects of a map or a mission, numbered from 0. A placement row is the parent of what its
 * payload and its entity hold. A row that is reached in several ways is several objects with one
 * key.
 *
 * <p>An object keeps its number as long as the scene lives, so callers may index arrays of the
 * {@link #capacity} by it. The game's objects come first, {@linkplain #isRemoved removed} ones too.
 * A project's new objects follow in the order in which they came.
 *
 * <p>Loading decodes no geometry; {@link #bounds}, {@link #isMarker} and {@link #level} do, on
 * first use. A scene that changes belongs to the thread that changes it; any other reads a {@link
 * #snapshot}.
 */
public final class Scene {
  /** No object, or no shape. */
  public static final int NONE = ObjectTable.NONE;

  /** Half the side of a marker's box, in metres. */
  public static final float MARKER_RADIUS = 0.5f;

  /** Floats in an object's {@link #details}. */
  public static final int DETAIL = 6;

  private final SceneSpec spec;
  private final MapWalk structure;
  private final SceneContents contents;
  private final ObjectTable objects;
  private final SceneShapes shapes;
  private final SceneLabels labels;

  private final Lazy<WorldMatrices> matrices;
  private final Map<Integer, Pose> previewPoses = new HashMap<>();
  private final Map<Integer, Box> previewVolumes = new HashMap<>();
  private final List<Consumer<SceneChange.Touched>> listeners = new CopyOnWriteArrayList<>();

  private final boolean isSnapshot;
  private int roster;
  private @Nullable Scene snapshot;

  /** Volatile for the labels, whose texts are read on whichever thread first wants them. */
  private volatile SceneInput input;

  private @Nullable ShapeUsers shapeUsers;

  Scene(SceneInput input, SceneSpec spec, List<Contribution> readers, IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, "Loading objects", 10);
    var shapeNumbers = new Numbering<Shape>();
    this.input = input;
    this.spec = spec;
    structure = new MapWalk(catalog(), spec, progress.split(1));
    contents =
        new SceneContents(
            input, structure, new PayloadReaders(readers), shapeNumbers, progress.split(9));
    objects = contents.objects();
    isSnapshot = false;
    shapes = new SceneShapes(shapeNumbers, catalog());
    labels = new SceneLabels(this, structure, contents);
    matrices = new Lazy<>(() -> new WorldMatrices(this, objects, contents.batches()));
  }

  private Scene(Scene source) {
    isSnapshot = true;
    input = source.input;
    spec = source.spec;
    structure = source.structure;
    contents = new SceneContents(source.contents);
    objects = contents.objects();
    shapes = source.shapes;
    labels = new SceneLabels(this, contents, source.labels);
    matrices = new Lazy<>(() -> new WorldMatrices(this, objects, contents.batches()));
    roster = source.roster;
  }

  /**
   * The scene of a game as it is installed or built.
   *
   * @throws Refusal if the map's or the mission's own tag does not decode; anything below is one of
   *     the {@link #problems}
   */
  public static Scene load(Catalog game, SceneSpec spec, IProgressMonitor monitor) {
    return new Scene(SceneInput.of(game), spec, Extensions.of(PayloadReaders.POINT), monitor);
  }

  /** A project's scene, with the objects that it adds and removes, which its tags do not tell. */
  public static Scene load(CompileResult project, SceneSpec spec, IProgressMonitor monitor) {
    return new Scene(SceneInput.of(project), spec, Extensions.of(PayloadReaders.POINT), monitor);
  }

  /**
   * The objects as they are saved now, without previews, for any threads to read while this scene
   * changes. It copies no object, and cannot be changed itself. Only its {@link #shapes}, which any
   * thread may use, go on following this scene.
   */
  public Scene snapshot() {
    Scene taken = isSnapshot ? this : snapshot;
    if (taken == null) {
      taken = new Scene(this);
      snapshot = taken;
    }
    return taken;
  }

  public SceneSpec spec() {
    return spec;
  }

  /** The tags that were read, in which every installed row is at the offset that its KEY names. */
  public Catalog catalog() {
    return input.catalog();
  }

  /** The map's bubbles in its order, then any that only the mission has. */
  public List<Bubble> bubbles() {
    return structure.bubbles();
  }

  public SceneShapes shapes() {
    return shapes;
  }

  public SceneLabels labels() {
    return labels;
  }

  /** Warnings about what did not decode, among the objects and the shapes used so far. */
  public List<Problem> problems() {
    return Stream.concat(contents.problems(), shapes.problems()).distinct().toList();
  }

  public int size() {
    return objects.size();
  }

  /** The {@link #size} that additions can bring the scene to without a reload. */
  public int capacity() {
    return contents.capacity();
  }

  /** How many of the objects are the game's. They come first, and none of them ever goes. */
  public int installedCount() {
    return contents.added().first();
  }

  /** A digest that two scenes share only if they number the game's objects alike. */
  public long numbering() {
    return contents.numbering();
  }

  /** A number that changes whenever objects come or {@linkplain #isGone go}. */
  public int roster() {
    return roster;
  }

  public ObjectKind kind(int object) {
    return objects.kind(object);
  }

  /** The objects of a kind, ascending. */
  public IntStream ofKind(ObjectKind kind) {
    return objects.ofKind(kind);
  }

  /** The object's KEY, if it can be edited. */
  public Optional<RowKey> key(int object) {
    return objects.isEditable(object) && !isGone(object) ? objects.row(object) : Optional.empty();
  }

  /** The edit by which a rule has added an object, such as the collision of a copy. */
  public Optional<ObjectEdit> impliedEdit(int object) {
    return objects
        .row(object)
        .filter(RowKey::isAddition)
        .map(row -> addedAndRemoved().implied().get(row.toString()));
  }

  /** Every object with a key, ascending. */
  public int[] find(RowKey key) {
    return contents.find(key);
  }

  /** The object that edits of this one go to: itself, else its parent, else {@link #NONE}. */
  public int editable(int object) {
    return object == NONE || objects.isEditable(object)
        ? object
        : objects.row(object).isPresent() ? NONE : editable(parent(object));
  }

  /** The placement that holds it, which has a lower number and no parent; or {@link #NONE}. */
  public int parent(int object) {
    return contents.batchOf(object).owner();
  }

  public IntStream children(int object) {
    return contents.children(object);
  }

  public Scope scope(int object) {
    return contents.batchOf(object).scope();
  }

  /** What the project has added and removed; nothing in the scene of a game. */
  public AddedAndRemoved addedAndRemoved() {
    return input.edits();
  }

  /** The object's place, from 0, among those of its table, config or payload. */
  public int rowNumber(int object) {
    return object - contents.batchOf(object).first();
  }

  /** The row of a placement, with its entity, identity and payloads. */
  public Optional<PlacementRow> placement(int object) {
    return parent(object) == NONE ? objects.placement(catalog(), object) : Optional.empty();
  }

  /** The number in {@link #shapes} of what the object draws, or {@link #NONE}. */
  public int shape(int object) {
    return isRemoved(object) ? NONE : objects.shape(object);
  }

  /**
   * Whether the project removes the object or its parent. It keeps its number, key and pose, so
   * that it can be restored, but has no shape and no bounds.
   */
  public boolean isRemoved(int object) {
    return contents.isRemoved(object);
  }

  /**
   * Whether the object is an addition that the project has dropped since the scene was loaded. It
   * is removed, has no key, and is listed nowhere.
   */
  public boolean isGone(int object) {
    return contents.added().isGone(object);
  }

  /** Whether the tag is a container of this scene. */
  public boolean loads(Tag container) {
    return !structure.scopesOf(container).isEmpty();
  }

  /** The container that loads the object, unless a mission holds it by other means. */
  public Optional<Tag> container(int object) {
    return structure.containerOf(contents.batchOf(object).source(), scope(object));
  }

  /** The pose in the row's own space, as edits store it. */
  public Pose pose(int object) {
    Pose preview = previewPoses.isEmpty() ? null : previewPoses.get(object);
    return preview != null ? preview : objects.pose(object);
  }

  /** What maps the row's own space to the world. */
  public Pose ownerPose(int object) {
    if (!followsParent(object)) {
      return Pose.IDENTITY;
    }
    Pose owner = pose(parent(object));
    return objects.space(object) == NewObject.Space.OWNER
        ? owner
        : new Pose(owner.position(), owner.rotation(), 1);
  }

  public Pose worldPose(int object) {
    return followsParent(object) ? ownerPose(object).compose(pose(object)) : pose(object);
  }

  /** The world poses as matrices, for work that is done every frame. */
  public WorldMatrices matrices() {
    return matrices.get();
  }

  /** A trigger's bounds, in its own space. */
  public Optional<Box> volume(int object) {
    return Optional.ofNullable(previewVolumes.get(object)).or(() -> objects.volume(object));
  }

  /**
   * Whether the object has nothing else to be seen by: no triangles, no volume and, for a holder,
   * no children.
   */
  public boolean isMarker(int object) {
    return drawnBounds(object).isEmpty()
        && !isRemoved(object)
        && ownBounds(object).isEmpty()
        && (kind(object) != ObjectKind.HOLDER || children(object).findAny().isEmpty());
  }

  /**
   * The world box around what the object itself shows. Empty for a holder with children, and for a
   * pose that is not finite.
   */
  public Box bounds(int object) {
    var box = new float[6];
    bounds(object, box, 0);
    return new Box(new Vec3(box[0], box[1], box[2]), new Vec3(box[3], box[4], box[5]));
  }

  /** Writes the {@link #bounds} as six floats: the minimum, then the maximum. */
  public void bounds(int object, float[] destination, int at) {
    Box own = ownBounds(object);
    if (!own.isEmpty()) {
      matrices().map(object, own, destination, at);
    } else {
      WorldMatrices.put(
          isMarker(object)
              ? Box.EMPTY.including(matrices().position(object)).grownBy(MARKER_RADIUS)
              : Box.EMPTY,
          destination,
          at);
    }
  }

  /** The world box around the object and its children. */
  public Box extent(int object) {
    return children(object).mapToObj(this::bounds).reduce(bounds(object), Box::union);
  }

  /**
   * The distance level at which the game draws an object's shape from that eye, or {@link
   * DetailRange#CULLED}. Allocates nothing.
   */
  public int level(int object, float eyeX, float eyeY, float eyeZ) {
    return matrices().level(object, detailOf(object), eyeX, eyeY, eyeZ);
  }

  /**
   * Writes what decides the {@link #level} of each of some objects, which must be alike in shape
   * and in being markers: the point that distances are measured to, then the distances at which the
   * levels end, ascending. A marker's never do.
   */
  public void details(int[] alike, float[] destination) {
    matrices()
        .details(
            alike, isMarker(alike[0]) ? DetailRange.UNLIMITED : detailOf(alike[0]), destination);
  }

  /** Tells a listener of every change in place, on the thread that made it. */
  public void addListener(Consumer<SceneChange.Touched> listener) {
    listeners.add(listener);
  }

  public void removeListener(Consumer<SceneChange.Touched> listener) {
    listeners.remove(listener);
  }

  /**
   * Follows an edit or an undo. Previews stay.
   *
   * @param changedTags at least those whose bytes differ between the scene's catalog and the new
   *     one
   */
  public SceneChange update(CompileResult after, Collection<Tag> changedTags) {
    return update(SceneInput.of(after), changedTags);
  }

  /** Follows a change of a game's bytes. */
  public SceneChange update(Catalog game, Collection<Tag> changedTags) {
    return update(SceneInput.of(game), changedTags);
  }

  private SceneChange update(SceneInput after, Collection<Tag> changedTags) {
    requireChangeable();
    Set<Tag> changed = SceneUpdate.differing(changedTags, catalog(), after.catalog());
    Optional<SceneUpdate.Applied> applied = contents.follow(input, after, changed);
    if (applied.isEmpty()) {
      return new SceneChange.ReloadNeeded();
    }
    if (applied.get().hasNewShapes()) {
      shapeUsers = null;
    }
    int[] staleShapes = shapes.follow(after.catalog(), changed);
    input = after;
    snapshot = null;
    roster += applied.get().cameOrWent() ? 1 : 0;
    return touch(IntStream.of(applied.get().objects()), staleShapes);
  }

  /** Shows the objects of some keys at poses in their rows' spaces, until {@link #endPreview}. */
  public SceneChange.Touched preview(Map<RowKey, Pose> poses) {
    requireChangeable();
    poses.forEach(
        (key, pose) -> IntStream.of(find(key)).forEach(object -> previewPoses.put(object, pose)));
    return touch(poses.keySet().stream().flatMapToInt(key -> IntStream.of(find(key))));
  }

  /** Shows a trigger with other bounds, until {@link #endPreview}. */
  public SceneChange.Touched previewVolume(RowKey key, Box bounds) {
    requireChangeable();
    IntStream.of(find(key)).forEach(object -> previewVolumes.put(object, bounds));
    return touch(IntStream.of(find(key)));
  }

  /** Puts everything back at its saved values. */
  public SceneChange.Touched endPreview() {
    int[] previewed =
        Stream.concat(previewPoses.keySet().stream(), previewVolumes.keySet().stream())
            .mapToInt(Integer::intValue)
            .toArray();
    previewPoses.clear();
    previewVolumes.clear();
    return touch(IntStream.of(previewed));
  }

  private void requireChangeable() {
    if (isSnapshot) {
      throw new IllegalStateException("A snapshot of a scene cannot change");
    }
  }

  private SceneChange.Touched touch(IntStream edited, int... staleShapes) {
    int[] moved =
        edited
            .flatMap(
                object ->
                    IntStream.concat(
                        IntStream.of(object), children(object).filter(this::followsParent)))
            .toArray();
    IntStream.of(moved).forEach(matrices()::refresh);
    IntStream reshaped = IntStream.of(staleShapes).flatMap(this::usersOf);
    var change =
        new SceneChange.Touched(
            IntStream.concat(IntStream.of(moved), reshaped).sorted().distinct().toArray(),
            staleShapes);
    listeners.forEach(listener -> listener.accept(change));
    return change;
  }

  private IntStream usersOf(int shape) {
    ShapeUsers users = shapeUsers != null ? shapeUsers : new ShapeUsers(objects, shapes.count());
    shapeUsers = users;
    return users.of(shape).filter(object -> !isRemoved(object));
  }

  private boolean followsParent(int object) {
    return parent(object) != NONE && objects.space(object) != NewObject.Space.WORLD;
  }

  private DetailRange detailOf(int object) {
    return shape(object) == NONE ? DetailRange.UNLIMITED : shapes.detail(shape(object));
  }

  private Box drawnBounds(int object) {
    int shape = shape(object);
    return shape == NONE ? Box.EMPTY : shapes.bounds(shape);
  }

  private Box ownBounds(int object) {
    Box drawn = drawnBounds(object);
    return objects.hasVolume(object)
        ? volume(object).filter(Box::isFinite).map(drawn::union).orElse(drawn)
        : drawn;
  }
}
