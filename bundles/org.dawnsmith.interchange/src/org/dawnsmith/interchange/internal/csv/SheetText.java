package org.dawnsmith.interchange.internal.csv;

import java.nio.file.Path;
import org.dawnsmith.core.internal.FileText;
import org.dawnsmith.core.internal.SafeFiles;

/** The text of a sheet, without the control characters that tools leave in it. */
public final class SheetText {
  static final char BOM = '\uFEFF';
  public static final long LARGEST = 256L << 20;

  private SheetText() {}

  static String read(Path file) {
    return of(file, SafeFiles.read(file, LARGEST));
  }

  /** Files that were joined have a mark at each seam, and old tools end a file with Ctrl+Z. */
  static String of(Path file, byte[] bytes) {
    return FileText.decode(file, bytes).replace(String.valueOf(BOM), "").replace("\u001A", "");
  }
}
