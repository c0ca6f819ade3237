package org.dawnsmith.mods.internal.loading;

import java.util.Set;
import org.dawnsmith.mods.internal.content.TagOffsets;
import org.dawnsmith.mods.internal.loading.Need.Kind;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;

/** The fields through which meshes, materials, entities, effects and icons need other entries. */
final class AssetFields {
  private static final int ICON_CONTAINER = 0x80804A53;
  private static final int ICON_LIBRARY = 0x80804A55;
  private static final int ICON_BITMAP = 0x80804A69;
  private static final int INTERFACE_RESOURCE = 0x80804825;
  private static final int SOUND_EVENT = 0x80809802;
  private static final int PARTICLE_SYSTEM = 0x80806E28;
  private static final int PARTICLE_MESH = 0x80806E2E;
  private static final int MESH_DATA = 0x80807194;
  private static final int MODEL = 0x808073A5;
  private static final Set<Integer> ANIMATION_DATA =
      Set.of(0x808036F6, 0x80808F49, 0x80803465, 0x80808EE1, 0x80809071);

  private static final int BUFFER_HEADER = 32;
  private static final int SHADER_HEADER = 33;
  private static final int SAMPLER_HEADER = 34;
  private static final int HEADER_TO_DATA = 8;
  private static final int LEAST_MATERIAL_SIZE = 0x400;
  private static final int TEXTURE_HEADER_SIZE = 40;

  static final Kind A_TEXTURE =
      new Kind(
          "a texture header",
          entry -> entry.type() == BUFFER_HEADER && entry.subtype() >= 1 && entry.subtype() <= 3);
  static final Kind A_VERTEX_BUFFER = Kind.ofType("a vertex buffer", BUFFER_HEADER, 4);
  static final Kind AN_INDEX_BUFFER = Kind.ofType("an index buffer", BUFFER_HEADER, 6);
  static final Kind A_MATERIAL = Kind.ofClass("a material", Classes.MATERIAL);
  static final Kind A_MODEL = Kind.ofClass("a model", MODEL);
  static final Kind A_CONFIG = Kind.ofClass("a config", Classes.CONFIG);
  static final Kind A_PACKFILE = Kind.ofType("a collision packfile", 26, 7);
  static final Kind A_STRUCTURED_TAG = new Kind("a structured tag", Need::isStructured);
  static final Kind A_CLASS_RECORD = Kind.ofClass("a class record", 0x80809BB6);
  static final Kind STREAMED_MIPS = Kind.ofType("streamed mips", 48);

  private static final Kind AN_ICON = Kind.ofClass("an icon bitmap", ICON_BITMAP);
  private static final Kind A_SOUND_BANK = Kind.ofType("a sound bank", 26, 5);
  private static final Kind A_SCHEMA = Kind.ofClass("a schema", 0x80809BBB);
  private static final Kind A_PARTICLE_DEFINITION = Kind.ofClass("a definition", 0x80806E2C);
  private static final Kind A_PARTICLE_MESH = Kind.ofClass("a particle mesh", PARTICLE_MESH);
  private static final Kind ITS_MESH_DATA = Kind.ofClass("mesh data", MESH_DATA);
  private static final Kind A_CONSTANT_BUFFER = Kind.ofType("a constant buffer", BUFFER_HEADER, 7);
  private static final Kind A_SAMPLER = Kind.ofType("a sampler", SAMPLER_HEADER, 1);
  private static final Kind A_SHADER = Kind.ofType("a shader", SHADER_HEADER);
  private static final Kind A_PIXEL_SHADER = Kind.ofType("a pixel shader", SHADER_HEADER, 0);
  private static final Kind A_VERTEX_SHADER = Kind.ofType("a vertex shader", SHADER_HEADER, 1);
  private static final Kind A_COMPUTE_SHADER = Kind.ofType("a compute shader", SHADER_HEADER, 6);
  private static final Kind A_PART_OF_AN_ENTITY =
      new Kind(
          "a structured tag, a header or a packfile",
          entry -> Need.isStructured(entry) || isHeader(entry) || A_PACKFILE.test().test(entry));

  private AssetFields() {}

  static boolean isHeader(Entry entry) {
    return entry.type() >= BUFFER_HEADER && entry.type() <= SAMPLER_HEADER;
  }

  static boolean isDataOfAHeader(Entry entry) {
    return entry.type() >= BUFFER_HEADER + HEADER_TO_DATA
        && entry.type() <= SAMPLER_HEADER + HEADER_TO_DATA;
  }

  /** The other half of a header or of its data, which the entry table names. */
  static Need partnerOf(Entry entry) {
    Kind kind =
        isHeader(entry)
            ? Kind.ofType("data", entry.type() + HEADER_TO_DATA, entry.subtype())
            : Kind.ofType("a header", entry.type() - HEADER_TO_DATA, entry.subtype());
    return new Need(
        Need.IN_ENTRY_TABLE, new Tag(entry.reference()), kind, Need.Strictness.REQUIRED);
  }

