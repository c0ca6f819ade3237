package org.dawnsmith.mods.internal.loading;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.mods.internal.content.Places;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;

/** The fields through which the game needs another entry to be loaded, with what each must name. */
final class NativeFields {
  private static final int ICON_CONTAINER = 0x80804A53;
  private static final int ICON_LIBRARY = 0x80804A55;
  private static final int ICON_BITMAP = 0x80804A69;
  private static final int SOUND_EVENT = 0x80809802;
  private static final int CONFIG_DEFINITION = 0x80809BBB;
  private static final int PARTICLE_SYSTEM = 0x80806E28;
  private static final int PARTICLE_DEFINITION = 0x80806E2C;
  private static final int PARTICLE_MESH = 0x80806E2E;
  private static final int MESH_DATA = 0x80807194;
  private static final int BUFFER_SET = 0x80807199;
  private static final int MATERIAL_REFERENCE = 0x80800014;
  private static final int MODEL = 0x808073A5;
  private static final int MATERIAL = 0x808071E8;
  private static final int LEAST_MATERIAL_SIZE = 0x400;

  private static final int BUFFER_HEADER = 32;
  private static final int SHADER_HEADER = 33;
  private static final int SAMPLER_HEADER = 34;
  private static final int HEADER_TO_PAYLOAD = 8;
  private static final int STREAMED_MIPS = 48;
  private static final int TEXTURE_HEADER_SIZE = 40;
  private static final int TEXTURE_MAGIC = 0xCAFE;

  private static final Kind TEXTURE =
      new Kind(
          "a texture header",
          entry -> entry.type() == BUFFER_HEADER && entry.subtype() >= 1 && entry.subtype() <= 3);
  private static final Kind SOUND_BANK = Kind.ofType(26, 5);
  private static final Kind VERTEX_BUFFER = Kind.ofType(BUFFER_HEADER, 4);
  private static final Kind INDEX_BUFFER = Kind.ofType(BUFFER_HEADER, 6);
  private static final Kind CONSTANT_BUFFER = Kind.ofType(BUFFER_HEADER, 7);

  private final List<Need> needs = new ArrayList<>();

  /** What a field must name. */
  record Kind(String description, Predicate<Entry> test) {
    static Kind ofClass(int tagClass) {
      return new Kind(
          "a tag of class " + Numbers.hex(tagClass), entry -> entry.reference() == tagClass);
    }

    static Kind ofType(int type) {
      return new Kind("an entry of type " + type, entry -> entry.type() == type);
    }

    static Kind ofType(int type, int subtype) {
      return new Kind(
          "an entry of type " + type + "/" + subtype,
          entry -> entry.type() == type && entry.subtype() == subtype);
    }
  }

  record Need(Tag target, Kind kind) {}

  private NativeFields() {}

  /** What the entry needs, leaving out fields that name no tag. */
  static List<Need> of(Entry entry, TagData data) {
    var fields = new NativeFields();
    if (isHeader(entry.type())) {
      fields.partner(entry, entry.type() + HEADER_TO_PAYLOAD);
      if (TEXTURE.test.test(entry)
          && data.length() == TEXTURE_HEADER_SIZE
          && data.u16(12) == TEXTURE_MAGIC) {
        fields.need(Places.startOf(data).at(36), Kind.ofType(STREAMED_MIPS));
      }
    } else if (isHeader(entry.type() - HEADER_TO_PAYLOAD)) {
      fields.partner(entry, entry.type() - HEADER_TO_PAYLOAD);
    } else {
      fields.structured(entry.reference(), Places.startOf(data));
    }
    return fields.needs.stream().filter(need -> !need.target.isNone()).toList();
  }

  private static boolean isHeader(int type) {
    return type >= BUFFER_HEADER && type <= SAMPLER_HEADER;
  }

  private void partner(Entry entry, int type) {
    needs.add(new Need(new Tag(entry.reference()), Kind.ofType(type, entry.subtype())));
  }

  private void structured(int tagClass, Places start) {
    switch (tagClass) {
      case ICON_CONTAINER -> need(start.at(20, 24, 28, 32, 36, 40), Kind.ofClass(ICON_BITMAP));
      case ICON_LIBRARY ->
          need(start.rows(8, 0x80804A59, 112).at(4, 8, 12, 16, 20, 24), Kind.ofClass(ICON_BITMAP));
      case ICON_BITMAP -> {
        need(start.follow(16, 0x80804A67).rows(0, 0x80804A6C, 16).rows(0, 0x80804A6F, 4), TEXTURE);
        need(start.follow(16, 0x80804A65).rows(0, 0x80804A6A, 16).rows(0, 0x80804A6E, 4), TEXTURE);
      }
      case SOUND_EVENT -> need(start.at(0x14), SOUND_BANK);
      case Classes.ENTITY -> need(start.rows(0x10, 0x80809C04, 12), Kind.ofClass(Classes.CONFIG));
      case Classes.CONFIG -> need(start.at(0x44), Kind.ofClass(CONFIG_DEFINITION));
      case PARTICLE_SYSTEM -> {
        need(start, Kind.ofClass(PARTICLE_DEFINITION));
        need(start.at(4, 8, 0x10, 0x14, 0x1C), Kind.ofClass(MATERIAL));
        need(start.at(0x18), Kind.ofClass(PARTICLE_MESH));
      }
      case PARTICLE_MESH -> need(start.rows(0x10, 0x808073A4, 4), Kind.ofClass(MODEL));
      case Classes.STATIC_MESH -> {
        need(start.at(8), Kind.ofClass(MESH_DATA));
        need(start.rows(0x10, MATERIAL_REFERENCE, 4), Kind.ofClass(MATERIAL));
      }
      case MESH_DATA -> {
        need(start.rows(0x28, BUFFER_SET, 0x10), INDEX_BUFFER);
        need(start.rows(0x28, BUFFER_SET, 0x10).at(4, 8), VERTEX_BUFFER);
      }
      case MODEL -> meshes(start.rows(0x10, 0x80807378, 0x88));
      case MATERIAL -> material(start.where(at -> start.data().length() >= LEAST_MATERIAL_SIZE));
      default -> {
        // No other class is known to need anything.
      }
    }
  }

  private void meshes(Places meshes) {
    need(meshes.at(0, 4, 8), VERTEX_BUFFER);
    need(meshes.at(16), INDEX_BUFFER);
    need(meshes.rows(0x18, 0x8080737E, 0x20), Kind.ofClass(MATERIAL));
  }

  private void material(Places start) {
    stages(start.at(0x48), Kind.ofType(SHADER_HEADER, 1));
    stages(start.at(0xE8, 0x188, 0x228), Kind.ofType(SHADER_HEADER));
    stages(start.at(0x2C8), Kind.ofType(SHADER_HEADER, 0));
    stages(start.at(0x368), Kind.ofType(SHADER_HEADER, 6));
  }

  private void stages(Places stages, Kind shader) {
    need(stages, shader);
    need(stages.at(0x84), CONSTANT_BUFFER);
    need(stages.rows(8, 0x80807211, 8).at(4), TEXTURE);
    need(stages.rows(0x40, 0x808073F3, 16), Kind.ofType(SAMPLER_HEADER, 1));
  }

  private void need(Places fields, Kind kind) {
    fields.offsets().forEach(at -> needs.add(new Need(fields.data().tagAt(at), kind)));
  }
}
