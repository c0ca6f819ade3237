package org.dawnsmith.interchange.internal.csv;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Parallel;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.interchange.internal.Export;
import org.dawnsmith.interchange.internal.ExportSubject;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.dawnsmith.scene.internal.world.maps.Worlds;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/** Writes objects as CSV. */
public final class SheetExport {
  private static final int ROWS_IN_PIECE = 4096;
  private static final int PIECES_AT_ONCE = 12;

  private SheetExport() {}

  public static Export of(ProjectState state, ExportSubject subject, IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, "Listing objects", 2);
    var warnings = new LinkedHashSet<String>();
    var keys = new KeyRuns();
    if (subject.members().isPresent()) {
      subject.members().get().objects().forEach(keys::add);
    } else {
      list(state, subject, keys::addOnce, warnings, progress.split(1));
    }
    Set<String> refused =
        state.editorResult(progress.split(1)).problems().stream()
            .map(problem -> String.valueOf(problem.key()))
            .collect(Collectors.toSet());
    var changed = new ChangedObjects(state);
    List<ExportedRows> pieces =
        Parallel.map(
            keys.inPiecesOf(ROWS_IN_PIECE),
            some -> {
              Progress.checkCanceled(monitor);
              return new ExportedRows(state, changed, refused, some);
            });
    for (ExportedRows piece : pieces) {
      for (Refusal fault : piece.faults()) {
        if (subject.members().isPresent()) {
          throw fault;
        }
        warnings.add(fault.getMessage());
      }
    }
    int count = pieces.stream().mapToInt(ExportedRows::count).sum();
    return new Export(out -> write(state, pieces, out, monitor), count, List.copyOf(warnings));
  }

  private static void write(
      ProjectState state, List<ExportedRows> pieces, OutputStream out, IProgressMonitor monitor)
      throws IOException {
    // Without the mark Excel reads the file in a code page; with it, some scripts miss the first
    // title.
    String mark =
        pieces.stream().allMatch(ExportedRows::isAscii) ? "" : String.valueOf(SheetFile.BOM);
    String titles =
        CSVFormat.RFC4180.format(Column.OF_EXPORT.stream().map(Column::title).toArray());
    out.write((mark + titles + "\n").getBytes(StandardCharsets.UTF_8));
    for (int start = 0; start < pieces.size(); start += PIECES_AT_ONCE) {
      Progress.checkCanceled(monitor);
      List<ExportedRows> some =
          pieces.subList(start, Math.min(pieces.size(), start + PIECES_AT_ONCE));
      for (RowText text : Parallel.map(some, ExportedRows::text)) {
        text.writeTo(out);
      }
    }
    var ledger = new SheetLedger(state.folder());
    ledger.startExport();
    pieces.forEach(piece -> piece.edited().forEach(ledger::addExported));
    ledger.write();
  }

  private static void list(
      ProjectState state,
      ExportSubject subject,
      Consumer<RowKey> keys,
      Set<String> warnings,
      SubMonitor progress) {
    progress.setWorkRemaining(10);
    CompileResult project = state.editorResult(progress.split(1));
    Worlds worlds = Worlds.discover(project.catalog(), progress.split(1));
    if (subject.map().isEmpty()) {
      warnings.addAll(Export.warningsOf(worlds.problems(), project.catalog()));
    }
    List<SceneSpec> specs =
        subject.map().map(map -> List.of(worlds.spec(map))).orElseGet(worlds::everything);
    progress.setWorkRemaining(specs.size());
    for (SceneSpec spec : specs) {
      Scene scene = Scene.load(project, spec, progress.split(1));
      for (int object = 0; object < scene.size(); object++) {
        if (!scene.isRemoved(object)) {
          scene.key(object).ifPresent(keys);
        }
      }
      warnings.addAll(Export.warningsOf(scene.problems(), scene.catalog()));
    }
  }
}
