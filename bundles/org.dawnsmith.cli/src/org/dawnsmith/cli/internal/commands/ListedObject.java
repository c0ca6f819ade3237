package org.dawnsmith.cli.internal.commands;

import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.world.Scene;

/** An editable object at one place where it shows. Each answer is read when it is asked for. */
record ListedObject(Scene scene, int object, RowKey key) {
  static final String HOLDER = "holder";
  static final String COLLISION = "collision";
  static final List<String> KINDS =
      List.of("static", "tree", "entity", "light", "spawn", "trigger", COLLISION, HOLDER);

  /** One of the {@link #KINDS}, or the id of a plugin's layout. */
  String kind() {
    if (isOfPlugin(key.layout())) {
      return key.layout();
    }
    return switch (scene.kind(object)) {
      case STATIC -> "static";
      case TREE -> "tree";
      case PLACEMENT, MARKER -> entity().isPresent() ? "entity" : HOLDER;
      case LIGHT -> "light";
      case SPAWN -> "spawn";
      case TRIGGER -> "trigger";
      case COLLISION -> COLLISION;
      case HOLDER, TERRAIN, PLANT, WATER, SKY -> HOLDER;
    };
  }

  static boolean isOfPlugin(String layout) {
    return layout.contains(".");
  }

  String label() {
    return scene.labels().object(object);
  }

  /** A trigger's own position is only an offset, so it is where the middle of its volume is. */
  Vec3 worldPosition() {
    return scene.worldPose(object).apply(scene.volume(object).map(Box::center).orElse(Vec3.ZERO));
  }

  /** What a static or a tree draws. */
  Optional<Tag> mesh() {
    ObjectKind kind = scene.kind(object);
    return (kind == ObjectKind.STATIC || kind == ObjectKind.TREE)
            && scene.shape(object) != Scene.NONE
        ? Optional.of(scene.shapes().get(scene.shape(object)).tag())
        : Optional.empty();
  }

  Optional<Tag> entity() {
    return scene.kind(object) == ObjectKind.HOLDER
        ? Optional.empty()
        : scene.placement(object).map(PlacementRow::entity).filter(tag -> !tag.equals(Tag.NONE));
  }
}
