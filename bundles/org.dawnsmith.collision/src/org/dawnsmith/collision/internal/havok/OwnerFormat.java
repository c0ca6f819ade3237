package org.dawnsmith.collision.internal.havok;

/** The fields of a collision owner. */
public final class OwnerFormat {
  public static final int SIZE = 0x60;
  public static final int MATERIALS = 0x08;
  public static final int MATERIAL_MAPS = 0x18;
  public static final int SLOTS = 0x28;
  public static final int MATERIAL_RUNS = 0x38;
  public static final int SHAPES = 0x48;
  public static final int COMPOUND = 0x58;

  public static final int MATERIAL_ROW_CLASS = 0x80808BC5;
  public static final int MATERIAL_MAP_ROW_CLASS = 0x808092D9;
  public static final int SHORT_CLASS = 0x80800006;
  public static final int TAG_CLASS = 0x80800014;
  public static final int MATERIAL_MAP_CLASS = 0x808092DB;
  public static final int MATERIAL_MAP_SHAPE = 0x14;

  private OwnerFormat() {}
}
