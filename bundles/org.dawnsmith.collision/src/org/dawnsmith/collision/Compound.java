package org.dawnsmith.collision;

import static org.dawnsmith.collision.internal.havok.CompoundFormat.*;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.dawnsmith.collision.internal.havok.CompoundFormat;
import org.dawnsmith.collision.internal.havok.CompoundRewrite;
import org.dawnsmith.collision.internal.havok.HavokObject;
import org.dawnsmith.collision.internal.havok.NodeFormat;
import org.dawnsmith.collision.internal.havok.Packfile;
import org.dawnsmith.collision.internal.shapes.ShapeOperations;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.ByteRange;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/**
 * A Havok packfile that places many collision shapes, each as an instance with a pose. Immutable.
 */
public final class Compound {

  /** The bytes of an instance that hold its pose, and the flags that follow from it. */
  public static final ByteRange POSE = new ByteRange(0, CHILD);

  private final HavokObject root;
  private final Rows rows;

  /**
   * One placed shape.
   *
   * @param offset where the instance starts in the tag
   * @param pose in the compound's space
   * @param importName names the shape in the compound's owner; empty if the shape is in this file
   * @param filter the collision filter, whose low five bits are the layer
   */
  public record Instance(
      int index, int offset, InstancePose pose, Optional<String> importName, int filter) {}

  /** An instance that a compound gains. */
  public sealed interface Appended permits Copy, Imported {
    /** In the space of the compound that gains it. */
    InstancePose pose();

    /** The box around its shape, in the shape's space. */
    Box shapeBounds();
  }

  /**
   * An instance of a new shape, which stops bodies and shots.
   *
   * @param shapeNumber its number in the owner of the compound that gains it
   */
  public record Imported(ShapeFile shape, int shapeNumber, InstancePose pose) implements Appended {
    @Override
    public InstancePose pose() {
      return pose;
    }

    @Override
    public Box shapeBounds() {
      return shape.bounds();
    }
  }

  /**
   * A further instance with the shape, filter and materials of an existing one.
   *
   * @param from holds the existing one
   * @param pose in the space of the compound that gains it
   * @param shapeBounds the {@link Compound#shapeBounds} of the existing one
   * @param shapeNumber if it comes from another compound, the number of its shape in the owner of
   *     the one that gains it
   */
  public record Copy(
      Compound from, int source, InstancePose pose, Box shapeBounds, OptionalInt shapeNumber)
      implements Appended {
    @Override
    public InstancePose pose() {
      return pose;
    }

    @Override
    public Box shapeBounds() {
      return shapeBounds;
    }
  }

  private Compound(HavokObject root) {
    this.root = root;
    rows = root.array(INSTANCES, INSTANCE_SIZE);
  }

  /**
   * The compound in a tag; empty if the tag is missing or holds something else.
   *
   * @throws Refusal if it is a malformed packfile
   */
  public static Optional<Compound> find(Catalog catalog, Tag tag) {
    return root(catalog, tag, Packfile::read).map(Compound::new);
  }

  /**
   * Where the instances of the compound in a tag are. Much quicker than {@link #find}, and empty
   * when that is.
   *
   * @throws Refusal if it is a malformed packfile
   */
  public static Optional<Rows> instanceRows(Catalog catalog, Tag tag) {
    return root(catalog, tag, Packfile::outline).map(root -> root.array(INSTANCES, INSTANCE_SIZE));
  }

  /**
   * The compound in those bytes.
   *
   * @throws Refusal if they hold none
   */
  public static Compound of(TagData data) {
    HavokObject root = Packfile.read(data).root();
    if (!root.className().equals(CLASS)) {
      throw root.malformed("this is an " + root.className() + ", not a collision compound");
    }
    return new Compound(root);
  }

  /** The pose of the instance at a known {@link Instance#offset}, without parsing the file. */
  public static InstancePose poseAt(TagData file, int offset) {
    return new InstancePose(
        file.vec3(offset), file.quat(offset + ROTATION), file.vec3(offset + SCALE));
  }

  /** The compound that another catalog has under this tag; this one, if the bytes are the same. */
  public Compound in(Catalog catalog) {
    TagData data = catalog.read(tag());
    return data.equals(root.file()) ? this : of(data);
  }

  /** The tag that holds the compound. */
  public Tag tag() {
    return root.file().tag();
  }

  /** Where the instances are. */
  public Rows rows() {
    return rows;
  }

  /**
   * Where the box tree and the box around it are, which change when instances move.
   *
   * @throws Refusal if the tree does not fit in the file
   */
  public List<ByteRange> boxTree() {
    Rows nodes = root.array(CompoundFormat.NODES, NodeFormat.COMPOUND.size());
    return List.of(
        new ByteRange(root.at() + CompoundFormat.DOMAIN, TagData.BOX_SIZE),
        new ByteRange(nodes.start(), nodes.count() * nodes.rowSize()));
  }

  /** How many instances it has, without decoding any. */
  public int instanceCount() {
    return rows.count();
  }

  /** Decodes one instance, by its index from 0. */
  public Instance instance(int index) {
    TagData file = root.file();
    int at = rows.offset(index);
    return new Instance(
        index, at, poseAt(file, at), root.packfile().importAt(at + CHILD), file.i32(at + FILTER));
  }

  /** The pose of an {@link #instance}, without the rest. */
  public InstancePose pose(int index) {
    return poseAt(root.file(), rows.offset(index));
  }

  /** The position of an {@link #instance}, without the rest. */
  public Vec3 position(int index) {
    return root.file().vec3(rows.offset(index));
  }

