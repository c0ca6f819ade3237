package org.dawnsmith.interchange.internal.gltf;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.Draft;
import org.dawnsmith.interchange.internal.Findings;
import org.dawnsmith.interchange.internal.Source;
import org.dawnsmith.interchange.internal.gltf.ShapeChanges.Reshaping;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.scene.internal.world.Scene;

/**
 * Saves what was changed in an exported .glb file. What a project cannot hold is listed, and the
 * rest is saved.
 */
public final class GlbImport implements Source {
  private final GlbFile file;

  public GlbImport(GlbFile file) {
    this.file = file;
  }

  @Override
  public Runnable applyTo(Draft draft, Findings findings) {
    Optional<Marker> marker = marker();

    var nodes = new MapNodes(scene(draft, marker));
    var origin = ExportOrigin.of(file, marker, nodes, draft.state(), draft.monitor());
    ExportLedger ledger = origin.ledger();
    noteGaps(marker, ledger, findings);

    Matching matching = matching(nodes, ledger, findings);
    var places = new ObjectPlaces(matching, ledger);
    matching.adoptUnmoved(places);
    var lookalikes = new Lookalikes(matching, places);
    var since = new ProjectChanges(draft.state(), nodes.scene(), ledger);
    var objects = new ObjectChanges(matching, places, since, findings);
    List<Reshaping> reshaped =
        new ShapeChanges(draft, matching, places, lookalikes, ledger, findings).find();
    places.doubtAppliedEmpties();
    ObjectPlan plan = objects.plan(draft.monitor());
    marker.ifPresent(
        found -> new Removals(matching, lookalikes, since, ledger, findings).addTo(plan, found));

    reshaped.forEach(new VertexDeltas(draft, matching, ledger, findings)::store);
    plan.applyTo(draft, ledger, findings);
    return () -> origin.remember(draft.state().folder());
  }

  private Matching matching(MapNodes nodes, ExportLedger ledger, Findings findings) {
    var asWritten = new Matching(file, nodes, ledger, findings);
    GlbFile upright = file.withUp(Orientation.of(asWritten, new ObjectPlaces(asWritten, ledger)));
    return upright == file ? asWritten : new Matching(upright, nodes, ledger, findings);
  }

  private void noteGaps(Optional<Marker> marker, ExportLedger ledger, Findings findings) {
    if (!ledger.knowsExport()) {
      findings.note(
          "What the file was exported with is not known, so your changes cannot be told from the edits of the project that exported it. Keep the \"Dawnsmith\" empty and its children in the file.");
    }
    if (marker.isEmpty()) {
      findings.note("The file has lost its \"Dawnsmith\" node, so nothing is removed.");
    } else if (ledger.isFromElsewhere() && !marker.get().isWhole()) {
      findings.note(
          "The file is a part of a map that was exported elsewhere, so what it lacks may not be noticed.");
    }
    if (file.hasAnimations()) {
      findings.note("The file's animations are not read.");
    }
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
    // A marker names the map.
    Set<RowKey> keys =
        marker.isPresent()
            ? Set.of()
            : file.nodes().stream()
                .flatMap(node -> node.exportedAs().flatMap(NodeName::keyIn).stream())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    if (marker.isEmpty() && keys.isEmpty()) {
      throw Refusal.in(
          file.path(),
          "no node has a KEY in its name; only a file that Dawnsmith exported can be imported");
    }
    return MapNodes.load(
        draft.state().editorResult(draft.monitor()),
        marker.map(Marker::map),
        keys,
        draft.monitor());
  }
}
