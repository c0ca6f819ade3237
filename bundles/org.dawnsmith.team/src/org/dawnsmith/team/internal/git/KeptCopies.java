package org.dawnsmith.team.internal.git;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Collection;
import java.util.Locale;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.FileGuard;
import org.dawnsmith.core.internal.SafeFiles;

/**
 * Copies of uncommitted files that are about to be replaced, since Git could not bring them back.
 */
public final class KeptCopies {
  /** Where they are, in a project. */
  public static final String FOLDER = ".local/discarded";

  private static final DateTimeFormatter NAME =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH.mm.ss.SSS", Locale.ROOT);

  private KeptCopies() {}

  /**
   * @param paths in the repository; those of missing files are passed over
   * @return a new folder, with the files at those paths
   * @throws Refusal if one is a link or a folder, such as another repository
   */
  static Path of(GitProject project, Collection<String> paths) {
    String name = NAME.format(LocalDateTime.now(ZoneId.systemDefault()));
    Path folder = FileGuard.inside(project.folder(), FOLDER + "/" + name);
    for (String path : paths) {
      Path file = FileGuard.inside(project.root(), path);
      if (Files.exists(file)) {
        SafeFiles.LOCAL.replace(FileGuard.inside(folder, path), out -> SafeFiles.copy(file, out));
      }
    }
    return folder;
  }
}
