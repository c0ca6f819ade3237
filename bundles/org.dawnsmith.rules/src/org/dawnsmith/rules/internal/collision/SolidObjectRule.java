package org.dawnsmith.rules.internal.collision;

import java.util.List;
import org.dawnsmith.compiler.Rule;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.rules.internal.revisions.Revision;

/**
 * Gives copies and placed meshes collision, and takes it from removed statics. Only a build lays
 * compounds out anew; the editor makes the same checks, and is told what will change. Objects of
 * many tables share a compound, so all edits are one partition.
 */
public final class SolidObjectRule implements Rule {
  @Override
  public void apply(List<ObjectEdit> edits, RuleContext context) {
    Revision.run(
        edits, context, SolidObjects.State.class, revision -> new SolidObjects(revision).run());
  }
}