  /** Where an instance's shape is in this file's data section; empty if it is not in this file. */
  public OptionalInt shapeOffset(int index) {
    return root.packfile().pointer(rows.offset(index) + CHILD).stream()
        .mapToInt(HavokObject::dataOffset)
        .findFirst();
  }

  /** Decodes every instance, in stored order. */
  public List<Instance> instances() {
    return IntStream.range(0, rows.count()).mapToObj(this::instance).toList();
  }

  /**
   * Whether every instance of the original is still here, at its offset and with its shape. More
   * may follow.
   */
  public boolean keepsInstancesOf(Compound original) {
    Packfile now = root.packfile();
    Packfile then = original.root.packfile();
    return this == original
        || now.dataStart() == then.dataStart()
            && rows.count() >= original.rows.count()
            && IntStream.range(0, original.rows.count())
                .allMatch(
                    index -> {
                      int child = rows.offset(index) + CHILD;
                      return rows.offset(index) == original.rows.offset(index)
                          && now.importAt(child).equals(then.importAt(child))
                          && now.pointer(child).isPresent() == then.pointer(child).isPresent();
                    });
  }

  /**
   * The box around an instance's shape, in the shape's space.
   *
   * @throws Refusal if the instance cannot be moved, because its shape is missing or of unknown
   *     size
   */
  public Box shapeBounds(int index, CollisionOwner owner, Catalog catalog) {
    Instance instance = instance(index);
    if (instance.importName().filter(name -> !name.startsWith("i")).isPresent()) {
      throw new Refusal("its shape is imported through a material map");
    }
    HavokObject shape = shapeObject(instance, owner, catalog);
    return ShapeOperations.bounds(shape)
        .orElseThrow(() -> new Refusal("the size of its " + shape.className() + " is not known"));
  }

  /**
   * The tag's bytes with new poses for some instances, and with its box tree refitted. The length
   * stays.
   *
   * @param shapeBounds gives the {@link #shapeBounds} of each moved instance
   * @throws Refusal if the compound is malformed
   */
  public TagData moved(Map<Integer, InstancePose> poses, IntFunction<Box> shapeBounds) {
    return unmoved().with(poses, List.of(), shapeBounds).data();
  }

  /**
   * The start of a series of moves. It takes a pass over the whole tree, so keep it.
   *
   * @throws Refusal if the box tree is malformed
   */
  public MovedCompound unmoved() {
    return new MovedCompound(root, rows);
  }

  /**
   * Checks that the compound can be {@link #rewritten}.
   *
   * @throws Refusal with only the cause, if its file holds something that would be lost
   */
  public void requireRewritable() {
    new CompoundRewrite(root).requirePossible();
  }

  /**
   * The box that the tree has for each instance, in the compound's space.
   *
   * @throws Refusal if the box tree is malformed
   */
  public List<Box> instanceBoxes() {
    return IntStream.range(0, rows.count()).mapToObj(CompoundFormat.tree(root)::leafBox).toList();
  }

  /** The material of the triangle whose centre is nearest to a point, among those that have one. */
  public Optional<Tag> materialNear(Vec3 point, CollisionOwner owner, Catalog catalog) {
    return new NearestSurface(this, owner, catalog, point).find();
  }

  /** How many low bits of a shape key belong to its shapes. */
  public int keyBits() {
    return CompoundRewrite.keyBits(root);
  }

  /** Whether a shape key can number that many instances above the keys of this one's shapes. */
  public boolean hasKeysFor(int instanceCount) {
    return keyBits() <= Integer.numberOfLeadingZeros(instanceCount);
  }

  /**
   * The tag's bytes without some instances, with new ones after the rest, and with a new box tree.
   * Later instances get lower numbers. If none would be left, all stay, and meet nothing.
   *
   * @param copies their sources may be among the dropped
   * @throws Refusal as {@link #requireRewritable} does
   */
  public TagData rewritten(Set<Integer> dropped, List<? extends Appended> copies) {
    var rewrite = new CompoundRewrite(root);
    rewrite.requirePossible();
    return rewrite.write(dropped, copies, from -> from.root);
  }

  /** The number of the run in its owner that gives an instance its materials, if it has one. */
  OptionalInt materialRun(int index) {
    long userData = root.file().i64(rows.offset(index) + CompoundFormat.USER_DATA);
    return userData >> 16 == 1 ? OptionalInt.of((int) userData & 0xFFFF) : OptionalInt.empty();
  }

  /** Whether two instances place the same shape. */
  public boolean haveOneShape(int index, int other) {
    return instance(index).importName().equals(instance(other).importName())
        && shapeOffset(index).equals(shapeOffset(other));
  }

  /**
   * Decodes the shape of an instance, to take it apart or change it.
   *
   * @throws Refusal if it is missing or malformed
   */
  public InstanceShape shape(int index, CollisionOwner owner, Catalog catalog) {
    return new InstanceShape(shapeObject(instance(index), owner, catalog));
  }

  HavokObject shapeObject(Instance instance, CollisionOwner owner, Catalog catalog) {
    return root.packfile()
        .pointer(instance.offset() + CHILD)
        .or(
            () ->
                instance
                    .importName()
                    .flatMap(name -> owner.imported(name, catalog))
                    .map(tag -> Packfile.read(catalog.read(tag)).root()))
        .orElseThrow(() -> new Refusal("its shape is missing"));
  }

  private static Optional<HavokObject> root(
      Catalog catalog, Tag tag, Function<TagData, Packfile> parser) {
    return catalog
        .find(tag)
        .filter(Packfile::isPackfile)
        .map(entry -> parser.apply(catalog.read(tag)).root())
        .filter(root -> root.className().equals(CLASS));
  }
}
