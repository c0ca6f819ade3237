package org.dawnsmith.model;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.zip.CRC32C;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A {@code .tft} file of a project, or its {@code allocation.json}, as immutable bytes. They need
 * not be valid, so that a project with a damaged file still opens.
 */
public final class LooseFile {
  private final String path;
  private final byte[] bytes;
  private final Optional<Problem> unreadable;
  private final int checksum;

  private LooseFile(String path, byte[] bytes, Optional<Problem> unreadable) {
    this.path = path;
    this.bytes = bytes;
    this.unreadable = unreadable;
    var sum = new CRC32C();
    sum.update(bytes);
    checksum = (int) sum.getValue();
  }

  /** Takes over the array; the caller must not change it afterwards. */
  public static LooseFile of(String path, byte[] bytes) {
    return new LooseFile(path, bytes, Optional.empty());
  }

  /** Stands for a file or folder that cannot be read, such as a link. */
  public static LooseFile unreadable(String path, Problem cause) {
    return new LooseFile(path, new byte[0], Optional.of(cause));
  }

  /** Where the tag of that name is stored. */
  public static String pathOf(String tagName) {
    return LooseFiles.FOLDER + "/" + tagName + LooseFiles.EXTENSION;
  }

  /** Relative to the project's folder, with forward slashes. */
  public String path() {
    return path;
  }

  /** The tag's name: its path below {@code content} in lower case, without {@code .tft}. */
  public String name() {
    return nameOf(path);
  }

  /** The {@link #name} of the tag at a path. */
  public static String nameOf(String path) {
    String lower = path.toLowerCase(Locale.ROOT);
    return lower.substring(
        lower.indexOf('/') + 1,
        lower.length()
            - (lower.endsWith(LooseFiles.EXTENSION) ? LooseFiles.EXTENSION.length() : 0));
  }

  /**
   * A copy of its content.
   *
   * @throws Refusal if it could not be read
   */
  public byte[] bytes() {
    if (unreadable.isPresent()) {
      throw new Refusal(unreadable.get());
    }
    return bytes.clone();
  }

  /** How many bytes the file has. */
  public int size() {
    return bytes.length;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LooseFile that
        && path.equals(that.path)
        && unreadable.equals(that.unreadable)
        && Arrays.equals(bytes, that.bytes);
  }

  /** The same in every process. */
  @Override
  public int hashCode() {
    return path.hashCode() * 31 + checksum;
  }

  @Override
  public String toString() {
    return path + " (" + bytes.length + " bytes)";
  }
}
