package org.dawnsmith.model;

import java.util.List;

/** The ids of the project format's edit kinds. {@link EditKind} says what a kind does. */
public final class EditKinds {
  public static final String TRANSFORM = "PlacementTransform";
  public static final String TRIGGER_BOUNDS = "TriggerBounds";
  public static final String ADD_INSTANCE = "AddInstance";
  public static final String REMOVE_INSTANCE = "RemoveInstance";
  public static final String ADD_PLACEMENT = "AddPlacement";

  /** In the order of the numbers that a manifest may use for them. */
  public static final List<String> STANDARD =
      List.of(
          TRANSFORM,
          TRIGGER_BOUNDS,
          ADD_INSTANCE,
          REMOVE_INSTANCE,
          ADD_PLACEMENT,
          "AddVolume",
          "AddEntity");

  private EditKinds() {}
}
