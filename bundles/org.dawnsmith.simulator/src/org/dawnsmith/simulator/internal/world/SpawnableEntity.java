package org.dawnsmith.simulator.internal.world;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.geometry.EntityModels;
import org.dawnsmith.scene.internal.world.Scene;

/**
 * An entity that the game can spawn.
 *
 * @param parts the models that its skeleton poses
 */
public record SpawnableEntity(Tag entity, Skeleton skeleton, List<Part> parts) {
  private static final int MODEL_DEFINITION = 0x808072BD;
  private static final int SKELETON_DEFINITION = 0x80808546;
  private static final int MODEL = 0x808073A5;
  private static final int WANTED = 4;

  /** A real installation has far more entities than are worth reading for a few figures. */
  private static final int MOST_TRIED = 2000;

  /** A skinned model. */
  public record Part(TagData model) {
    public int boneCount() {
      return model.i32(0x40);
    }

    /** Three vectors: the scale and the offset of positions, and those of texture coordinates. */
    public byte[] constants() {
      return model.bytes(0x50, 48);
    }
  }

  /**
   * The first entities that have a skeleton; failing that, a rigid one that the map places; failing
   * that, one that is nothing.
   */
  static List<SpawnableEntity> in(Level level) {
    Scene scene = level.scene();
    List<SpawnableEntity> skinned =
        scene.catalog().ofClass(Classes.ENTITY).stream()
            .limit(MOST_TRIED)
            .flatMap(tag -> skinned(scene.catalog(), tag).stream())
            .limit(WANTED)
            .toList();
    if (!skinned.isEmpty()) {
      return skinned;
    }
    Tag rigid =
        level
            .ofKind(ObjectKind.PLACEMENT)
            .filter(object -> !scene.isMarker(object))
            .boxed()
            .flatMap(object -> scene.placement(object).stream())
            .map(PlacementRow::entity)
            .findFirst()
            .orElse(Tag.NONE);
    return List.of(new SpawnableEntity(rigid, Skeleton.NONE, List.of()));
  }

  private static Optional<SpawnableEntity> skinned(Catalog catalog, Tag entity) {
    try {
      SpawnableEntity figure = read(catalog, entity);
      return figure.parts.isEmpty() ? Optional.empty() : Optional.of(figure);
    } catch (Refusal unreadable) {
      return Optional.empty();
    }
  }

  private static SpawnableEntity read(Catalog catalog, Tag entity) {
    Skeleton skeleton = Skeleton.NONE;
    var parts = new ArrayList<Part>();
    for (Tag tag : new EntityModels(entity).configs(catalog)) {
      TagData config = catalog.read(tag);
      int definition = config.pointer(0x18).orElse(0);
      int definitionClass = definition == 0 ? 0 : config.classAt(definition);
      if (definitionClass == SKELETON_DEFINITION) {
        skeleton = Skeleton.read(config, definition);
      } else if (definitionClass == MODEL_DEFINITION) {
        parts.add(new Part(catalog.read(config.tagAt(definition + 0x1DC), MODEL)));
      }
    }
    int bones = skeleton.bones().size();
    return new SpawnableEntity(
        entity,
        skeleton,
        parts.stream()
            .filter(
                part ->
                    part.model.has(0, 0x80) && part.boneCount() >= 1 && part.boneCount() <= bones)
            .toList());
  }
}
