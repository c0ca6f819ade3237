package org.dawnsmith.team.internal.git;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.dawnsmith.core.internal.FileGuard;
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

  public boolean isText() {
    return bytes.length <= LARGEST_TEXT && raw().indexOf('\0') < 0;
  }

  public boolean isUtf8() {
    return Arrays.equals(
        bytes, new String(bytes, StandardCharsets.UTF_8).getBytes(StandardCharsets.UTF_8));
  }

  /** One character for each byte, whatever the encoding. */
  String raw() {
    return new String(bytes, StandardCharsets.ISO_8859_1);
  }
}
