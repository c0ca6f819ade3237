package org.dawnsmith.interchange.internal.csv;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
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

  private SheetExport() {}

  public static Export of(ProjectState state, ExportSubject subject, IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, "Listing objects", 2);
    var warnings = new LinkedHashSet<String>();
    List<RowKey> keys =
        List.copyOf(
            subject.members().isPresent()
                ? subject.members().get().objects()
                : keysOf(state, subject, warnings, progress.split(1)));
    var changed = new ChangedObjects(state);
    List<SpeltRows> pieces =
        Parallel.map(
            split(keys),
            some -> {
              Progress.checkCanceled(monitor);
              return new SpeltRows(state, changed, some);
            });
    int count = keys.size();
    for (SpeltRows piece : pieces) {
      for (Refusal fault : piece.faults()) {
        if (subject.members().isPresent()) {
          throw fault;
        }
        warnings.add(fault.getMessage());
        count--;
      }
    }
    return new Export(out -> write(state, pieces, out), count, List.copyOf(warnings));
  }

  private static void write(ProjectState state, List<SpeltRows> pieces, OutputStream out)
      throws IOException {
    // Without the mark Excel reads the file in a code page; with it, some scripts miss the first
    // title.
    String mark = pieces.stream().allMatch(SpeltRows::isAscii) ? "" : String.valueOf(SheetFile.BOM);
    String titles =
        CSVFormat.RFC4180.format(Column.OF_EXPORT.stream().map(Column::title).toArray());
    out.write((mark + titles + "\n").getBytes(StandardCharsets.UTF_8));
    var ledger = new SheetLedger(state.folder());
    ledger.startExport();
    for (SpeltRows piece : pieces) {
      out.write(piece.bytes());
      piece.edited().forEach(ledger::addExported);
    }
    ledger.write();
  }

  /** Between tables, since each piece reads its tables whole. */
  private static List<List<RowKey>> split(List<RowKey> keys) {
    var pieces = new ArrayList<List<RowKey>>();
    int start = 0;
    for (int end = 1; end <= keys.size(); end++) {
      if (end == keys.size()
          || end - start >= ROWS_IN_PIECE
              && !keys.get(end).source().equals(keys.get(end - 1).source())) {
        pieces.add(keys.subList(start, end));
        start = end;
      }
    }
    return pieces;
  }

  private static List<RowKey> keysOf(
      ProjectState state, ExportSubject subject, Set<String> warnings, SubMonitor progress) {
    progress.setWorkRemaining(10);
    CompileResult project = state.editorResult(progress.split(1));
    Worlds worlds = Worlds.discover(project.catalog(), progress.split(1));
    if (subject.map().isEmpty()) {
      warnings.addAll(Export.warningsOf(worlds.problems()));
    }
    List<SceneSpec> specs =
        subject.map().map(map -> List.of(worlds.spec(map))).orElseGet(worlds::everything);
    progress.setWorkRemaining(specs.size());
    var keys = new ArrayList<RowKey>();
    // The offsets in each table, since a set of all KEYs takes long to fill.
    var listed = new HashMap<RowKey, BitSet>();
    Consumer<RowKey> list =
        key -> {
          RowKey table = key.isAddition() ? key : new RowKey(key.source(), key.layout(), 0);
          BitSet offsets = listed.computeIfAbsent(table, first -> new BitSet());
          int offset = key.isAddition() ? 0 : key.offset();
          if (!offsets.get(offset)) {
            offsets.set(offset);
            keys.add(key);
          }
        };
    for (SceneSpec spec : specs) {
      Scene scene = Scene.load(project, spec, progress.split(1));
      IntStream.range(0, scene.size())
          .filter(object -> !scene.isRemoved(object))
          .forEach(object -> scene.key(object).ifPresent(list));
      warnings.addAll(Export.warningsOf(scene.problems()));
    }
    return keys;
  }
}
