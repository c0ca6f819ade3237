package org.dawnsmith.occlusion.internal.edit;

import org.dawnsmith.occlusion.internal.format.Portal;

/** Step 5: gives each part of a split cell's portals to the piece that it lies on. */
record OutgoingPortals(TomeDraft draft, EditedTile site) {
  void run() {
    site.splits()
        .forEach(
            (cell, pieces) -> {
              for (Portal portal : site.tile().cells().get(cell).take(any -> true)) {
                new PortalCutter(draft, site.tile(), portal)
                    .bySource(pieces)
                    .forEach(part -> part.piece().cell().add(part.portal()));
              }
            });
  }
}
