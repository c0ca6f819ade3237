package org.dawnsmith.store.internal;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Disk;
import org.dawnsmith.core.internal.FileGuard;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.store.internal.UndoJournal.Stamps;
import org.dawnsmith.store.internal.UndoJournal.Start;

/**
 * The files of {@code .local/history}: a journal, and one for each of its steps. A save writes the
 * next journal as "pending" before it changes the project, and renames it after, so one of the two
 * fits wherever it is killed. Nothing is synced, since what a power cut damages fails its checksum.
 */
record UndoFiles(Path project, SafeFiles files) {
  private static final String JOURNAL = "journal";
  private static final String PENDING = "pending";

  /** Keeps the folder out of Git, and is the anchor of the {@link #seal}. */
  private static final String IGNORE = ".gitignore";

  private static final int LARGEST_JOURNAL = 2 << 20;

  /**
   * @param isSettled whether it is the journal's file as it stands, with no save left half done
   */
  record Found(UndoJournal journal, boolean isSettled) {}

  /** The steps that lead away from the state with that stamp. It takes no lock and never fails. */
  Found find(long stamp) {
    try {
      Path folder = folder();
      boolean isCutShort = exists(folder.resolve(PENDING));
      if (!isCutShort && !exists(folder.resolve(JOURNAL))) {
        return afresh(Start.FIRST_SAVE, stamp);
      }
      // In this order, a rename by another process hides neither.
      Optional<UndoJournal> pending = read(folder, PENDING);
      Optional<UndoJournal> last = read(folder, JOURNAL);
      if (pending.isPresent() && pending.get().stamps().isSaved(stamp)) {
        return new Found(pending.get().at(Stamps.of(stamp)), false);
      } else if (last.isEmpty()) {
        return afresh(exists(folder.resolve(JOURNAL)) ? Start.UNTRUSTED : Start.FIRST_SAVE, stamp);
      } else if (last.get().stamps().done() == stamp
          || pending.isPresent() && pending.get().stamps().early() == stamp) {
        return new Found(last.get().at(Stamps.of(stamp)), !isCutShort);
      }
      return afresh(Start.OUTSIDE_CHANGE, stamp);
    } catch (Refusal link) {
      return afresh(Start.UNTRUSTED, stamp);
    }
  }

  /** Makes this the journal, and clears away all else that earlier saves wrote. */
  void settle(UndoJournal journal) throws IOException {
    Path folder = folder();
    files.createFolder(folder);
    if (journal.steps().isEmpty()) {
      // Such a journal says only why it is empty, which the pending one will too.
      files.delete(folder.resolve(JOURNAL));
      write(folder.resolve(IGNORE), out -> out.write("*\n".getBytes(StandardCharsets.US_ASCII)));
    } else {
      files.replace(folder.resolve(JOURNAL), journal.bytes(seal(folder)));
    }
    var needed = new HashSet<String>();
    journal.steps().forEach(step -> needed.add(step.fileName()));
    for (Path file : SafeFiles.list(folder)) {
      String name = file.getFileName().toString();
      if (name.endsWith(UndoStep.EXTENSION) && !needed.contains(name) || name.endsWith(".tmp")) {
        files.discard(file);
      }
    }
  }

  /** Comes before the new step's file, so that a kill leaves a sign that there is one too many. */
  void announce(UndoJournal next) throws IOException {
    Path folder = folder();
    byte[] bytes = next.bytes(seal(folder));
    write(folder.resolve(PENDING), out -> out.write(bytes));
  }

  void write(UndoStep step, UndoStep.Content content) throws IOException {
    files.disk().write(fileOf(step), content::writeTo);
  }

  /** Ends a save that has changed the project. */
  void confirm(UndoJournal old, UndoJournal next) {
    Set<Long> kept = new HashSet<>();
    next.steps().forEach(step -> kept.add(step.id()));
    try {
      Path folder = folder();
      for (UndoStep step : old.steps()) {
        if (!kept.contains(step.id())) {
          files.discard(folder.resolve(step.fileName()));
        }
      }
      files.disk().rename(folder.resolve(PENDING), folder.resolve(JOURNAL));
    } catch (IOException | Refusal e) {
      // The pending journal fits the project, and so serves as well.
    }
  }

  Path fileOf(UndoStep step) {
    return folder().resolve(step.fileName());
  }

  Path folder() {
    return FileGuard.local(project, "history");
  }

  private void write(Path file, Disk.Content content) throws IOException {
    files.delete(file);
    files.disk().write(file, content);
  }

  private static Found afresh(Start start, long stamp) {
    return new Found(UndoJournal.empty(start, stamp), false);
  }

  private static boolean exists(Path file) {
    return Files.exists(file, LinkOption.NOFOLLOW_LINKS);
  }

  private static Optional<UndoJournal> read(Path folder, String name) {
    Path file = folder.resolve(name);
    try {
      return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
          ? UndoJournal.read(SafeFiles.read(file, LARGEST_JOURNAL), seal(folder))
          : Optional.empty();
    } catch (IOException | Refusal damaged) {
      return Optional.empty();
    }
  }

  /** Ties a journal to this folder by what no clone carries: its path, and the time of a file. */
  static String seal(Path folder) throws IOException {
    long time =
        Files.getLastModifiedTime(folder.resolve(IGNORE), LinkOption.NOFOLLOW_LINKS).toMillis();
    return Long.toString(time).concat(folder.toString());
  }
}
