package org.dawnsmith.ui.internal.document;

import java.util.Locale;
import java.util.Optional;
import org.dawnsmith.compiler.LayoutTraits;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.ui.internal.Icons;
import org.dawnsmith.ui.internal.widgets.Look;

/** The icons and names of objects. */
public final class ObjectLooks {
  /** Plugins come and go only with a restart. */
  static final Registry DECLARED = Registry.installed();

  private ObjectLooks() {}

  /** What its layout declares of an object. */
  public static LayoutTraits traits(RowKey key) {
    return DECLARED.traits(key);
  }

  public static String icon(ObjectKind kind) {
    return "kind-" + kind.name().toLowerCase(Locale.ROOT);
  }

  /** The icon that an object's layout declares; a marker's if there is no such image. */
  public static String icon(RowKey key) {
    String declared = traits(key).icon();
    String icon =
        declared.contains(".")
            ? Icons.inPlugin(DECLARED.layout(key).bundle(), declared)
            : "kind-" + declared;
    return Icons.exists(icon) ? icon : icon(ObjectKind.MARKER);
  }

  /** The icon of an object of a scene. */
  public static String icon(Scene scene, int object) {
    Optional<RowKey> key = scene.key(object);
    return key.isEmpty() || scene.kind(object) == ObjectKind.HOLDER
        ? icon(scene.kind(object))
        : icon(key.get());
  }

  public static Look of(PartKey part) {
    return Look.of(icon(ObjectKind.COLLISION), "Collision part").withNote(part.toString());
  }
}
