package org.dawnsmith.scene;

/** What an object is, for icons and filters. Constants may be added. */
public enum ObjectKind {
  /** A placement row that is drawn as its entity's models, or as a marker. */
  PLACEMENT("Placement"),
  /** A placement row that is seen only through the objects of its payload. */
  HOLDER("Placement"),
  STATIC("Static"),
  TERRAIN("Terrain"),
  TREE("Tree"),
  /** A whole set of ground plants, which cannot be edited. */
  PLANT("Ground plants"),
  WATER("Water"),
  SKY("Sky"),
  LIGHT("Light"),
  SPAWN("Spawn point"),
  TRIGGER("Trigger"),
  COLLISION("Collision"),
  /** Anything else. */
  MARKER("Marker");

  private final String label;

  ObjectKind(String label) {
    this.label = label;
  }

  /** The word for one such object. */
  public String label() {
    return label;
  }
}
