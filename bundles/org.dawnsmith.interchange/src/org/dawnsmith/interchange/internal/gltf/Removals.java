package org.dawnsmith.interchange.internal.gltf;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.interchange.internal.Findings;
import org.dawnsmith.interchange.internal.ImportQuestion;
import org.dawnsmith.interchange.internal.gltf.ExportLedger.Fact;
import org.dawnsmith.interchange.internal.gltf.MapNodes.Item;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.scene.ObjectKind;

/**
 * Works out which of the objects that a file lacks were deleted. Blender also leaves out what is
 * hidden or not selected, on request and without a trace, so none is removed unless the user
 * agrees.
 */
final class Removals {
  private final Matching matching;
  private final Lookalikes lookalikes;
  private final ProjectChanges since;
  private final ExportLedger ledger;
  private final Findings findings;
  private final Map<RowKey, Item> missing = new LinkedHashMap<>();

  Removals(
      Matching matching,
      Lookalikes lookalikes,
      ProjectChanges since,
      ExportLedger ledger,
      Findings findings) {
    this.matching = matching;
    this.lookalikes = lookalikes;
    this.since = since;
    this.ledger = ledger;
    this.findings = findings;
  }

  void addTo(ObjectPlan plan, Marker marker) {
    for (Item item : matching.nodes().all()) {
      if (wasExported(item, marker) && !matching.isPresent(item)) {
        addExported(item);
      }
    }
    listEarlierCopies();
    for (Item item : missing.values()) {
      if (isAgreed(item)) {
        ledger.put(Fact.REMOVED, item.key(), "");
        plan.remove(item.key());
      }
    }
  }

  private boolean isAgreed(Item item) {
    String key = item.key().toString();
    findings.label(key, matching.label(item));
    String doubt = ledger.knowsExport() ? "" : ", or may never have been in it";
    return findings.ask(
            ImportQuestion.REMOVE,
            key,
            "it is missing from the file, and is not removed unless you agree, since it may only have been hidden or not selected"
                + doubt)
        && (!ledger.knowsExport()
            || since.of(item).isEmpty()
            || findings.ask(
                ImportQuestion.OVERWRITE,
                key,
                "it is missing from the file, but the project has changed it since the export"));
  }

  private boolean wasExported(Item item, Marker marker) {
    return !matching.nodes().scene().isRemoved(item.object())
        && (ledger.knowsExport()
            ? ledger.get(Fact.EXPORTED_POSE, item.name()).isPresent()
            : marker.isWhole() && !item.key().isAddition());
  }

  private void addExported(Item item) {
    if (whyNotRemoved(item).orElse(null) instanceof String reason) {
      skip(item, "it is missing from the file, but " + reason);
    } else if (matching.nodes().scene().kind(item.object()) == ObjectKind.HOLDER) {
      skip(
          item,
          "it is missing from the file, but a placement that holds objects cannot be removed");
    } else if (matching.nodes().placesOf(item.key()).stream().anyMatch(matching::isPresent)) {
      skip(
          item,
          "it was deleted in one place, but its row also shows elsewhere; delete all of them");
    } else {
      add(item);
    }
  }

  /** The copies that an earlier import made stay, since the file may never have had them. */
  private void listEarlierCopies() {
    var lacking = new TreeSet<String>();
    ledger.subjects(Fact.COPY).forEach(node -> ledger.get(Fact.COPY, node).ifPresent(lacking::add));
    matching
        .file()
        .nodes()
        .forEach(node -> ledger.get(Fact.COPY, node.name()).ifPresent(lacking::remove));
    lacking.retainAll(since.state().manifest().edits().keySet());
    for (String key : lacking) {
      findings.skip(
          key,
          "the file lacks this copy, which an earlier import made, and it stays; if it is not wanted, delete it in the project");
    }
  }

  private void add(Item item) {
    Optional<String> lookalike = lookalikes.of(item);
    if (lookalike.isPresent()) {
      skip(item, "it is missing, but is not removed, since it could be " + lookalike.get());
    } else {
      missing.putIfAbsent(item.key(), item);
    }
  }

  private Optional<String> whyNotRemoved(Item item) {
    return item.hasOwnKey()
        ? Additions.whyNotRemoved(since.state().registry(), item.key())
        : Optional.of("it cannot be removed: it is a part of " + item.key());
  }

  private void skip(Item item, String cause) {
    findings.label(item.name(), matching.label(item));
    findings.skip(item.name(), cause);
  }
}
