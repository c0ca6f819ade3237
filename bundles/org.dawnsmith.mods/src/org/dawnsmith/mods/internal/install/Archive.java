package org.dawnsmith.mods.internal.install;

import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.SortedMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/**
 * Writes a mod as a zip file for players. Equal mods give equal files, whatever the time or its
 * zone.
 */
public final class Archive {
  /** A month past the format's first day, which Java would write with a time zone. */
  private static final LocalDateTime TIME = LocalDateTime.of(1980, 2, 1, 0, 0);

  private Archive() {}

  /** Unpacking the file in the loader's {@code mods} folder installs the mod. */
  public static void write(
      Path file,
      String id,
      SortedMap<String, ModFile> content,
      SafeFiles files,
      IProgressMonitor monitor) {
    SubMonitor progress =
        SubMonitor.convert(monitor, "Writing " + file.getFileName(), content.size());
    files.replace(
        file,
        out -> {
          try (var zip = new ZipOutputStream(out)) {
            for (var item : content.entrySet()) {
              Progress.checkCanceled(progress.newChild(1));
              var entry = new ZipEntry(id + "/" + item.getKey());
              entry.setTimeLocal(TIME);
              zip.putNextEntry(entry);
              item.getValue().content().writeTo(zip);
            }
          }
        });
  }
}
