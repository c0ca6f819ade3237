package org.dawnsmith.ui.internal.document;

import java.util.Locale;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.emf.RowNode;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.ui.internal.widgets.Look;

/** The icons and names of objects. */
public final class ObjectLooks {
  private ObjectLooks() {}

  public static String icon(ObjectKind kind) {
    return "kind-" + kind.name().toLowerCase(Locale.ROOT);
  }

  /** The icon of an object that is known only by its key. */
  public static String icon(RowKey key) {
    return icon(
        switch (key.layout()) {
          case LayoutIds.PLACEMENT, LayoutIds.SLOT_PLACEMENT -> ObjectKind.PLACEMENT;
          case LayoutIds.STATIC_INSTANCE, LayoutIds.CONTAINER -> ObjectKind.STATIC;
          case LayoutIds.LIGHT -> ObjectKind.LIGHT;
          case LayoutIds.SPAWN_POINT -> ObjectKind.SPAWN;
          case LayoutIds.TRIGGER_VOLUME -> ObjectKind.TRIGGER;
          case LayoutIds.COLLISION_INSTANCE -> ObjectKind.COLLISION;
          case LayoutIds.DECORATOR_INSTANCE -> ObjectKind.TREE;
          default -> ObjectKind.MARKER;
        });
  }

  /**
   * An object by its name in the project or else in the game, with its key; or by its key alone.
   */
  public static Look of(Manifest manifest, ObjectLabels labels, RowKey key) {
    return manifest
        .nameOf(key)
        .or(() -> labels.of(key))
        .map(name -> Look.of(icon(key), name).withNote(key.toString()))
        .orElseGet(() -> Look.of(icon(key), key.toString()));
  }

  public static RowKey keyOf(RowNode row) {
    return new RowKey(row.getSource(), row.getLayout(), row.getOffset());
  }

  public static Look of(PartKey part) {
    return Look.of(icon(ObjectKind.COLLISION), "Collision part").withNote(part.toString());
  }
}
