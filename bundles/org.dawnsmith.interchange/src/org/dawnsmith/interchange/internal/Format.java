package org.dawnsmith.interchange.internal;

import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;

/** The kinds of file that objects are exchanged in. */
public enum Format {
  CSV,
  GLB;

  /** By the file's extension; any that is not a 3D format's is a spreadsheet. */
  public static Format of(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    if (name.endsWith(".gltf") || name.endsWith(".blend")) {
      throw Refusal.in(
          file,
          "only binary glTF is exchanged; in Blender use File > Export > glTF 2.0, with the format glTF Binary (.glb)");
    } else if (Stream.of(".xlsx", ".xls", ".ods").anyMatch(name::endsWith)) {
      throw Refusal.in(
          file,
          "Dawnsmith does not read or write Excel or OpenDocument workbooks; use a .csv file");
    }
    return name.endsWith(".glb") ? GLB : CSV;
  }
}
