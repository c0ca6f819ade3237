package org.dawnsmith.lua.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.FileGuard;
import org.dawnsmith.core.internal.FileText;
import org.dawnsmith.core.internal.SafeFiles;
import org.eclipse.jdt.annotation.Nullable;

/** The texts of files: an editor's if it has one, else what is on disk. Thread-safe. */
public final class Sources {
  private final Map<Path, String> unsaved = new ConcurrentHashMap<>();

  private record Stamp(FileTime modified, long size, @Nullable Object identity) {}

  /** Something that stays equal for as long as a file or a folder is unchanged. */
  static Object stampOnDisk(Path file) {
    try {
      BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
      return new Stamp(attributes.lastModifiedTime(), attributes.size(), attributes.fileKey());
    } catch (IOException missing) {
      return Optional.empty();
    }
  }

  public void setUnsaved(Path file, String text) {
    unsaved.put(file, text);
  }

  public void forgetUnsaved(Path file) {
    unsaved.remove(file);
  }

  /**
   * Without a byte order mark, as in an editor. The game takes a script as bytes, so one that is
   * not UTF-8 is still read.
   *
   * @throws Refusal if the file cannot be read, or is too large for a module
   */
  public String text(Path file) {
    String text = unsaved.get(file);
    if (text != null) {
      return text;
    }
    byte[] bytes = SafeFiles.read(FileGuard.withoutProjectLinks(file), ScriptPaths.MAX_MODULE_SIZE);
    return FileText.view(bytes);
  }

  Object stamp(Path file) {
    String text = unsaved.get(file);
    return text == null ? stampOnDisk(file) : text;
  }
}
