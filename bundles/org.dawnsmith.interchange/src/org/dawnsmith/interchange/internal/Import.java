package org.dawnsmith.interchange.internal;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Set;
import java.util.function.Consumer;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.interchange.internal.csv.SheetFile;
import org.dawnsmith.interchange.internal.csv.SheetImport;
import org.dawnsmith.interchange.internal.gltf.GlbFile;
import org.dawnsmith.interchange.internal.gltf.GlbImport;
import org.dawnsmith.model.Manifest;
import org.eclipse.core.runtime.IProgressMonitor;

/** A file that has been read, and can be tried out on a project or saved into it. */
public final class Import {
  private final Path file;
  private final Source source;
  private volatile Runnable onSaved = () -> {};

  private Import(Path file, Source source) {
    this.file = file;
    this.source = source;
  }

  /**
   * @throws Refusal if the file is too large, or not of its format; a fault in a row is found on
   *     use
   */
  public static Import read(Path file) {
    return new Import(
        file,
        Format.of(file) == Format.CSV
            ? new SheetImport(SheetFile.read(file))
            : new GlbImport(GlbFile.read(file)));
  }

  /**
   * A spreadsheet that is no file.
   *
   * @param name what messages and Undo call it
   */
  public static Import ofSheet(Path name, InputStream in) {
    return new Import(name, new SheetImport(SheetFile.read(name, in)));
  }

  /** What saving would do. Nothing is written. */
  public ImportReport preview(
      ProjectState state, Set<ImportQuestion> agreed, IProgressMonitor monitor) {
    var reports = new ArrayList<ImportReport>();
    state.tryOut(operation(agreed, reports::add), monitor);
    return reports.getFirst();
  }

  /**
   * Saves the file's changes as one undo step. Once it has succeeded, call {@link #saved}.
   *
   * @param agreed what the user has said yes to
   * @param done hears what it did, and may still refuse it
   */
  public Operation operation(Set<ImportQuestion> agreed, Consumer<ImportReport> done) {
    return new Operation(
        "Import " + file.getFileName(),
        draft -> {
          Manifest before = draft.manifest();
          var findings = new Findings(agreed);
          onSaved = source.applyTo(draft, findings);
          done.accept(findings.report(before, draft.state()));
        });
  }

  /** Remembers what was saved, so that importing a later version of the file does not repeat it. */
  public void saved() {
    onSaved.run();
  }
}
