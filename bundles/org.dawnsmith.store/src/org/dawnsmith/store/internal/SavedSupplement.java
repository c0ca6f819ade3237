package org.dawnsmith.store.internal;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Supplier;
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
  private final @Nullable JsonFile text;

  /** Kept, since it can have a label for each of very many edits. */
  private final Lazy<SupplementFile> content;

  private SavedSupplement(Path file, @Nullable JsonFile text) {
    this(file, text, () -> text == null ? SupplementFile.ABSENT : SupplementFile.read(text));
  }

  private SavedSupplement(Path file, @Nullable JsonFile text, Supplier<SupplementFile> content) {
    this.file = file;
    this.text = text;
    this.content = new Lazy<>(content);
  }

  /** Reads the file's text, which need not be valid. */
  public static SavedSupplement in(Path projectFolder) {
    Path file = FileGuard.inside(projectFolder, ProjectFolder.SUPPLEMENT);
    try {
      return Files.exists(file)
          ? new SavedSupplement(
              file, JsonFile.decode(file, SafeFiles.read(file, ProjectFolder.LARGEST_MANIFEST)))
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
    return text;
  }

  boolean exists() {
    return text != null;
  }

  /** Whether the folder still has this text. */
  public boolean isCurrent() {
    return Objects.equals(text, in(file.getParent()).text);
  }

  /** Git and editors know nothing of the project's lock. */
  public void requireCurrent() {
    if (!isCurrent()) {
      throw Refusal.in(
          file, "another program changed it during the save, so nothing was saved; try again");
    }
  }

  public String lineEnd() {
    return text instanceof JsonFile json ? json.lineEnd() : StudioJson.LF;
  }

  /** Writes the file, or deletes it if it would hold nothing. */
  public SavedSupplement replacedBy(SupplementFile next, SafeFiles files) {
    byte[] bytes = next.equals(SupplementFile.ABSENT) ? null : next.bytes(lineEnd());
    return new SavedSupplement(file, replacedBy(bytes, files).text, () -> next);
  }

  /**
   * @param bytes null deletes the file
   */
  public SavedSupplement replacedBy(byte @Nullable [] bytes, SafeFiles files) {
    if (bytes == null) {
      requireCurrent();
      files.delete(file);
      return new SavedSupplement(file, null);
    } else if (bytes.length > ProjectFolder.LARGEST_MANIFEST) {
      throw Refusal.in(file, "this change would take it over its " + ProjectFolder.LIMIT);
    }
    files.replace(file, out -> out.write(bytes), this::requireCurrent);
    return new SavedSupplement(file, JsonFile.decode(file, bytes));
  }

  /** Takes back a write of a save that has failed. */
  void restore(SavedSupplement earlier, SafeFiles files) {
    try {
      if (!Objects.equals(text, earlier.text)) {
        replacedBy(
            earlier.text instanceof JsonFile json
                ? json.text().getBytes(StandardCharsets.UTF_8)
                : null,
            files);
      }
    } catch (Refusal e) {
      // The file still has every item that it had.
    }
  }
}
