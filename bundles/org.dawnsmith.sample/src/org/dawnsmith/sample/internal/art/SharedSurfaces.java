package org.dawnsmith.sample.internal.art;

/** The surfaces that the models share. */
public final class SharedSurfaces {
  public static final RepeatingTexture RED = RepeatingTexture.speckled("red_paint", 0xC9503F, 0.02);
  public static final RepeatingTexture YELLOW =
      RepeatingTexture.speckled("yellow_paint", 0xF0BE55, 0.02);
  public static final RepeatingTexture BLUE =
      RepeatingTexture.speckled("blue_paint", 0x5E9BC8, 0.02);
  public static final RepeatingTexture GREEN =
      RepeatingTexture.speckled("green_paint", 0x7DB59A, 0.02);
  public static final RepeatingTexture PINK =
      RepeatingTexture.speckled("pink_paint", 0xEDA08A, 0.02);
  public static final RepeatingTexture CREAM =
      RepeatingTexture.speckled("cream_paint", 0xF3E6C8, 0.02);
  public static final RepeatingTexture TILES =
      RepeatingTexture.coursed("roof_tiles", 0xC2623D, 4, 8, 12, 0.68);
  public static final RepeatingTexture SLATES =
      RepeatingTexture.coursed("roof_slates", 0x5F6E80, 4, 8, 8, 0.72);
  public static final RepeatingTexture BRICKS =
      RepeatingTexture.coursed("bricks", 0xAE6248, 4, 16, 8, 1.25);
  public static final RepeatingTexture BOARDS =
      RepeatingTexture.coursed("boards", 0x4E8088, 4, 1, 10, 0.7);
  public static final RepeatingTexture NAVY = RepeatingTexture.plain("navy_paint", 0x2F4C70);
  public static final RepeatingTexture LAMPLIGHT = RepeatingTexture.plain("lamplight", 0xFFE9A0);
  public static final RepeatingTexture NEEDLES =
      RepeatingTexture.speckled("needles", 0x3C7650, 0.05);
  public static final RepeatingTexture VERDIGRIS =
      RepeatingTexture.speckled("verdigris", 0x5FA593, 0.08);

  static final RepeatingTexture WHITE = RepeatingTexture.plain("white_paint", 0xF8F5EC);
  static final RepeatingTexture MASONRY =
      RepeatingTexture.coursed("masonry", 0xA39D92, 4, 8, 4, 0.68);
  static final RepeatingTexture PAVING = RepeatingTexture.coursed("paving", 0xC6BCA9, 4, 4, 4, 0.8);
  static final RepeatingTexture COPING = RepeatingTexture.coursed("coping", 0xDDD6C6, 4, 1, 2, 0.7);
  static final RepeatingTexture PLANKS =
      RepeatingTexture.coursed("planks", 0xB98E5F, 3, 10, 1, 0.62);
  static final RepeatingTexture PINE_WOOD =
      RepeatingTexture.coursed("pine_wood", 0xDDB277, 1, 4, 1, 0.7);
  static final RepeatingTexture TIMBER = RepeatingTexture.speckled("timber", 0x7A563A, 0.05);
  static final RepeatingTexture OAK_WOOD = RepeatingTexture.speckled("oak_wood", 0xA9733F, 0.04);
  static final RepeatingTexture IRON = RepeatingTexture.plain("iron", 0x394048);
  static final RepeatingTexture GLASS = RepeatingTexture.plain("glass", 0x44657F);

  static final RepeatingTexture ROCK = RepeatingTexture.speckled("rock", 0x94928E, 0.05);
  static final RepeatingTexture LEAVES = RepeatingTexture.speckled("leaves", 0x6EA845, 0.05);
  static final RepeatingTexture AUTUMN_LEAVES =
      RepeatingTexture.speckled("autumn_leaves", 0xE0A03C, 0.05);

  private SharedSurfaces() {}
}
