package org.dawnsmith.editing.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Disk;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.store.internal.ProjectFolder;

/** Writes files that a user asks for, but never over the game or a project. */
public final class Exports {
  private Exports() {}

  /**
   * @param projectFiles the real paths of the open project's payloads
   * @throws Refusal with the file unchanged
   */
  public static void write(
      Path file, Optional<GameFiles> game, List<Path> projectFiles, Disk.Content content) {
    SafeFiles.LOCAL.replace(requireWritable(file, game, projectFiles), content);
  }

  /** The real path of a file that {@link #write} would accept. */
  public static Path requireWritable(Path file, Optional<GameFiles> game, List<Path> projectFiles) {
    Path target = SafeFiles.realPath(file);
    if (game.filter(files -> target.startsWith(SafeFiles.realPath(files.packages()))).isPresent()) {
      throw Refusal.in(file, "the game's packages folder is never written; choose another place");
    } else if (Files.exists(target) && !Files.isRegularFile(target)) {
      throw Refusal.in(file, "it is a folder or a device, and a file is needed");
    } else if (target.endsWith(ProjectFolder.MANIFEST) || projectFiles.contains(target)) {
      throw Refusal.in(file, "this is one of a project's own files; choose another place");
    }
    return target;
  }

  /** The real paths of the files that a project's manifest refers to. */
  public static List<Path> payloadsOf(ProjectState project) {
    return project.manifest().payloadPaths().stream()
        .map(SafeFiles.realPath(project.folder())::resolve)
        .toList();
  }
}
