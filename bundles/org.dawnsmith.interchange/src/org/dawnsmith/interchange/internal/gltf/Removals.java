package org.dawnsmith.interchange.internal.gltf;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.dawnsmith.editing.internal.operations.Additions;
import org.dawnsmith.interchange.Question;
import org.dawnsmith.interchange.internal.Findings;
import org.dawnsmith.interchange.internal.gltf.Ledger.Fact;
import org.dawnsmith.interchange.internal.gltf.MapNodes.Item;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.scene.ObjectKind;

/**
 * Works out which of the objects that a file lacks were deleted. Blender also leaves out what is
 * hidden or not selected, on request and without a trace.
 */
final class Removals {
  /** More than this are removed only if the user agrees. */
  private static final int FEW = 5;

  private final Matching matching;
  private final Lookalikes lookalikes;
  private final ProjectChanges since;
  private final Ledger ledger;
  private final Findings findings;
  private final Map<RowKey, Missing> missing = new LinkedHashMap<>();
  private int missingCollision;
  private int missingOthers;

  /**
   * @param node the name that the file had for it
   */
  private record Missing(String node, Item item) {}

  Removals(
      Matching matching,
      Lookalikes lookalikes,
      ProjectChanges since,
      Ledger ledger,
      Findings findings) {
    this.matching = matching;
    this.lookalikes = lookalikes;
    this.since = since;
    this.ledger = ledger;
    this.findings = findings;
  }

  void addTo(ObjectPlan plan, Marker marker) {
    List<Item> exported =
        matching.nodes().all().stream().filter(item -> wasExported(item, marker)).toList();
    exported.stream().filter(item -> !matching.isPresent(item)).forEach(this::addExported);
    long removable = exported.stream().filter(Removals::isRemovable).count();
    boolean isMostOfExport = missing.size() > 1 && 2 * missing.size() > removable;
    addEarlierCopies();
    Optional<String> doubt = doubt(isMostOfExport);
    for (Missing each : missing.values()) {
      if (isAgreed(each, doubt)) {
        ledger.apply(Fact.REMOVED, each.item.key(), "");
        plan.remove(each.item.key());
      }
    }
  }

  /** Why the file may be only a part of what Blender had. */
  private Optional<String> doubt(boolean isMostOfExport) {
    if (missing.size() > FEW || isMostOfExport) {
      return Optional.of(
          "so are many others, as when only selected or visible objects are exported");
    } else if (missingOthers > 0 || missingCollision > missing.size()) {
      return Optional.of(
          "so are objects that cannot be deleted, as when only selected or visible ones are exported");
    }
    return ledger.knowsExport()
        ? Optional.empty()
        : Optional.of("may never have been in it, since the export is not known here");
  }

  private boolean isAgreed(Missing each, Optional<String> doubt) {
    String key = each.item.key().toString();
    findings.label(key, matching.label(each.item));
    boolean isMeant =
        doubt.isEmpty()
            || findings.ask(
                Question.REMOVE, key, "it is missing from the file, and " + doubt.get());
    boolean mayOverwrite =
        !ledger.knowsExport()
            || since.of(each.item, each.node).isEmpty()
            || findings.ask(
                Question.OVERWRITE,
                key,
                "it is missing from the file, but the project has changed it since the export");
    return isMeant && mayOverwrite;
  }

  private boolean wasExported(Item item, Marker marker) {
    return !matching.nodes().scene().isRemoved(item.object())
        && (ledger.knowsExport()
            ? ledger.get(Fact.EXPORTED_POSE, item.name()).isPresent()
            : marker.isWhole() && !item.key().isAddition());
  }

  private void addExported(Item item) {
    if (!isRemovable(item)) {
      if (matching.nodes().scene().kind(item.object()) == ObjectKind.COLLISION) {
        missingCollision++;
      } else {
        missingOthers++;
      }
      skip(item.name(), item, "it is missing from the file, but only statics can be removed");
    } else if (matching.nodes().placesOf(item.key()).stream().anyMatch(matching::isPresent)) {
      skip(
          item.name(),
          item,
          "it was deleted in one place, but its row also shows elsewhere; delete all of them");
    } else {
      add(item.name(), item);
    }
  }

  /** The copies that an earlier version of this file made, and that this one lacks. */
  private void addEarlierCopies() {
    Set<String> present =
        matching.file().nodes().stream().map(GlbFile.Placed::name).collect(Collectors.toSet());
    for (String node : ledger.subjects(Fact.COPY)) {
      if (!present.contains(node) && ledger.isFromThisFile(node)) {
        ledger
            .get(Fact.COPY, node)
            .flatMap(RowKey::parse)
            .flatMap(key -> matching.nodes().placesOf(key).stream().findFirst())
            .ifPresent(item -> add(node, item));
      }
    }
  }

  private void add(String node, Item item) {
    Optional<String> lookalike = lookalikes.of(item);
    if (lookalike.isPresent()) {
      skip(node, item, "it is missing, but is not removed, since it could be " + lookalike.get());
    } else {
      missing.putIfAbsent(item.key(), new Missing(node, item));
    }
  }

  private static boolean isRemovable(Item item) {
    return item.hasOwnKey() && Additions.canCopyOrRemove(item.key());
  }

  private void skip(String node, Item item, String cause) {
    findings.label(node, matching.label(item));
    findings.skip(node, cause);
  }
}
