package org.dawnsmith.sample.internal.art;

/** The surfaces that the models share. */
public final class Palette {
  public static final Surface RED = Surface.speckled("red_paint", 0xC9503F, 0.02);
  public static final Surface YELLOW = Surface.speckled("yellow_paint", 0xF0BE55, 0.02);
  public static final Surface BLUE = Surface.speckled("blue_paint", 0x5E9BC8, 0.02);
  public static final Surface GREEN = Surface.speckled("green_paint", 0x7DB59A, 0.02);
  public static final Surface PINK = Surface.speckled("pink_paint", 0xEDA08A, 0.02);
  public static final Surface CREAM = Surface.speckled("cream_paint", 0xF3E6C8, 0.02);
  public static final Surface TILES = Surface.coursed("roof_tiles", 0xC2623D, 4, 8, 12, 0.68);
  public static final Surface SLATES = Surface.coursed("roof_slates", 0x5F6E80, 4, 8, 8, 0.72);
  public static final Surface BRICKS = Surface.coursed("bricks", 0xAE6248, 4, 16, 8, 1.25);
  public static final Surface BOARDS = Surface.coursed("boards", 0x4E8088, 4, 1, 10, 0.7);
  public static final Surface NAVY = Surface.plain("navy_paint", 0x2F4C70);
  public static final Surface LAMPLIGHT = Surface.plain("lamplight", 0xFFE9A0);
  public static final Surface NEEDLES = Surface.speckled("needles", 0x3C7650, 0.05);
  public static final Surface VERDIGRIS = Surface.speckled("verdigris", 0x5FA593, 0.08);

  static final Surface WHITE = Surface.plain("white_paint", 0xF8F5EC);
  static final Surface MASONRY = Surface.coursed("masonry", 0xA39D92, 4, 8, 4, 0.68);
  static final Surface PAVING = Surface.coursed("paving", 0xC6BCA9, 4, 4, 4, 0.8);
  static final Surface COPING = Surface.coursed("coping", 0xDDD6C6, 4, 1, 2, 0.7);
  static final Surface PLANKS = Surface.coursed("planks", 0xB98E5F, 3, 10, 1, 0.62);
  static final Surface PINE_WOOD = Surface.coursed("pine_wood", 0xDDB277, 1, 4, 1, 0.7);
  static final Surface TIMBER = Surface.speckled("timber", 0x7A563A, 0.05);
  static final Surface OAK_WOOD = Surface.speckled("oak_wood", 0xA9733F, 0.04);
  static final Surface IRON = Surface.plain("iron", 0x394048);
  static final Surface GLASS = Surface.plain("glass", 0x44657F);

  static final Surface ROCK = Surface.speckled("rock", 0x94928E, 0.05);
  static final Surface LEAVES = Surface.speckled("leaves", 0x6EA845, 0.05);
  static final Surface AUTUMN_LEAVES = Surface.speckled("autumn_leaves", 0xE0A03C, 0.05);

  private Palette() {}
}
