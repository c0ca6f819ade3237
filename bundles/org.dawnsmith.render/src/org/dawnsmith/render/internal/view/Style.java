package org.dawnsmith.render.internal.view;

import org.dawnsmith.scene.ObjectKind;

/** How an object is drawn. */
public enum Style {
  /** Far scenery, seen from the front only. */
  BACKDROP(0),
  SOLID(0),
  /** Solid, with holes where its texture is clear. */
  FOLIAGE(0),
  /** As foliage, but drawn only near the eye, so without shadows. */
  GROUND_PLANTS(0),
  WATER(0),
  LIGHT_MARKER(0xFFFFD95A),
  SPAWN_MARKER(0xFF4FE08A),
  PLAIN_MARKER(0xFFB9A6F2),
  COLLISION(0x8029D3E6),
  VOLUME(0x1EE85CD0);

  private final int tint;

  Style(int tint) {
    this.tint = tint;
  }

  /** The colour, as ARGB, of a style that uses no textures. */
  public int tint() {
    return tint;
  }

  public boolean isMarker() {
    return this == LIGHT_MARKER || this == SPAWN_MARKER || this == PLAIN_MARKER;
  }

  public boolean castsShadow() {
    return this == SOLID || this == FOLIAGE;
  }

  static Style of(ObjectKind kind, boolean isMarker) {
    if (isMarker) {
      return kind == ObjectKind.LIGHT
          ? LIGHT_MARKER
          : kind == ObjectKind.SPAWN ? SPAWN_MARKER : PLAIN_MARKER;
    }
    return switch (kind) {
      case SKY -> BACKDROP;
      case TREE -> FOLIAGE;
      case PLANT -> GROUND_PLANTS;
      case WATER -> WATER;
      case COLLISION -> COLLISION;
      case TRIGGER -> VOLUME;
      default -> SOLID;
    };
  }
}
