package org.dawnsmith.rules.internal.collision;

import java.util.List;
import org.dawnsmith.compiler.Rule;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.rules.internal.maps.Holdings;
import org.dawnsmith.rules.internal.revisions.Revision;

/**
 * Takes trunks along with their trees, whether a tree is edited or the placement of its set. Sets
 * may share a mesh of trunks, so all edits are one partition.
 */
public final class TrunkRule implements Rule {
  @Override
  public boolean mayMoveCollisionOf(ObjectEdit edit, Catalog installed) {
    return !Holdings.isPlacementWithout(Classes.DECORATOR_PAYLOAD, edit, installed);
  }

  @Override
  public void apply(List<ObjectEdit> edits, RuleContext context) {
    if (context.usesCache()) {
      new CachedTrunks(edits, context).write();
    } else {
      Revision.run(
          edits, context, MovedTrunks.State.class, revision -> new MovedTrunks(revision).run());
    }
  }
}
