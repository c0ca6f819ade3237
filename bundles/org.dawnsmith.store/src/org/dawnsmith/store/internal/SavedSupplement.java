package org.dawnsmith.store.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.FileGuard;
import org.dawnsmith.core.internal.Lazy;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.store.internal.json.StudioJson;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A project's {@code dawnsmith.json} as it was read or written, which knows how to replace itself.
 */
public final class SavedSupplement {
  private final Path file;
  private final byte @Nullable [] bytes;
  private final Lazy<Optional<JsonFile>> text;

  /** Kept, since it can have a label for each of very many edits. */
  private final Lazy<SupplementFile> content;

  /** Of the last version that was written, if any. */
  private final @Nullable SupplementText spelled;

  private SavedSupplement(Path file, byte @Nullable [] bytes) {
    this(file, bytes, null, null);
  }

  private SavedSupplement(
      Path file,
      byte @Nullable [] bytes,
      @Nullable SupplementFile known,
      @Nullable SupplementText spelled) {
    this.file = file;
    this.bytes = bytes;
    this.spelled = spelled;
    text =
        new Lazy<>(
            () -> bytes == null ? Optional.empty() : Optional.of(JsonFile.decode(file, bytes)));
    content =
        new Lazy<>(
            () ->
                known != null
                    ? known
                    : text.get().map(SupplementFile::read).orElse(SupplementFile.ABSENT));
  }

  /** Reads the file, which need not be valid. */
  public static SavedSupplement in(Path projectFolder) {
    Path file = FileGuard.inside(projectFolder, ProjectFolder.SUPPLEMENT);
    try {
      return Files.exists(file)
          ? new SavedSupplement(file, SafeFiles.read(file, ProjectFolder.LARGEST_MANIFEST))
          : new SavedSupplement(file, null);
    } catch (Refusal e) {
      if (Files.exists(file)) {
        throw e;
      }
      return new SavedSupplement(file, null); // Another writer has just emptied it.
    }
  }

  /**
   * @throws Refusal if the file is not valid
   */
  public SupplementFile content() {
    return content.get();
  }

  public Path file() {
    return file;
  }

  /** Null if there is no such file. */
  public @Nullable JsonFile text() {
    return text.get().orElse(null);
  }

  boolean exists() {
    return bytes != null;
  }

  /** Whether the folder still has this text. */
  public boolean isCurrent() {
    byte[] held = bytes;
    return held == null ? !Files.exists(file) : SafeFiles.holds(file, out -> out.write(held));
  }

  /** Git and editors know nothing of the project's lock. */
  public void requireCurrent() {
    if (!isCurrent()) {
      throw Refusal.in(
          file, "another program changed it during the save, so nothing was saved; try again");
    }
  }

  public String lineEnd() {
    return text() instanceof JsonFile json ? json.lineEnd() : StudioJson.LF;
  }

  /** Writes the file, or deletes it if it would hold nothing. */
  public SavedSupplement replacedBy(SupplementFile next, SafeFiles files) {
    if (next.equals(SupplementFile.ABSENT)) {
      return replacedBy((byte[]) null, files);
    }
    var nextText =
        new SupplementText(
            next, spelled instanceof SupplementText last ? last : new SupplementText(lineEnd()));
    return new SavedSupplement(file, replacedBy(nextText.bytes(), files).bytes, next, nextText);
  }

  /**
   * @param next null deletes the file
   */
  public SavedSupplement replacedBy(byte @Nullable [] next, SafeFiles files) {
    if (next == null) {
      requireCurrent();
      files.delete(file);
      return new SavedSupplement(file, null);
    } else if (next.length > ProjectFolder.LARGEST_MANIFEST) {
      throw Refusal.in(file, "this change would take it over its " + ProjectFolder.LIMIT);
    }
    files.replace(file, out -> out.write(next), this::requireCurrent);
    return new SavedSupplement(file, next);
  }

  /** Takes back a write of a save that has failed. */
  void restore(SavedSupplement earlier, SafeFiles files) {
    try {
      if (!Arrays.equals(bytes, earlier.bytes)) {
        replacedBy(earlier.bytes, files);
      }
    } catch (Refusal e) {
      // The file still has every item that it had.
    }
  }
}
