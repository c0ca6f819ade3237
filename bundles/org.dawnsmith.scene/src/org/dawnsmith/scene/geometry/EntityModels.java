package org.dawnsmith.scene.geometry;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
import org.eclipse.jdt.annotation.NonNull;

/** All the models of an entity, class {@code 80809C0F}. Many entities have none. */
public record EntityModels(@NonNull Tag tag) implements Shape {
  private static final int COMPONENT = 0x80809C04;
  private static final int MODEL_DEFINITION = 0x808072BD;
  private static final int CLOTH_DEFINITION = 0x80807286;
  private static final int MATERIAL_GROUP = 0x808072C4;

  /** The entity's configs, leaving out those that the catalog lacks. */
  public List<Tag> configs(Catalog catalog) {
    TagData entity = catalog.read(tag, Classes.ENTITY);
    return IntStream.of(entity.array(0x10, COMPONENT, 12).offsets())
        .mapToObj(entity::tagAt)
        .filter(config -> catalog.isOfClass(config, Classes.CONFIG))
        .distinct()
        .toList();
  }

  @Override
  public Mesh read(Catalog catalog) {
    return Mesh.sized(surfaces(catalog).values().stream().flatMap(List::stream).toList());
  }

  /** Decodes each model by itself, with the entity's materials. */
  public Map<Model, Mesh> readEach(Catalog catalog) {
    var meshes = new LinkedHashMap<Model, Mesh>();
    surfaces(catalog).forEach((model, surfaces) -> meshes.put(model, Mesh.sized(surfaces)));
    return meshes;
  }

  private Map<Model, List<Surface>> surfaces(Catalog catalog) {
    var surfaces = new LinkedHashMap<Model, List<Surface>>();
    for (Tag configTag : configs(catalog)) {
      TagData config = catalog.read(configTag);
      config.pointer(0x18).stream()
          .filter(definition -> isModel(config, definition))
          .forEach(
              definition -> {
                var model = new Model(config.tagAt(definition + 0x1DC));
                surfaces
                    .computeIfAbsent(model, key -> new ArrayList<>())
                    .addAll(model.surfaces(catalog, variants(config, definition)));
              });
    }
    return surfaces;
  }

  private static boolean isModel(TagData config, int definition) {
    int definitionClass = config.classAt(definition);
    return (definitionClass == MODEL_DEFINITION || definitionClass == CLOTH_DEFINITION)
        && config.tagAt(definition).equals(config.tag())
        && !config.tagAt(definition + 0x1DC).isNone();
  }

  /** Which variant the game picks is not known; the first of each group stands for them all. */
  private static List<Tag> variants(TagData config, int definition) {
    Rows materials = config.array(definition + 0x310, 4);
    return IntStream.of(config.array(definition + 0x2D0, MATERIAL_GROUP, 0x0C).offsets())
        .map(group -> config.i16(group) > 0 ? config.i32(group + 4) : -1)
        .mapToObj(
            first ->
                first >= 0 && first < materials.count()
                    ? config.tagAt(materials.offset(first))
                    : Tag.NONE)
        .toList();
  }
}
