package org.dawnsmith.interchange.internal.csv;

import java.nio.file.Path;
import org.dawnsmith.core.internal.FileText;

/** The text of a sheet, without the control characters that tools leave in it. */
final class SheetText {
  static final char BOM = '\uFEFF';
  private static final long LARGEST = 256L << 20;

  private SheetText() {}

  /** Files that were joined have a mark at each seam, and old tools end a file with Ctrl+Z. */
  static String read(Path file) {
    return FileText.read(file, LARGEST).replace(String.valueOf(BOM), "").replace("\u001A", "");
  }
}
