package org.dawnsmith.interchange.internal.gltf;

import java.nio.file.Path;
import java.util.Collection;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.interchange.internal.gltf.MapNodes.Item;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * The export that a file was made from, against which a person's changes are measured.
 *
 * <p>A file names its export in its {@link Marker}, and again in each mesh's name, since a person
 * may delete the marker or leave it out of a selection. What that export held is known from this
 * clone's ledger, from exporting the same again, or from the file's {@link Stamps}. Failing all
 * three, a value in the file may as well be an edit of the project that exported it, and the ledger
 * {@linkplain ExportLedger#knowsExport says so}.
 *
 * @param id that under which the ledger is kept, if it is
 */
record ExportOrigin(Optional<String> id, ExportLedger ledger) {
  static ExportOrigin of(
      GlbFile file,
      Optional<Marker> marker,
      MapNodes nodes,
      ProjectState state,
      IProgressMonitor monitor) {
    Set<String> ids = new TreeSet<>();
    marker.ifPresent(found -> ids.add(found.id()));
    file.nodes().stream()
        .map(GlbFile.Placed::mesh)
        .distinct()
        .forEach(mesh -> mesh.map(file::meshName).flatMap(MeshName::exportIn).ifPresent(ids::add));
    if (ids.size() != 1) {
      return new ExportOrigin(Optional.empty(), ExportLedger.unknown(state.folder()));
    }
    String id = ids.iterator().next();
    Optional<ExportLedger> recorded = ExportLedger.read(state.folder(), id, nodes);
    ExportLedger ledger =
        recorded
            .or(() -> workOut(id, file, marker, new Stamps(state, nodes, monitor)))
            .orElseGet(() -> ExportLedger.unknown(state.folder()));
    // What was worked out from a few objects must not stand for the whole export later on.
    boolean isKept = marker.isPresent() || recorded.isPresent();
    return new ExportOrigin(isKept ? Optional.of(id) : Optional.empty(), ledger);
  }

  /** Keeps what an import has saved, for the next file that was made from this export. */
  void remember(Path project) {
    if (ledger.knowsExport()) {
      id.ifPresent(known -> ledger.write(project, known));
    }
  }

  private static Optional<ExportLedger> workOut(
      String id, GlbFile file, Optional<Marker> marker, Stamps stamps) {
    MapNodes nodes = stamps.nodes();
    boolean isWhole = marker.filter(Marker::isWhole).isPresent();
    Collection<Item> items =
        isWhole
            ? nodes.all()
            : file.nodes().stream()
                .flatMap(node -> node.exportedAs().flatMap(nodes::named).stream())
                .toList();
    return sameExport(id, nodes, items)
        .or(() -> stamps.read(file, id, isWhole, items))
        .or(() -> marker.isEmpty() ? sameExport(id, nodes, nodes.all()) : Optional.empty())
        .map(ExportLedger::fromElsewhere);
  }

  private static Optional<ExportLedger> sameExport(
      String id, MapNodes nodes, Collection<Item> items) {
    return Optional.of(ExportLedger.of(nodes, nodes.shown(items)))
        .filter(ledger -> ledger.digest().equals(id));
  }
}
