package org.dawnsmith.sample.internal.art;

/** A carved pole that is in no map. It stands for a modder's own art. */
public final class Totem {
  private static final RepeatingTexture ZIGZAG =
      new RepeatingTexture(
          "zigzag",
          1,
          128,
          (u, v) -> (2 * v + Math.abs(2 * u % 1 - 0.5)) % 1 < 0.5 ? 0x8E2DA8 : 0xFFD23F);
  private static final RepeatingTexture JADE = RepeatingTexture.speckled("jade", 0x19B394, 0.05);
  private static final RepeatingTexture BASALT =
      RepeatingTexture.coursed("basalt", 0x55505E, 2, 8, 4, 0.6);

  private Totem() {}

  public static ShapeBuilder shape() {
    return new ShapeBuilder()
        .lathe(BASALT, 8, 0, 0, 0.9, 0, 0.9, 0.3, 0.7, 0.3, 0.7, 0.6, 0, 0.6)
        .lathe(ZIGZAG, 8, 0.5, 0.6, 0.5, 1.8)
        .lathe(JADE, 8, 0.5, 1.8, 0.66, 1.95, 0.66, 2.1, 0.45, 2.25)
        .lathe(ZIGZAG, 8, 0.45, 2.25, 0.45, 3.4)
        .lathe(JADE, 8, 0.45, 3.4, 0.62, 3.6, 0.5, 4, 0, 4.5)
        .prism(JADE, 0.12, 0.4, 2.7, 1.3, 3.1, 1.6, 3.7, 0.4, 3.3)
        .prism(JADE, 0.12, -0.4, 2.7, -0.4, 3.3, -1.6, 3.7, -1.3, 3.1);
  }
}
