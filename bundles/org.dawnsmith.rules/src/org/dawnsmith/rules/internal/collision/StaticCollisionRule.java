package org.dawnsmith.rules.internal.collision;

import java.util.List;
import org.dawnsmith.compiler.Rule;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.rules.internal.maps.Holdings;
import org.dawnsmith.rules.internal.revisions.Revision;

/**
 * Moves collision instances, and refits their compounds: those of edited statics, those of the
 * statics in an edited placement, and those edited directly.
 */
public final class StaticCollisionRule implements Rule {
  @Override
  public String partition(ObjectEdit edit) {
    return Tag.of(edit.target().source().packageId(), 0).toString();
  }

  @Override
  public boolean mayMoveCollisionOf(ObjectEdit edit, Catalog installed) {
    return !Holdings.isPlacementWithout(Classes.STATIC_PAYLOAD, edit, installed);
  }

  @Override
  public void apply(List<ObjectEdit> edits, RuleContext context) {
    Revision.cached(
        edits, context, PackageMoves.State.class, revision -> new PackageMoves(revision).run());
  }
}
