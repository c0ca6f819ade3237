package org.dawnsmith.occlusion.internal.edit;

import java.util.HashMap;
import java.util.Objects;
import org.dawnsmith.occlusion.internal.format.CellId;
import org.dawnsmith.occlusion.internal.format.Portal;

/** Step 4: leads each portal into a split cell, from whatever tile, to the pieces that it faces. */
record IncomingPortals(TomeDraft draft) {
  void run() {
    var split = new HashMap<CellId, Pieces>();
    for (EditedTile site : draft.sites()) {
      site.splits()
          .forEach((cell, pieces) -> split.put(new CellId(site.tile().slot(), cell), pieces));
    }
    for (DraftTile tile : draft.tiles()) {
      for (DraftCell source : tile.cells()) {
        for (Portal portal :
            source.take(each -> !each.isOutside() && split.containsKey(each.target()))) {
          new PortalCutter(draft, tile, portal)
              .byTarget(Objects.requireNonNull(split.get(portal.target())))
              .forEach(part -> source.add(part.portal().withTarget(part.piece().cell().id())));
        }
      }
    }
  }
}
