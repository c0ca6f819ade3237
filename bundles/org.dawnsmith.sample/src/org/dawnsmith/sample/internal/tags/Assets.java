package org.dawnsmith.sample.internal.tags;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.References;
import org.dawnsmith.sample.internal.art.Figure;
import org.dawnsmith.sample.internal.art.Model;
import org.dawnsmith.sample.internal.art.Surface;

/** The meshes, entities and materials that maps and missions share, each written on first use. */
final class Assets {
  private static final int MATERIAL = 0x808071E8;
  private static final int TEXTURE_SLOT = 0x80807211;
  private static final int ENTITY_COMPONENT = 0x80809C04;
  private static final int MODEL_INSTANCE = 0x808072B8;
  private static final int MODEL_DEFINITION = 0x808072BD;
  private static final int STATICS_INSTANCE = 0x808071B2;

  private final Shelf shelf;
  private final Map<String, Tag> written = new HashMap<>();

  Assets(Shelf shelf) {
    this.shelf = shelf;
    Declarations.add(shelf);
  }

  Shelf shelf() {
    return shelf;
  }

  Map<String, Tag> byName() {
    return Map.copyOf(written);
  }

  static String textureName(Surface surface) {
    return surface.name() + ":texture";
  }

  Tag staticMesh(Model model) {
    return named(model.name(), () -> Meshes.staticMesh(this, model));
  }

  Tag model(Model model) {
    return named(model.name() + ":model", () -> Meshes.entityModel(this, model, List.of()));
  }

  Tag entity(Model model) {
    return named(
        model.name() + ":entity",
        () -> shelf.add(Classes.ENTITY, entity(model.name(), modelConfig(model(model)))));
  }

  /** A root, since nothing in the map leads to it. */
  Tag entity(Figure figure) {
    String name = figure.model().name();
    Tag drawn =
        named(name + ":model", () -> Meshes.entityModel(this, figure.model(), figure.bones()));
    return named(
        name + ":entity",
        () ->
            shelf.addRoot(
                Classes.ENTITY,
                entity(name, modelConfig(drawn), Skeletons.add(shelf, figure.bones()))));
  }

  /** The entity of a row that places a table of statics. It has no model of its own. */
  Tag staticsEntity() {
    return named(
        "statics:entity",
        () -> {
          var config = new TagEditor(Config.HEADER_SIZE).put(Config.SCHEMA, Tag.NONE);
          config.putPointer(Config.INSTANCE, config.appendObject(STATICS_INSTANCE, 0x20, 16));
          return shelf.add(Classes.ENTITY, entity("statics", shelf.add(Classes.CONFIG, config)));
        });
  }

  Tag texture(Surface surface) {
    return named(textureName(surface), () -> Textures.add(shelf, surface));
  }

  Tag material(Surface surface) {
    return named(
        surface.name() + ":material",
        () -> {
          var material = new TagEditor(0x408);
          for (int block = 0x48; block < 0x408; block += 0xA0) {
            material.put(block, Tag.NONE).put(block + 0x84, Tag.NONE);
          }
          material.put(
              material.appendArray(0x2D0, TEXTURE_SLOT, 1, 8).start() + 4, texture(surface));
          return shelf.add(MATERIAL, material);
        });
  }

  /** The named tag of that name, which is written if this is its first use. */
  Tag named(String name, Supplier<Tag> writer) {
    Tag tag = written.get(name);
    if (tag == null) {
      tag = shelf.name(writer.get(), name);
      written.put(name, tag);
    }
    return tag;
  }

  private Tag modelConfig(Tag model) {
    var config = new Config(shelf, MODEL_INSTANCE, 0x200, MODEL_DEFINITION, 0x340);
    config.tag().put(config.definition() + 0x1DC, model);
    return config.add();
  }

  private static TagEditor entity(String name, Tag... configs) {
    var entity = new TagEditor(0xA0).put32(0x08, References.nameHash(name));
    Fields.array(
        entity,
        0x10,
        ENTITY_COMPONENT,
        12,
        List.of(configs),
        (row, config) -> entity.put(row, config));
    Fields.strings(entity, List.of(name));
    return entity;
  }
}
