package org.dawnsmith.authoring.internal.profile;

import java.util.List;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.scene.geometry.Material;

/** An installed material whose shaders are known, for own materials to be derived from. */
public record MaterialTemplate(TagData data) {
  /** The tag of the pixel stage's separate constant buffer. */
  public static final int CONSTANT_BUFFER = 0x34C;

  static final int VERTEX_SHADER = 0x48;

  private static final int PIXEL_SHADER = 0x2C8;
  private static final int INITIAL_CONSTANTS = 0x318;
  private static final int VECTOR = 0x80800090;
  private static final int SHADER_HEADER = 33;
  private static final int BYTECODE = 41;
  private static final int CONSTANTS = 7;

  /**
   * @throws Refusal unless the material is there and has those shaders
   */
  static MaterialTemplate of(Catalog game, Profile.Shaded wanted) {
    TagData data = Material.read(game, wanted.material()).data();
    requireShader(game, data, VERTEX_SHADER, wanted.vertexShader());
    wanted.pixelShader().ifPresent(hash -> requireShader(game, data, PIXEL_SHADER, hash));
    return new MaterialTemplate(data);
  }

  /** The SHA-256 of the bytecode behind a shader's header. */
  static String hashOf(Catalog game, Tag shader) {
    var bytecode = new Tag(game.entry(shader).reference());
    if (game.entry(shader).type() != SHADER_HEADER || game.entry(bytecode).type() != BYTECODE) {
      throw Refusal.about(shader, "it is not a shader");
    }
    return game.read(bytecode).sha256();
  }

  public Tag tag() {
    return data.tag();
  }

  /** By ascending slot. */
  public List<Material.Binding> textures() {
    return new Material(data).pixelTextures();
  }

  public Tag constantBuffer() {
    return data.tagAt(CONSTANT_BUFFER);
  }

  /**
   * Where a cut-out's material keeps the alpha below which it has a hole.
   *
   * @throws Refusal if it has no constants
   */
  public int cutoffField() {
    Rows rows = data.array(INITIAL_CONSTANTS, VECTOR, 16);
    if (rows.isEmpty()) {
      throw Refusal.about(tag(), "the material has no constant for a cut-out's threshold");
    }
    return rows.start();
  }

  MaterialTemplate requireSlots(int count) {
    if (!textures().stream()
        .map(Material.Binding::slot)
        .toList()
        .equals(IntStream.range(0, count).boxed().toList())) {
      throw Refusal.about(tag(), "the material's texture slots are not 0 to " + (count - 1));
    }
    return this;
  }

  void requireConstants(Catalog game, int size) {
    if (!MeshTemplate.isBuffer(game, constantBuffer(), CONSTANTS, header -> header.i32(0))
        || game.read(constantBuffer()).i32(0) != size) {
      throw Refusal.about(tag(), "the material has no constant buffer of " + size + " bytes");
    }
  }

  private static void requireShader(Catalog game, TagData material, int field, String hash) {
    if (!hashOf(game, material.tagAt(field)).equals(hash)) {
      throw Refusal.about(
          material.tag(),
          "the material's "
              + (field == VERTEX_SHADER ? "vertex" : "pixel")
              + " shader has another hash than the known one");
    }
  }
}
