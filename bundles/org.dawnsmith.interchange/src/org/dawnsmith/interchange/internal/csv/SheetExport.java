package org.dawnsmith.interchange.internal.csv;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.interchange.internal.Export;
import org.dawnsmith.interchange.internal.ExportSubject;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.dawnsmith.scene.internal.world.maps.Worlds;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/** Writes objects as CSV. */
public final class SheetExport {
  private SheetExport() {}

  public static Export of(ProjectState state, ExportSubject subject, IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, "Listing objects", 2);
    var warnings = new LinkedHashSet<String>();
    Collection<RowKey> keys =
        subject.members().isPresent()
            ? subject.members().get().objects()
            : keysOf(state, subject, warnings, progress.split(1));
    var text = new StringBuilder();
    var edited = new HashMap<RowKey, String>();
    int count = 0;
    try (var printer =
        new CSVPrinter(text, CSVFormat.RFC4180.builder().setRecordSeparator('\n').get())) {
      printer.printRecord(Column.OF_EXPORT.stream().map(Column::title));
      for (RowKey key : keys) {
        Progress.checkCanceled(monitor);
        try {
          String name = state.manifest().nameOf(key).orElse("");
          Values values = SheetValues.of(state, key, Progress.none());
          RowCells cells = RowCells.of(name, values);
          String stamp = cells.stamp(key);
          printer.printRecord(row(key, name, values, stamp));
          if (!cells.equals(SheetValues.installed(state, key))) {
            edited.put(key, stamp);
          }
          count++;
        } catch (Refusal e) {
          if (subject.members().isPresent()) {
            throw e;
          }
          warnings.add(e.getMessage());
        }
      }
    } catch (IOException e) {
      throw new IllegalStateException("Appending to a string cannot fail", e);
    }
    // Without the mark Excel reads the file in a code page; with it, some scripts miss the first
    // title.
    byte[] bytes =
        ((Names.isAscii(text.toString()) ? "" : String.valueOf(SheetText.BOM)) + text)
            .getBytes(StandardCharsets.UTF_8);
    return new Export(
        out -> {
          out.write(bytes);
          var ledger = new SheetLedger(state.folder());
          ledger.startExport();
          edited.forEach(ledger::addExported);
          ledger.write();
        },
        count,
        List.copyOf(warnings));
  }

  private static List<String> row(RowKey key, String name, Values values, String stamp) {
    var cells = new ArrayList<>(List.of(key.toString(), Names.guarded(name)));
    Column.NUMBERS.forEach(
        column ->
            cells.add(column.of(values).filter(Float::isFinite).map(Decimals::text).orElse("")));
    cells.add(stamp);
    return cells;
  }

  private static Set<RowKey> keysOf(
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
    var keys = new LinkedHashSet<RowKey>();
    for (SceneSpec spec : specs) {
      Scene scene = Scene.load(project, spec, progress.split(1));
      IntStream.range(0, scene.size())
          .filter(object -> !scene.isRemoved(object))
          .forEach(object -> scene.key(object).ifPresent(keys::add));
      warnings.addAll(Export.warningsOf(scene.problems()));
    }
    return keys;
  }
}
