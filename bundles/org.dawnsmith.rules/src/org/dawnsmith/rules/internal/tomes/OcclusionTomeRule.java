package org.dawnsmith.rules.internal.tomes;

import java.util.List;
import java.util.Optional;
import org.dawnsmith.compiler.Rule;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.occlusion.TomeEdit;
import org.dawnsmith.occlusion.Tomes;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.TagData;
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
  public void apply(List<ObjectEdit> edits, RuleContext context) {
    var installed = new ShapeTriangles(context.installed());
    var current = new ShapeTriangles(context.current());
    MovedScenery scenery = null;
    for (AffectedTome tome : AffectedTome.by(edits, context)) {
      TagData before = context.current().read(tome.tag());
      TomeEdit result;
      try {
        if (scenery == null || !scenery.bubbles().equals(tome.bubbles())) {
          scenery = MovedScenery.of(tome, installed, current, context);
        }
        result = edit(before, scenery, context);
      } catch (Refusal obstacle) {
        result = TomeEdit.unchanged(before, obstacle.problem().message());
      }
      result.note().ifPresent(context::note);
      if (!result.tome().equals(before)) {
        context.write(result.tome(), tome.edits());
      }
    }
  }

  private static TomeEdit edit(TagData tome, MovedScenery scenery, RuleContext context) {
    if (scenery.moves().isEmpty()) {
      return new TomeEdit(tome, Optional.empty());
    }
    if (!Tomes.isTome(tome)) {
      throw new Refusal("it is damaged, or of another format");
    }
    requireWritable(context.current().entry(tome.tag()));
    return Tomes.edit(tome, scenery.moves(), scenery.kept(), monitorOf(context));
  }

  private static void requireWritable(Entry entry) {
    if (entry.origin() != Entry.Origin.INSTALLED) {
      throw new Refusal("the project added it, so it was not baked from the installed statics");
    }
    if (entry.type() != TOME_TYPE) {
      throw new Refusal("its entry has type " + entry.type() + ", not " + TOME_TYPE);
    }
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
