package org.dawnsmith.sample.internal.tags;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.IntFunction;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;

/**
 * What a material needs beside its texture. The shaders hold a line of text in place of bytecode,
 * which nothing but the game would run.
 */
record Shading(Tag vertexShader, Tag sampler, Tag pixelShader, Tag constants) {
  private static final int SHADER = 33;
  private static final int SAMPLER = 34;
  static final int PIXEL = 0;
  static final int VERTEX = 1;
  private static final int CONSTANT_BUFFER = 7;
  private static final int TEXTURE_SLOT = 0x80807211;
  private static final int SAMPLER_ROW = 0x808073F3;
  private static final int SIZE = 0x408;
  private static final int STAGE_SIZE = 0xA0;
  private static final int VERTEX_STAGE = 0x48;
  static final int PIXEL_STAGE = 0x2C8;

  static Shading add(Shelf shelf, String name) {
    return new Shading(
        shader(shelf, VERTEX, "vertex_shader"),
        sampler(shelf),
        shader(shelf, PIXEL, name + ":pixel_shader"),
        constants(shelf, 48));
  }

  /** The same, with a pixel shader and constants of its own. */
  Shading varied(Shelf shelf, String name) {
    return new Shading(
        vertexShader, sampler, shader(shelf, PIXEL, name + ":pixel_shader"), constants(shelf, 48));
  }

  Tag material(Shelf shelf, Tag texture) {
    return shelf.add(Classes.MATERIAL, material(List.of(0), slot -> texture));
  }

  TagEditor material(List<Integer> slots, IntFunction<Tag> textures) {
    var material = new TagEditor(SIZE);
    for (int stage = VERTEX_STAGE; stage < SIZE; stage += STAGE_SIZE) {
      material.put(stage, Tag.NONE).put(stage + 0x84, Tag.NONE);
    }
    TagEncodings.array(
        material,
        PIXEL_STAGE + 8,
        TEXTURE_SLOT,
        8,
        slots,
        (row, slot) -> material.put32(row, slot).put(row + 4, textures.apply(slot)));
    return material
        .put(VERTEX_STAGE, vertexShader)
        .put(PIXEL_STAGE, pixelShader)
        .put(PIXEL_STAGE + 0x84, constants)
        .put(material.appendArray(PIXEL_STAGE + 0x40, SAMPLER_ROW, 1, 16).start(), sampler);
  }

  static Tag sampler(Shelf shelf) {
    return shelf.addPair(SAMPLER, 1, new TagEditor(8), new byte[0x34]);
  }

  static Tag shader(Shelf shelf, int stage, String name) {
    byte[] code = ("No bytecode: " + name).getBytes(StandardCharsets.UTF_8);
    var header = new TagEditor(0x28).putSizeWord().put32(8, code.length);
    return shelf.name(shelf.addPair(SHADER, stage, header, code), name);
  }

  static Tag constants(Shelf shelf, int size) {
    var values = new byte[size];
    return shelf.addBuffer(CONSTANT_BUFFER, new TagEditor(0x10).put32(0, values.length), values);
  }
}
