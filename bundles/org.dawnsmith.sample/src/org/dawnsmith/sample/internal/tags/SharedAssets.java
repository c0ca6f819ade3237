package org.dawnsmith.sample.internal.tags;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.References;
import org.dawnsmith.sample.internal.art.ArtModel;
import org.dawnsmith.sample.internal.art.RepeatingTexture;
import org.dawnsmith.sample.internal.art.SkinnedModel;

/** The meshes, entities and materials that maps and missions share, each written on first use. */
final class SharedAssets {
  private static final int SCHEMA = 0x80809BBB;
  private static final int CLASS_RECORD = 0x80809BB6;
  private static final int ENTITY_COMPONENT = 0x80809C04;
  private static final int MODEL_INSTANCE = 0x808072B8;
  private static final int MODEL_DEFINITION = 0x808072BD;
  private static final int STATICS_INSTANCE = 0x808071B2;

  private final Shelf shelf;
  private final Shelf globals;
  private final Shading shading;
  private final Map<String, Tag> written;

  /**
   * @param globals takes the shaders, the schemas and the class records
   */
  SharedAssets(Shelf shelf, Shelf globals, String map) {
    this(shelf, globals, Shading.add(globals, map), new HashMap<>());
    VertexDeclarations.add(shelf);
  }

  private SharedAssets(Shelf shelf, Shelf globals, Shading shading, Map<String, Tag> written) {
    this.shelf = shelf;
    this.globals = globals;
    this.shading = shading;
    this.written = written;
  }

  /** A view of the same assets, whose new materials have another map's shading. */
  SharedAssets shadedFor(String map) {
    return new SharedAssets(shelf, globals, shading.varied(globals, map), written);
  }

  /** What the configs with instances of a class name as their schema. */
  Tag schema(int instanceClass) {
    return written.computeIfAbsent(
        "schema:" + instanceClass,
        name -> globals.add(SCHEMA, new TagEditor(0x10).put32(8, instanceClass)));
  }

  Shelf shelf() {
    return shelf;
  }

  static String textureName(RepeatingTexture surface) {
    return surface.name() + ":texture";
  }

  static String materialName(RepeatingTexture surface) {
    return surface.name() + ":material";
  }

  static String entityName(String model) {
    return model + ":entity";
  }

  Tag staticMesh(ArtModel model) {
    return named(model.name(), () -> Meshes.staticMesh(this, model));
  }

  Tag model(ArtModel model) {
    return named(model.name() + ":model", () -> Meshes.entityModel(this, model, List.of()));
  }

  Tag entity(ArtModel model) {
    return named(
        entityName(model.name()),
        () -> shelf.add(Classes.ENTITY, entity(model.name(), modelConfig(model(model)))));
  }

  /** A root, since nothing in the map leads to it. */
  Tag entity(SkinnedModel figure) {
    String name = figure.model().name();
    Tag drawn =
        named(name + ":model", () -> Meshes.entityModel(this, figure.model(), figure.bones()));
    return named(
        entityName(name),
        () ->
            shelf.addRoot(
                Classes.ENTITY,
                entity(name, modelConfig(drawn), Skeletons.add(this, figure.bones()))));
  }

  /** The entity of a row that places a table of statics. It has no model of its own. */
  Tag staticsEntity() {
    return named(
        "statics:entity",
        () -> {
          var config =
              new TagEditor(Config.HEADER_SIZE).put(Config.SCHEMA, schema(STATICS_INSTANCE));
          config.putPointer(Config.INSTANCE, config.appendObject(STATICS_INSTANCE, 0x20, 16));
          return shelf.add(Classes.ENTITY, entity("statics", shelf.add(Classes.CONFIG, config)));
        });
  }

  Tag texture(RepeatingTexture surface) {
    return named(textureName(surface), () -> Textures.add(shelf, surface));
  }

  Tag material(RepeatingTexture surface) {
    if (surface.equals(RepeatingTexture.BARE)) {
      return Tag.NONE;
    }
    return named(materialName(surface), () -> shading.material(shelf, texture(surface)));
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
    var config = new Config(shelf, this, MODEL_INSTANCE, 0x200, MODEL_DEFINITION, 0x340);
    config.tag().put(config.definition() + 0x1DC, model);
    return config.add();
  }

  /** Must be the next entry of the shelf, since its class record names it. */
  private TagEditor entity(String name, Tag... configs) {
    var entity =
        new TagEditor(0xA0)
            .put32(0x08, References.nameHash(name))
            .put(0x88, globals.add(CLASS_RECORD, new TagEditor(0x10).put(8, shelf.next())));
    TagEncodings.array(
        entity,
        0x10,
        ENTITY_COMPONENT,
        12,
        List.of(configs),
        (row, config) -> entity.put(row, config));
    TagEncodings.strings(entity, List.of(name));
    return entity;
  }
}
