package org.dawnsmith.interchange.internal.csv;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.interchange.internal.LedgerFile;
import org.dawnsmith.model.RowKey;

/**
 * What this clone remembers of sheets: the values that edited objects were exported with, which
 * helps with a sheet that has lost its stamps, and the last cells that were saved for each object.
 */
final class SheetLedger {
  private static final String EXPORTED = "EXPORTED\t";
  private static final String APPLIED = "APPLIED\t";
  private static final String ANY_EXPORT = EXPORTED + "any";
  private static final String NO_STAMP = "-";
  private static final int MOST_EXPORTS = 8;

  private final LedgerFile file;
  private final SortedMap<String, String> facts;
  private boolean isChanged;

  SheetLedger(Path project) {
    file = new LedgerFile(project, "sheets");
    facts = file.read().orElseGet(TreeMap::new);
  }

  boolean hasExports() {
    return facts.containsKey(ANY_EXPORT);
  }

  void startExport() {
    put(ANY_EXPORT, "yes");
  }

  List<RowCells> exported(RowKey key) {
    return words(EXPORTED + key).stream()
        .flatMap(stamp -> RowCells.ofStamp(key, stamp).stream())
        .toList();
  }

  void addExported(RowKey key, String stamp) {
    var stamps = new ArrayList<>(words(EXPORTED + key));
    stamps.remove(stamp);
    stamps.addFirst(stamp);
    put(EXPORTED + key, String.join(" ", stamps.subList(0, Math.min(MOST_EXPORTS, stamps.size()))));
  }

  /** What was saved from a row that had the same stamp, or likewise none. */
  Optional<RowCells> applied(RowKey key, Optional<RowCells> exported) {
    List<String> words = words(APPLIED + key);
    return words.size() == 2 && words.getFirst().equals(stamp(key, exported))
        ? RowCells.ofStamp(key, words.getLast())
        : Optional.empty();
  }

  /** The objects that a sheet has been saved for. */
  Set<RowKey> appliedObjects() {
    var objects = new HashSet<RowKey>();
    for (String fact : facts.subMap(APPLIED, APPLIED + Character.MAX_VALUE).keySet()) {
      RowKey.parse(fact.substring(APPLIED.length())).ifPresent(objects::add);
    }
    return objects;
  }

  void putApplied(RowKey key, Optional<RowCells> exported, RowCells applied) {
    put(APPLIED + key, stamp(key, exported) + " " + applied.stamp(key));
  }

  void write() {
    try {
      if (isChanged) {
        file.write(facts.entrySet());
      }
    } catch (Refusal readOnly) {
      // The stamps keep an import safe without it, and a project may be exported read-only.
    }
  }

  private void put(String fact, String value) {
    isChanged |= !value.equals(facts.put(fact, value));
  }

  private List<String> words(String fact) {
    return facts.get(fact) instanceof String value ? List.of(value.split(" ")) : List.of();
  }

  private static String stamp(RowKey key, Optional<RowCells> exported) {
    return exported.map(cells -> cells.stamp(key)).orElse(NO_STAMP);
  }
}
