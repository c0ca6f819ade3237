package org.dawnsmith.store.internal;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.Supplement;
import org.dawnsmith.store.internal.UndoJournal.Stamps;
import org.dawnsmith.store.internal.json.JsonFile;
import org.eclipse.jdt.annotation.Nullable;

/**
 * What can be undone and redone from one saved state of a project, by any process. The history
 * holds only while the project's files are as its last save left them, so it never takes back
 * another program's work.
 */
public final class UndoHistory {
  private final ProjectFolder folder;
  private final UndoFiles files;
  private final SavedManifest saved;
  private final long manifestSum;
  private final UndoFiles.Found found;

  /** What a save does to the history. */
  public enum Move {
    EDIT,
    UNDO,
    REDO
  }

  /**
   * Where a step leads.
   *
   * @param payloads the files that the manifest needs and the folder no longer has
   */
  public record Target(String label, Manifest manifest, Map<String, byte[]> payloads) {}

  /**
   * The step that a save leaves behind.
   *
   * @param replaced the payloads that the save takes out of the folder
   */
  public record Trace(Move move, String label, Map<String, byte[]> replaced) {}

  private UndoHistory(
      ProjectFolder folder,
      SavedManifest saved,
      long manifestSum,
      UndoFiles.@Nullable Found known) {
    this.folder = folder;
    this.saved = saved;
    this.manifestSum = manifestSum;
    files = folder.undoFiles();
    found =
        known != null
            ? known
            : files.find(stamp(manifestSum, saved.manifest().supplement(), saved.manifest()));
  }

  /** It writes nothing and takes no lock. A history that cannot be used is an empty one. */
  public static UndoHistory read(ProjectFolder folder, SavedManifest saved) {
    return new UndoHistory(folder, saved, sum(saved.bytes()), null);
  }

  /** The history as it is on disk now, for the project as it has just been read. */
  public UndoHistory reread(SavedManifest current) {
    return current == saved
        ? new UndoHistory(folder, saved, manifestSum, null)
        : read(folder, current);
  }

  public SavedManifest saved() {
    return saved;
  }

  /** The label of the next step to undo or to redo. */
  public Optional<String> label(Move move) {
    return next(move).map(UndoStep::label);
  }

  /** Why the history goes no further back; empty if it starts at the first save. */
  public Optional<String> whyNoEarlierSteps() {
    return Optional.of(found.journal().start().reason).filter(Predicate.not(String::isEmpty));
  }

  /**
   * Where the next step to undo or to redo leads.
   *
   * @throws Refusal if its file is damaged
   */
  public Optional<Target> target(Move move) {
    return next(move).map(this::target);
  }

  /**
   * Saves as {@link ProjectFolder#commit} does. The caller holds the lock, and has read this
   * history under it.
   *
   * @param trace null keeps the steps as they are
   * @return the history of the new state
   */
  public UndoHistory commit(Manifest next, Map<String, byte[]> payloads, @Nullable Trace trace) {
    var ahead = new WriteAhead(next, trace);
    SavedManifest written = folder.commit(saved, next, payloads, ahead::write);
    files.confirm(found.journal(), ahead.journal);
    return new UndoHistory(folder, written, ahead.sum, new UndoFiles.Found(ahead.journal, true));
  }

  /** Records a save just before it changes the project. */
  private final class WriteAhead {
    private final Manifest next;
    private final @Nullable Trace trace;
    private UndoJournal journal = found.journal();
    private long sum;

    WriteAhead(Manifest next, @Nullable Trace trace) {
      this.next = next;
      this.trace = trace;
    }

    void write(byte[] manifestBytes) {
      sum = sum(manifestBytes);
      try {
        if (!found.isSettled()) {
          files.settle(journal);
        }
        journal = journal.at(stamps());
        if (trace instanceof Trace(Move move, String label, Map<String, byte[]> replaced)) {
          var content =
              new UndoStep.Content(ManifestPatch.between(next, saved.manifest()), replaced);
          UndoStep back = UndoStep.of(label, content);
          journal = journal.after(move, back);
          files.announce(journal);
          files.write(back, content);
        } else {
          files.announce(journal);
        }
      } catch (IOException e) {
        throw Refusal.io(files.folder(), "record the change for Undo", e);
      }
    }

    private Stamps stamps() {
      long done = stamp(sum, next.supplement(), next);
      if (sum == manifestSum) {
        return Stamps.of(done);
      }
      Supplement between =
          new SupplementFile(next.supplement(), "")
              .keeping(saved.manifest().supplement())
              .supplement();
      return new Stamps(
          stamp(manifestSum, between, saved.manifest()), stamp(sum, between, next), done);
    }
  }

  private Optional<UndoStep> next(Move move) {
    List<UndoStep> steps = move == Move.REDO ? found.journal().redo() : found.journal().undo();
    return steps.isEmpty() ? Optional.empty() : Optional.of(steps.getLast());
  }

  private Target target(UndoStep step) {
    Path file = files.fileOf(step);
    UndoStep.Content content = step.read(file);
    return new Target(
        step.label(),
        ManifestPatch.apply(JsonFile.decode(file, content.patch()).root(), saved.manifest()),
        content.payloads());
  }

  /** Without the merge guard, which follows Git's index, and the labels, which change nothing. */
  private static long stamp(long manifestSum, Supplement supplement, Manifest ofLooseFiles) {
    Supplement unlabelled = supplement.withOnly(Supplement.Section.LABELS, Map.of());
    return manifestSum * 31
        + sum(unlabelled.toString().getBytes(StandardCharsets.UTF_8))
        + ofLooseFiles.looseFiles().hashCode();
  }

  /** Two checksums, as a SHA-256 of a large manifest would slow a short command down. */
  private static long sum(byte[] bytes) {
    var high = new CRC32();
    var low = new CRC32C();
    high.update(bytes);
    low.update(bytes);
    return high.getValue() << Integer.SIZE | low.getValue();
  }
}