  static void ofTextureHeader(TagData header, Needs needs) {
    if (header.length() != TEXTURE_HEADER_SIZE || header.u16(12) != 0xCAFE) {
      throw header.malformed(0, "a texture header must have 40 bytes, with the mark CAFE at 0xC");
    }
    needs.required(TagOffsets.startOf(header).at(0x24), STREAMED_MIPS);
  }

  /** Finds nothing in a class that is not an asset's. */
  static void ofClass(int tagClass, TagOffsets start, Needs needs) {
    switch (tagClass) {
      case ICON_CONTAINER -> needs.required(start.at(20, 24, 28, 32, 36, 40), AN_ICON);
      case ICON_LIBRARY ->
          needs.required(start.rows(8, 0x80804A59, 112).at(4, 8, 12, 16, 20, 24), AN_ICON);
      case ICON_BITMAP -> iconBitmap(start, needs);
      case INTERFACE_RESOURCE -> needs.optional(start.rows(264, 0x80804690, 4), AN_ICON);
      case SOUND_EVENT -> needs.required(start.at(0x14), A_SOUND_BANK);
      case Classes.ENTITY -> {
        needs.required(start.rows(0x10, 0x80809C04, 12), A_CONFIG);
        needs.required(start.at(0x88).where(at -> start.data().has(at, 4)), A_CLASS_RECORD);
      }
      case Classes.CONFIG -> {
        needs.required(start.at(0x44), A_SCHEMA);
        needs.optional(start.tagLikeWords(), A_PART_OF_AN_ENTITY);
      }
      case PARTICLE_SYSTEM -> {
        needs.required(start, A_PARTICLE_DEFINITION);
        needs.required(start.at(4, 8, 0x10, 0x14, 0x1C), A_MATERIAL);
        needs.required(start.at(0x18), A_PARTICLE_MESH);
      }
      case PARTICLE_MESH -> needs.required(start.rows(0x10, 0x808073A4, 4), A_MODEL);
      case Classes.STATIC_MESH -> staticMesh(start, needs);
      case MESH_DATA -> {
        TagOffsets sets = start.rows(0x28, 0x80807199, 0x10);
        needs.required(sets, AN_INDEX_BUFFER);
        needs.required(sets.at(4, 8), A_VERTEX_BUFFER);
      }
      case MODEL -> modelMeshes(start.rows(0x10, 0x80807378, 0x88), needs);
      case Classes.MATERIAL -> material(start, needs);
      default -> {
        if (ANIMATION_DATA.contains(tagClass)) {
          needs.optional(start.tagLikeWords(), A_STRUCTURED_TAG);
        }
      }
    }
  }

  private static void iconBitmap(TagOffsets start, Needs needs) {
    TagOffsets first = start.follow(16, 0x80804A67);
    TagOffsets second = start.follow(16, 0x80804A65);
    if (first.isEmpty() && second.isEmpty() && !start.follow(16).isEmpty()) {
      throw start.data().malformed(16, "an icon bitmap must lead to class 80804A67 or 80804A65");
    }
    needs.required(first.rows(0, 0x80804A6C, 16).rows(0, 0x80804A6F, 4), A_TEXTURE);
    needs.required(second.rows(0, 0x80804A6A, 16).rows(0, 0x80804A6E, 4), A_TEXTURE);
  }

  private static void staticMesh(TagOffsets start, Needs needs) {
    needs.required(start.at(8), ITS_MESH_DATA);
    needs.required(start.rows(0x10, 0x80800014, 4), A_MATERIAL);
    TagOffsets extraParts = start.rows(0x20, 0x20);
    needs.requiredIfWritten(extraParts.at(8), AN_INDEX_BUFFER);
    needs.requiredIfWritten(extraParts.at(0xC, 0x10), A_VERTEX_BUFFER);
    needs.requiredIfWritten(extraParts.at(0x1C), A_MATERIAL);
  }

  private static void modelMeshes(TagOffsets meshes, Needs needs) {
    needs.required(meshes.at(0, 4, 8), A_VERTEX_BUFFER);
    needs.requiredIfWritten(meshes.at(12), A_VERTEX_BUFFER);
    needs.required(meshes.at(16), AN_INDEX_BUFFER);
    needs.required(meshes.rows(0x18, 0x8080737E, 0x20), A_MATERIAL);
  }

  private static void material(TagOffsets start, Needs needs) {
    TagData data = start.data();
    if (data.length() < LEAST_MATERIAL_SIZE || data.i64(0) != data.length()) {
      throw data.malformed(0, "a material must have at least 1,024 bytes, and start with its size");
    }
    needs.required(start.at(0x48), A_VERTEX_SHADER);
    needs.required(start.at(0xE8, 0x188, 0x228), A_SHADER);
    needs.required(start.at(0x2C8), A_PIXEL_SHADER);
    needs.required(start.at(0x368), A_COMPUTE_SHADER);
    TagOffsets stages = start.at(0x48, 0xE8, 0x188, 0x228, 0x2C8, 0x368);
    needs.required(stages.at(0x84), A_CONSTANT_BUFFER);
    needs.required(stages.rows(8, 0x80807211, 8).at(4), A_TEXTURE);
    needs.required(stages.rows(0x40, 0x808073F3, 16), A_SAMPLER);
  }
}
