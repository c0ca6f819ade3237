package org.dawnsmith.occlusion.internal.edit;

import java.util.List;
import java.util.Optional;
import org.dawnsmith.occlusion.internal.format.Portal;

/** Step 4: leads each portal into a split cell, from whatever tile, to the pieces that it faces. */
record IncomingPortals(Draft draft) {
  void run() {
    for (DraftTile tile : draft.tiles()) {
      for (DraftCell source : tile.cells()) {
        for (Portal portal : source.take(candidate -> targetPieces(candidate).isPresent())) {
          for (PortalCutter.Part<Piece> part :
              cut(tile, portal, targetPieces(portal).orElseThrow())) {
            source.add(part.portal().withTarget(part.label().cell().id()));
            part.label().enterAt(PortalCutter.place(draft, tile, part.portal()));
          }
        }
      }
    }
  }

  private Optional<Pieces> targetPieces(Portal portal) {
    return draft
        .site(portal.target().slot())
        .filter(site -> !portal.isOutside())
        .flatMap(site -> Optional.ofNullable(site.splits().get(portal.target().cell())));
  }

  private List<PortalCutter.Part<Piece>> cut(DraftTile tile, Portal portal, Pieces pieces) {
    if (portal.isGate()) {
      return List.of(
          new PortalCutter.Part<>(portal, pieces.at(PortalCutter.middle(draft, portal))));
    }
    return new PortalCutter(draft, tile, portal).byVoxelAhead(pieces::at);
  }
}
