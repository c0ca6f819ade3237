package org.dawnsmith.interchange.internal.gltf;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.internal.Draft;
import org.dawnsmith.interchange.internal.Findings;
import org.dawnsmith.interchange.internal.Source;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.scene.world.Scene;

/**
 * Saves what was changed in an exported .glb file. What a project cannot hold is listed, and the
 * rest is saved.
 */
public final class GlbImport implements Source {
  private final GlbFile file;
  private volatile Runnable onSaved = () -> {};

  public GlbImport(GlbFile file) {
    this.file = file;
  }

  @Override
  public void applyTo(Draft draft, Findings findings) {
    Optional<Marker> marker = marker();
    Path project = draft.state().folder();
    Ledger ledger = marker.map(found -> Ledger.read(project, found.id())).orElseGet(Ledger::new);
    if (marker.isEmpty()) {
      findings.note(
          "The file has lost its \"Dawnsmith\" node, so it is compared with the project as it is now, and nothing is removed.");
    } else if (!ledger.knowsExport()) {
      findings.note(
          "The file was exported elsewhere, so it is compared with the project as it is now"
              + (marker.get().isWhole()
                  ? ", and no new object is deleted."
                  : ", and nothing is removed."));
    }

    var matching = new Matching(file, new MapNodes(scene(draft, marker)), ledger, findings);
    ObjectPlan plan =
        new ObjectChanges(draft.state(), matching, ledger, findings).plan(marker, draft.monitor());
    new ShapeChanges(draft, matching, ledger, findings).apply();
    plan.applyTo(draft, ledger, findings);
    onSaved =
        () ->
            marker
                .filter(found -> ledger.knowsExport())
                .ifPresent(found -> ledger.write(project, found.id()));
  }

  @Override
  public void saved() {
    onSaved.run();
  }

  private Optional<Marker> marker() {
    List<Marker> markers =
        file.nodes().stream().flatMap(node -> Marker.parse(node.name()).stream()).toList();
    if (markers.size() > 1) {
      throw Refusal.in(
          file.path(),
          "it holds "
              + markers.size()
              + " exports, so every object would be duplicated; import one export into an empty Blender scene");
    }
    return markers.stream().findFirst();
  }

  private Scene scene(Draft draft, Optional<Marker> marker) {
    Set<RowKey> keys =
        file.nodes().stream()
            .flatMap(node -> node.exportedAs().flatMap(NodeName::keyIn).stream())
            .collect(Collectors.toCollection(LinkedHashSet::new));
    if (marker.isEmpty() && keys.isEmpty()) {
      throw Refusal.in(
          file.path(),
          "no node has a KEY in its name; only a file that Dawnsmith exported can be imported");
    }
    return MapNodes.load(
        draft.state().editorResult(draft.monitor()).catalog(),
        marker.map(Marker::map),
        keys,
        draft.monitor());
  }
}
