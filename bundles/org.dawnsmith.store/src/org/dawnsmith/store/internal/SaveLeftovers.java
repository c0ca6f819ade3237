package org.dawnsmith.store.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeSet;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.FileGuard;
import org.dawnsmith.core.internal.Leftovers;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.model.Manifest;

/**
 * What killed saves leave in a project. A payload that no manifest names may be anyone's, so a save
 * puts a mark beside each one that it adds or drops. Only a marked one is ever cleared away.
 */
record SaveLeftovers(Path project, SafeFiles files) {
  /** Git ignores it, as it does every temporary file. */
  private static final String MARK = ".saving.tmp";

  void mark(Path payload) {
    files.createFolder(payload.getParent());
    try {
      files.disk().delete(markOf(payload));
      files.disk().write(markOf(payload), out -> {});
    } catch (IOException e) {
      throw Refusal.io(payload, "write it", e);
    }
  }

  void unmark(Path payload) {
    files.discard(markOf(payload));
  }

  /** The caller holds the lock, so no mark is a living save's. */
  void clear(Manifest saved) {
    Leftovers.in(project, Leftovers.TEMPORARY).forEach(files::discard);
    for (String name : List.of("deltas", "assets", ".local")) {
      Path folder = FileGuard.inside(project, name);
      Leftovers.in(folder, Leftovers.TEMPORARY).forEach(files::discard);
      for (Path entry : SafeFiles.list(folder)) {
        String file = entry.getFileName().toString();
        if (file.endsWith(MARK) && !name.equals(".local")) {
          clear(name + "/" + file.substring(0, file.length() - MARK.length()), saved);
        }
      }
    }
  }

  private void clear(String storedPath, Manifest saved) {
    var needed = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    needed.addAll(saved.payloadPaths());
    Path payload = project.resolve(storedPath);
    if (needed.contains(storedPath)
        || !Files.isRegularFile(payload, LinkOption.NOFOLLOW_LINKS)
        || files.discard(payload)) {
      unmark(payload);
    }
  }

  private static Path markOf(Path payload) {
    return payload.resolveSibling(payload.getFileName() + MARK);
  }
}
