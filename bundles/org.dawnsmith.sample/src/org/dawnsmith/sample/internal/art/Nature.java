package org.dawnsmith.sample.internal.art;

import static org.dawnsmith.sample.internal.art.SharedSurfaces.*;

import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.core.geometry.Vec3;

/** Trees and rocks. Both reach a little below height 0, to meet sloping ground. */
public final class Nature {
  private Nature() {}

  public static ArtModel pine() {
    ShapeBuilder shape = trunk(2);
    for (int tier = 0; tier < 4; tier++) {
      double z = 1.5 + tier * 1.4;
      shape
          .turned(tier * 25)
          .lathe(NEEDLES, 7, 0, z + 0.2, 2.2 - tier * 0.42, z, 0, z + 2.9 - tier * 0.15);
    }
    return ArtModel.of("pine", shape);
  }

  public static ArtModel oak() {
    return broadleaf("oak", LEAVES, new Noise(2));
  }

  public static ArtModel maple() {
    return broadleaf("maple", AUTUMN_LEAVES, new Noise(3));
  }

  /** Undergrowth, in leaf or in autumn colours. */
  public static ArtModel bush(String name, boolean green, double radius, double height) {
    var shape = new ShapeBuilder();
    lump(
        shape.at(0, 0, height / 2),
        green ? LEAVES : AUTUMN_LEAVES,
        radius,
        height,
        new Noise(name.hashCode()));
    return ArtModel.of(name, shape);
  }

  /** What stands in for a tree in the far distance: a card in the colour of its crown. */
  public static ArtModel billboard(ArtModel tree) {
    Vec3 size = tree.bounds().size();
    RepeatingTexture crown = List.copyOf(tree.shape().triangles().keySet()).getLast();
    return ArtModel.of(
        tree.name(),
        new ShapeBuilder().panel(crown, 0, 0, 0, size.x() / 2, tree.bounds().max().z() / 2));
  }

  /**
   * A poppy, a bluebell and a daisy, all at the origin, for a set of ground plants to choose from.
   */
  public static ArtModel flowers() {
    var shape = new ShapeBuilder();
    flower(shape, "poppy", 0xE8402E);
    flower(shape, "bluebell", 0x6C7FE0);
    flower(shape, "daisy", 0xFFFBEA);
    return ArtModel.of("flowers", shape);
  }

  /** One texture, a metre high, has the petals at its top and the stem below. */
  private static void flower(ShapeBuilder shape, String name, int petals) {
    var surface = new RepeatingTexture(name, 1, 32, (u, v) -> v < 0.7 ? petals : 0x5C9A3E);
    for (int side = 0; side < 4; side++) {
      shape
          .turned(side * 90)
          .panel(surface, 0, 0, 0, 0.04, 0.32)
          .face(
              surface,
              List.of(
                  Vec3.of(0, 0, 0.3),
                  Vec3.of(0.14, 0, 0.43),
                  Vec3.of(0, 0, 0.52),
                  Vec3.of(-0.14, 0, 0.43)));
    }
  }

  /** A boulder about two metres across. */
  public static ArtModel rock(String name, Noise noise) {
    return rock(name, ROCK, noise);
  }

  public static ArtModel rock(String name, RepeatingTexture stone, Noise noise) {
    var shape = new ShapeBuilder();
    lump(shape.at(0, 0, 0.2), stone, 1.15, 0.95, noise);
    return ArtModel.of(name, shape).convex();
  }

  private static ArtModel broadleaf(String name, RepeatingTexture leaves, Noise noise) {
    ShapeBuilder shape = trunk(3);
    lump(shape.at(0, 0, 4.3), leaves, 2, 1.9, noise);
    for (int bough = 0; bough < 3; bough++) {
      lump(shape.turned(bough * 125).at(1.25, 0, 3.1 + bough * 0.25), leaves, 1.25, 1.1, noise);
    }
    return ArtModel.of(name, shape);
  }

  private static ShapeBuilder trunk(double height) {
    return new ShapeBuilder().lathe(TIMBER, 6, 0, -0.6, 0.42, -0.6, 0.26, 0.5, 0.2, height);
  }

  /** A ball whose points are pushed in and out. */
  private static void lump(
      ShapeBuilder shape, RepeatingTexture surface, double radius, double height, Noise noise) {
    int sides = 7;
    int levels = 5;
    List<Vec3> lower = ShapeBuilder.ring(sides, 0, -height);
    for (int level = 1; level <= levels; level++) {
      double angle = Math.PI * level / levels;
      double spread = level == levels ? 0 : radius * StrictMath.sin(angle);
      var upper =
          new ArrayList<>(ShapeBuilder.ring(sides, spread, -height * StrictMath.cos(angle)));
      for (int i = 0; i < sides && level < levels; i++) {
        upper.set(i, upper.get(i).times((float) (1 + 0.14 * noise.cell(i, level))));
      }
      shape.band(surface, lower, upper);
      lower = upper;
    }
  }
}
