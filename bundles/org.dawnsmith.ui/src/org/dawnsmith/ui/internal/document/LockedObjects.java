package org.dawnsmith.ui.internal.document;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.FileText;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.ui.internal.Ids;
import org.dawnsmith.ui.internal.ProjectSession;
import org.eclipse.core.runtime.IPath;

/**
 * The KEYs that the user has locked in one map. They are the user's own and no part of the mod, so
 * the workspace keeps them, for as long as it has the project.
 */
final class LockedObjects {
  private static final long LARGEST_FILE = 256L << 20;

  private final ProjectSession session;
  private final Tag map;
  private volatile Set<RowKey> keys = Set.of();
  private boolean isRead;

  LockedObjects(ProjectSession session, Tag map) {
    this.session = session;
    this.map = map;
  }

  /** Reads them, the first time. Not for the UI thread. */
  synchronized void read() {
    if (!isRead) {
      Path file = file();
      if (Files.isRegularFile(file)) {
        keys =
            FileText.view(SafeFiles.read(file, LARGEST_FILE))
                .lines()
                .flatMap(line -> RowKey.parse(line).stream())
                .collect(Collectors.toSet());
      }
      isRead = true;
    }
  }

  Set<RowKey> keys() {
    return keys;
  }

  /** Replaces them, and writes them in the background. */
  void set(Set<RowKey> next) {
    keys = next;
    session
        .inTurn(
            "Save Locks",
            monitor -> {
              String lines =
                  next.stream().map(key -> key + "\n").sorted().collect(Collectors.joining());
              SafeFiles.LOCAL.replace(file(), lines.getBytes(StandardCharsets.UTF_8));
              return true;
            })
        .start();
  }

  private Path file() {
    IPath folder = session.resource().getWorkingLocation(Ids.BUNDLE);
    if (folder == null) {
      throw new Refusal("The project is no longer in the workspace");
    }
    return folder.toPath().resolve("locked-" + map + ".txt");
  }
}
