package org.dawnsmith.rules.internal.tomes;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.compiler.Rule;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.occlusion.TomeEdit;
import org.dawnsmith.occlusion.Tomes;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.rules.internal.maps.Holdings;
import org.dawnsmith.rules.internal.maps.Obstacles;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.NullProgressMonitor;

/**
 * Opens the occlusion tomes where static instances were, and closes them where they are now. Tables
 * share tomes, so all edits are one partition.
 */
public final class OcclusionTomeRule implements Rule {
  /** The entry type of tomes, the only one that this rule is declared to write. */
  private static final int TOME_TYPE = 24;

  @Override
  public boolean mayMoveCollisionOf(ObjectEdit edit, Catalog installed) {
    return !Holdings.isPlacementWithout(Classes.STATIC_PAYLOAD, edit, installed);
  }

  @Override
  public void apply(List<ObjectEdit> edits, RuleContext context) {
    var installed = new ShapeTriangles(context.installed());
    var current = new ShapeTriangles(context.current());
    Collection<AffectedTome> tomes = AffectedTome.by(edits, context);
    // Before any long work, which each refusal would have the compiler repeat.
    tomes.forEach(tome -> requireReadable(tome, installed, current));
    MovedScenery scenery = null;
    for (AffectedTome tome : tomes) {
      TagData before = context.current().read(tome.tag());
      if (scenery == null || !scenery.bubbles().equals(tome.bubbles())) {
        scenery = MovedScenery.of(tome, installed, current, context);
      }
      TomeEdit result = edit(before, scenery, context);
      result.note().ifPresent(context::note);
      if (!result.tome().equals(before)) {
        context.write(result.tome(), tome.edits());
      }
    }
  }

  /** Refuses an edit that needs a tome which does not decode. */
  private static void requireReadable(
      AffectedTome tome, ShapeTriangles installed, ShapeTriangles current) {
    for (MovedInstance instance : tome.moved().values()) {
      if (instance.toMove(installed, current).isPresent()) {
        Obstacles.run(instance.edit(), () -> verify(current.catalog().read(tome.tag())));
        return;
      }
    }
  }

  private static void verify(TagData tome) {
    if (!Tomes.isTome(tome)) {
      throw new Refusal("Its occlusion tome " + tome.tag() + " is damaged, or of another format");
    }
    Tomes.verify(tome);
  }

  private static TomeEdit edit(TagData tome, MovedScenery scenery, RuleContext context) {
    if (scenery.moves().isEmpty()) {
      return new TomeEdit(tome, Optional.empty());
    }
    Entry entry = context.current().entry(tome.tag());
    if (entry.origin() != Entry.Origin.INSTALLED) {
      return TomeEdit.unchanged(
          tome, "the project added it, so it was not baked from the installed statics");
    }
    if (entry.type() != TOME_TYPE) {
      return TomeEdit.unchanged(tome, "its entry has type " + entry.type() + ", not " + TOME_TYPE);
    }
    return Tomes.edit(tome, scenery.moves(), scenery.kept(), monitorOf(context));
  }

  private static IProgressMonitor monitorOf(RuleContext context) {
    return new NullProgressMonitor() {
      @Override
      public boolean isCanceled() {
        context.checkCanceled();
        return false;
      }
    };
  }
}
