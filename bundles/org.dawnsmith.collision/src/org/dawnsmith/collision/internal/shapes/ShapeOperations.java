package org.dawnsmith.collision.internal.shapes;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dawnsmith.collision.Reshaped;
import org.dawnsmith.collision.internal.havok.Domains;
import org.dawnsmith.collision.internal.havok.HavokObject;
import org.dawnsmith.collision.internal.havok.Packfile;
import org.dawnsmith.collision.internal.havok.PackfileContents;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.TagData;

/** What can be done with a shape of any class. */
public final class ShapeOperations {
  public static final int DISPATCH = 0x11;
  public static final int USER_DISPATCH = 4;
  public static final int USER_DATA = 0x18;
  public static final int TREE_TYPE = 0x20;
  static final int RADIUS = 0x20;

  private static final String BOX = "hkpBoxShape";
  private static final String SPHERE = "hkpSphereShape";
  private static final String CAPSULE = "hkpCapsuleShape";
  private static final String TRANSLATE = "hkpConvexTranslateShape";
  private static final String LIST = "hkpListShape";

  /** A box's half extents, a capsule's first end, or the children of the others. */
  private static final int FIRST = 0x30;

  /** A capsule's second end, or a translation's shift. */
  private static final int SECOND = 0x40;

  private static final int LIST_HALF_EXTENTS = 0x50;
  private static final int LIST_CENTRE = 0x60;
  private static final int LIST_ENABLED = 0x70;
  private static final int LIST_SWITCHES = 256;
  private static final int LIST_ROW_SIZE = 32;
  private static final int DEEPEST = 5;

  private final List<Vec3> vertices = new ArrayList<>();
  private final IntStream.Builder corners = IntStream.builder();
  private final IntStream.Builder hullPoints = IntStream.builder();
  private int skipped;

  private ShapeOperations() {}

  /** The box around a shape, radius included; empty for a class that is not known. */
  public static Optional<Box> bounds(HavokObject shape) {
    return bounds(shape, 0);
  }

  public static Triangles triangles(HavokObject shape) {
    if (shape.className().equals(CompressedMesh.CLASS)) {
      return new CompressedMesh(shape).triangles();
    }
    var all = new ShapeOperations();
    all.add(shape, Vec3.ZERO, 0);
    int[] corners = all.corners.build().toArray();
    return new Triangles(
        List.copyOf(all.vertices),
        corners,
        IntStream.range(0, corners.length / 3).map(i -> Triangles.NO_KEY).toArray(),
        Map.of(Triangles.NO_KEY, all.hullPoints.build().toArray()),
        all.skipped);
  }

  /**
   * The file of a shape, with new places for the vertices of its {@link #triangles}.
   *
   * @throws Refusal with only the cause, if the shape is not of a kind that can be changed
   */
  public static TagData withVertices(HavokObject shape, List<Vec3> vertices) {
    if (!hasOwnFile(shape)) {
      throw new Refusal("it is not a shape with a file of its own");
    }
    switch (shape.className()) {
      case CompressedMesh.CLASS -> {
        var mesh = new CompressedMesh(shape);
        mesh.obstacle().ifPresent(ShapeOperations::refuse);
        return MeshEncoder.checked(mesh, vertices);
      }
      case ConvexShape.CLASS -> {
        ConvexShape.obstacle(shape).ifPresent(ShapeOperations::refuse);
        return ConvexShape.withVertices(shape, vertices);
      }
      default ->
          throw new Refusal("it is an " + shape.className() + ", which has no vertices to move");
    }
  }

  /**
   * As {@link #withVertices}, for a few of many vertices.
   *
   * @param before all of them as they are
   */
  public static Reshaped withMoved(HavokObject shape, List<Vec3> before, Map<Integer, Vec3> moved) {
    Optional<Reshaped> patched =
        hasOwnFile(shape) && shape.className().equals(CompressedMesh.CLASS)
            ? MeshEncoder.patched(shape, before, moved)
            : Optional.empty();
    if (patched.isPresent()) {
      return patched.get();
    }
    var wanted = new ArrayList<>(before);
    moved.forEach(wanted::set);
    TagData file = withVertices(shape, wanted);
    return Reshaped.of(file, triangles(Packfile.read(file).root()).vertices(), wanted);
  }

