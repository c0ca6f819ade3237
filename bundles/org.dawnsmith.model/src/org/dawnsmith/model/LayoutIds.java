package org.dawnsmith.model;

import java.util.List;

/** The layout ids of the project format. The set is open: a third party's id has a dot. */
public final class LayoutIds {
  public static final String PLACEMENT = "Placement";
  public static final String SLOT_PLACEMENT = "SlotPlacement";
  public static final String STATIC_INSTANCE = "StaticInstance";
  public static final String LIGHT = "Light";
  public static final String SPAWN_POINT = "SpawnPoint";
  public static final String TRIGGER_VOLUME = "TriggerVolume";
  public static final String COLLISION_INSTANCE = "CollisionInstance";
  public static final String DECORATOR_INSTANCE = "DecoratorInstance";
  public static final String CONTAINER = "Container";

  /** A whole spawn set, as the source of a point that a fork of Studio has added. */
  public static final String SPAWN_SET = "org.dawnsmith.SpawnSet";

  /** In the order of the numbers that a manifest may use for them. */
  public static final List<String> STANDARD =
      List.of(
          PLACEMENT,
          SLOT_PLACEMENT,
          STATIC_INSTANCE,
          LIGHT,
          SPAWN_POINT,
          TRIGGER_VOLUME,
          COLLISION_INSTANCE,
          DECORATOR_INSTANCE,
          CONTAINER);

  private LayoutIds() {}
}
