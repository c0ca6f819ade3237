package org.dawnsmith.occlusion.internal.edit;

import java.util.List;
import org.dawnsmith.occlusion.internal.format.Portal;

/**
 * Step 5: shares the portals of a split cell among its pieces. A baked portal need not lie on its
 * cell's border, so a piece goes without a part of one only when closed voxels provably hide it.
 */
record OutgoingPortals(Draft draft, Site site) {
  void run() {
    site.splits()
        .forEach(
            (cell, pieces) -> {
              for (Portal portal : site.tile().cells().get(cell).take(any -> true)) {
                if (portal.isGate()) {
                  share(
                      pieces,
                      List.of(portal),
                      List.of(
                          new PortalCutter.Part<>(
                              portal, pieces.at(PortalCutter.middle(draft, portal)))));
                } else {
                  var cutter = new PortalCutter(draft, site.tile(), portal);
                  share(pieces, cutter.trim(), cutter.byVoxelBehind(pieces::at));
                }
              }
            });
  }

  /** Both lists cover the same area; the parts are labelled with the piece that they lie on. */
  private void share(Pieces pieces, List<Portal> whole, List<PortalCutter.Part<Piece>> parts) {
    var shadow = new Shadow(site.closed(), site.closedBox());
    for (Piece piece : pieces.all()) {
      List<Portal> seen =
          parts.stream()
              .filter(
                  part ->
                      part.label() == piece
                          || !shadow.hides(
                              piece.reach(), PortalCutter.place(draft, site.tile(), part.portal())))
              .map(PortalCutter.Part::portal)
              .toList();
      (seen.size() == parts.size() ? whole : seen).forEach(piece.cell()::add);
    }
  }
}