  private static boolean hasOwnFile(HavokObject shape) {
    PackfileContents contents = shape.packfile().contents();
    return contents.role() == PackfileContents.SHAPE_ROLE && shape.dataOffset() == contents.root();
  }

  static Box centred(Vec3 centre, Vec3 halfExtents) {
    return new Box(centre.minus(halfExtents), centre.plus(halfExtents));
  }

  private static void refuse(String obstacle) {
    throw new Refusal(obstacle);
  }

  private static Optional<Box> bounds(HavokObject shape, int depth) {
    return switch (shape.className()) {
      case CompressedMesh.CLASS -> Optional.of(CompressedMesh.bounds(shape));
      case ConvexShape.CLASS -> Optional.of(ConvexShape.bounds(shape));
      case BOX -> Optional.of(centred(Vec3.ZERO, shape.vec3(FIRST)).grownBy(shape.f32(RADIUS)));
      case SPHERE -> Optional.of(centred(Vec3.ZERO, Vec3.ZERO).grownBy(shape.f32(RADIUS)));
      case CAPSULE ->
          Optional.of(
              Domains.around(List.of(shape.vec3(FIRST), shape.vec3(SECOND)))
                  .grownBy(shape.f32(RADIUS)));
      case LIST -> Optional.of(centred(shape.vec3(LIST_CENTRE), shape.vec3(LIST_HALF_EXTENTS)));
      case TRANSLATE ->
          shape
              .pointer(FIRST)
              .filter(child -> depth < DEEPEST)
              .flatMap(child -> bounds(child, depth + 1))
              .map(box -> box.mapped(shape.vec3(SECOND)::plus));
      default -> Optional.empty();
    };
  }

  private void add(HavokObject shape, Vec3 shift, int depth) {
    switch (shape.className()) {
      case CompressedMesh.CLASS -> {
        Triangles mesh = triangles(shape);
        append(mesh.vertices(), IntStream.of(mesh.corners()), shift);
        skipped += mesh.skipped();
      }
      case ConvexShape.CLASS -> addHull(ConvexShape.vertices(shape), shift);
      case BOX ->
          addHull(
              IntStream.range(0, 8)
                  .mapToObj(centred(Vec3.ZERO, shape.vec3(FIRST))::corner)
                  .toList(),
              shift);
      case SPHERE -> addHull(Rounds.sphere(Vec3.ZERO, shape.f32(RADIUS)), shift);
      case CAPSULE ->
          addHull(Rounds.capsule(shape.vec3(FIRST), shape.vec3(SECOND), shape.f32(RADIUS)), shift);
      case TRANSLATE -> addChild(shape.pointer(FIRST), shift.plus(shape.vec3(SECOND)), depth);
      case LIST -> addList(shape, shift, depth);
      default -> skipped++;
    }
  }

  private void addList(HavokObject list, Vec3 shift, int depth) {
    Rows rows = list.array(FIRST, LIST_ROW_SIZE);
    for (int i = 0; i < rows.count(); i++) {
      if (i >= LIST_SWITCHES || (list.i32(LIST_ENABLED + 4 * (i / 32)) >> i % 32 & 1) != 0) {
        addChild(list.packfile().pointer(rows.offset(i)), shift, depth);
      }
    }
  }

  /** Lists are not followed below the root: a few that name each other would be endless work. */
  private void addChild(Optional<HavokObject> child, Vec3 shift, int depth) {
    child
        .filter(shape -> depth < DEEPEST && !shape.className().equals(LIST))
        .ifPresentOrElse(shape -> add(shape, shift, depth + 1), () -> skipped++);
  }

  private void addHull(List<Vec3> points, Vec3 shift) {
    IntStream.range(vertices.size(), vertices.size() + points.size()).forEach(hullPoints);
    append(points, new Hull(points).corners(), shift);
  }

  private void append(List<Vec3> points, IntStream numbers, Vec3 shift) {
    int first = vertices.size();
    numbers.forEach(number -> corners.add(first + number));
    points.forEach(point -> vertices.add(point.plus(shift)));
  }
}
