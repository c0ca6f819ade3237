package org.dawnsmith.packages.world;

/** Class ids of the tags and rows that make up a map. */
public final class Classes {
  public static final int MAP_ROOT = 0x808091DE;
  public static final int BUBBLE = 0x80807DAE;
  public static final int CONTAINER_LIST = 0x808091E0;
  public static final int CONTAINER = 0x80808A54;
  public static final int CONTAINER_MEMBER = 0x80808BB0;
  public static final int PLACEMENT_TABLE = 0x808099D6;
  public static final int PLACEMENT_ROW = 0x808099D8;
  public static final int SCENARIO = 0x80809994;
  public static final int STATE_ENTRY = 0x8080925B;
  public static final int REGISTRY = 0x8080925E;
  public static final int ENTITY = 0x80809C0F;
  public static final int CONFIG = 0x80809C36;

  public static final int STATIC_PAYLOAD = 0x808071B3;
  public static final int STATIC_OWNER = 0x80806EF4;
  public static final int INSTANCE_TABLE = 0x8080966D;
  public static final int INSTANCE_ROW = 0x808071A3;
  public static final int BOUNDS_TABLE = 0x80809671;
  public static final int BOUNDS_ROW = 0x80809673;
  public static final int STATIC_MESH = 0x808071A7;
  public static final int MATERIAL = 0x808071E8;
  public static final int ID_MAP_PAYLOAD = 0x80807246;
  public static final int ID_MAP = 0x80807320;

  public static final int LIGHT_PAYLOAD = 0x80806F5A;
  public static final int LIGHT_COLLECTION = 0x8080713A;
  public static final int SPAWN_PAYLOAD = 0x80809160;
  public static final int SPAWN_SET = 0x80809162;
  public static final int DECORATOR_PAYLOAD = 0x808071AD;
  public static final int DECORATOR_SET = 0x80807164;
  public static final int DECORATOR_BLOCK = 0x80807173;
  public static final int COLLISION_PAYLOAD = 0x80808A13;
  public static final int COLLISION_OWNER = 0x80808A15;
  public static final int TERRAIN_PAYLOAD = 0x8080714B;
  public static final int REFLECTION_PROBE_PAYLOAD = 0x80806B7F;

  private Classes() {}
}
