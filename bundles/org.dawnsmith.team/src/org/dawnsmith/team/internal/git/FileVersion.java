package org.dawnsmith.team.internal.git;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.FileGuard;
import org.dawnsmith.core.internal.FileText;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.store.internal.ProjectFolder;

/** The content of a file at some time, to be shown or edited as text if it is text. */
public record FileVersion(byte[] bytes) {
  /** More is not compared or merged as text. */
  static final int LARGEST_TEXT = 8 << 20;

  static final FileVersion EMPTY = new FileVersion(new byte[0]);

  /** A file of the project at a revision; empty if either does not exist. */
  public static FileVersion at(GitProject project, String revision, String path) {
    return project
        .idAt(revision, path)
        .map(id -> new FileVersion(project.checkedOut(id, path)))
        .orElse(EMPTY);
  }

  /** Empty if the file does not exist. */
  public static FileVersion onDisk(Path root, String path) {
    Path file = FileGuard.inside(root, path);
    return Files.exists(file)
        ? new FileVersion(SafeFiles.read(file, ProjectFolder.LARGEST_PAYLOAD))
        : EMPTY;
  }

  /** Whether Git would compare it by lines. */
  boolean hasLines() {
    return bytes.length <= LARGEST_TEXT && raw().indexOf('\0') < 0;
  }

  /**
   * @param name what a refusal calls this version
   * @throws Refusal if it is too large, or {@link FileText} does not read it
   */
  public String text(String name) {
    if (bytes.length > LARGEST_TEXT) {
      throw new Refusal(name + " has more than " + (LARGEST_TEXT >> 20) + " MiB");
    }
    try {
      return FileText.decode(Path.of(""), bytes);
    } catch (Refusal e) {
      throw new Refusal(
          Problem.error(name + " is not UTF-8 text, from line " + e.problem().line()), e);
    }
  }

  /** Empty for UTF-8, which alone can be merged by lines, and for what is no text at all. */
  Optional<String> encodingFault(String name) {
    try {
      text(name);
      return hasLines() ? Optional.empty() : Optional.of(name + " is UTF-16 text");
    } catch (Refusal e) {
      return raw().indexOf('\0') < 0 ? Optional.of(e.getMessage()) : Optional.empty();
    }
  }

  /** One character for each byte, whatever the encoding. */
  String raw() {
    return new String(bytes, StandardCharsets.ISO_8859_1);
  }
}
