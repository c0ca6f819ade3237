package org.dawnsmith.editing.operations;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;

/**
 * Four floats that a shader of a material is given. What they mean is up to the shader.
 *
 * @param id its stage, its list and its row, such as {@code pixel.buffer.0}. The lists are {@code
 *     program} for the constants of the stage's program, {@code initial} for the first values of
 *     its constant buffer, and {@code buffer} for a buffer that is an entry of its own
 * @param holder the material, or the data of that buffer
 * @param offset where the floats are in the holder
 */
public record MaterialConstant(String id, List<Float> values, Tag holder, int offset) {
  private static final int ROW_CLASS = 0x80800090;
  private static final int ROW_SIZE = 16;
  private static final int PROGRAM = 0x30;
  private static final int INITIAL = 0x50;
  private static final int BUFFER = 0x84;

  private enum Stage {
    VERTEX(0x48),
    PIXEL(0x2C8),
    COMPUTE(0x368);

    private final int start;

    Stage(int start) {
      this.start = start;
    }

    String prefix() {
      return name().toLowerCase(Locale.ROOT) + ".";
    }
  }

  /**
   * All of a material's constants, by stage.
   *
   * @throws Refusal if the tag is no material, or is malformed
   */
  public static List<MaterialConstant> of(Catalog catalog, Tag material) {
    TagData data = catalog.read(material, Classes.MATERIAL);
    var all = new ArrayList<MaterialConstant>();
    for (Stage stage : Stage.values()) {
      add(
          stage.prefix() + "program.",
          data,
          data.array(stage.start + PROGRAM, ROW_CLASS, ROW_SIZE),
          all);
      add(
          stage.prefix() + "initial.",
          data,
          data.array(stage.start + INITIAL, ROW_CLASS, ROW_SIZE),
          all);
      Tag header = data.tagAt(stage.start + BUFFER);
      if (!header.isNone()) {
        TagData buffer = catalog.read(new Tag(catalog.entry(header).reference()));
        add(
            stage.prefix() + "buffer.",
            buffer,
            new Rows(0, buffer.length() / ROW_SIZE, ROW_SIZE),
            all);
      }
    }
    return all;
  }

  /** Where a material names the constant buffer of this one's stage. */
  int bufferField() {
    return stage().start + BUFFER;
  }

  /** The role of that buffer among the parts of a material. */
  String bufferRole() {
    return stage() == Stage.PIXEL ? "constants" : stage().prefix() + "constants";
  }

  private Stage stage() {
    return Stream.of(Stage.values())
        .filter(stage -> id.startsWith(stage.prefix()))
        .findFirst()
        .orElseThrow();
  }

  private static void add(String prefix, TagData holder, Rows rows, List<MaterialConstant> all) {
    for (int row = 0; row < rows.count(); row++) {
      Quat v = holder.quat(rows.offset(row));
      all.add(
          new MaterialConstant(
              prefix + row, List.of(v.x(), v.y(), v.z(), v.w()), holder.tag(), rows.offset(row)));
    }
  }
}
