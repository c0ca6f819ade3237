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

  /** How long they stay at least. */
  public static final int DAYS_KEPT = 30;

  /** So many folders stay however old they are, for a user who comes back after a long time. */
  private static final int ALWAYS_KEPT = 10;

  private static final String IS_NAME = "\\d{4}(-\\d\\d){2} (\\d\\d\\.){3}\\d{3}";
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
    // The project's own .gitignore may be among what is discarded, and a commit would take these.
    SafeFiles.LOCAL.replace(
        FileGuard.inside(project.folder(), FOLDER + "/.gitignore"), new byte[] {'*', '\n'});
    for (String path : paths) {
      Path file = FileGuard.inside(project.root(), path);
      if (Files.exists(file)) {
        SafeFiles.LOCAL.replace(FileGuard.inside(folder, path), out -> SafeFiles.copy(file, out));
      }
    }
    return folder;
  }

  /** Deletes the old copies. A folder that the user has renamed stays. */
  static void prune(GitProject project) {
    String oldest = NAME.format(LocalDateTime.now(ZoneId.systemDefault()).minusDays(DAYS_KEPT));
    SafeFiles.list(FileGuard.inside(project.folder(), FOLDER)).reversed().stream()
        .filter(folder -> folder.getFileName().toString().matches(IS_NAME))
        .skip(ALWAYS_KEPT)
        .filter(folder -> folder.getFileName().toString().compareTo(oldest) < 0)
        .forEach(SafeFiles.LOCAL::discard);
  }
}
