package org.dawnsmith.rules.internal.tomes;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.dawnsmith.compiler.Rule;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.occlusion.TomeEdit;
import org.dawnsmith.occlusion.Tomes;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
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
    for (List<AffectedTome> tomes : byBubbles(AffectedTome.by(edits, context))) {
      context.cached(
          tomes.stream().map(AffectedTome::digest).collect(Collectors.joining()),
          tomes.stream().flatMap(tome -> tome.edits().stream()).distinct().toList(),
          () -> {
            write(tomes, installed, context);
            return List.of();
          });
    }
  }

  /** A bubble's fine and coarse tome come one after the other, and share their scenery. */
  private static List<List<AffectedTome>> byBubbles(Collection<AffectedTome> tomes) {
    var runs = new ArrayList<List<AffectedTome>>();
    for (AffectedTome tome : tomes) {
      if (runs.isEmpty() || !runs.getLast().getFirst().bubbles().equals(tome.bubbles())) {
        runs.add(new ArrayList<>());
      }
      runs.getLast().add(tome);
    }
    return runs;
  }

  private static void write(
      List<AffectedTome> tomes, ShapeTriangles installed, RuleContext context) {
    // Not shared with other parts, each of which must read for itself what it depends on.
    var current = new ShapeTriangles(context.current());
    MovedScenery scenery = MovedScenery.of(tomes.getFirst(), installed, current, context);
    List<Supplier<TomeEdit>> jobs =
        tomes.stream().map(tome -> editOf(tome.tag(), scenery, context)).toList();
    List<TomeEdit> results = jobs.parallelStream().map(Supplier::get).toList();
    for (int i = 0; i < tomes.size(); i++) {
      TomeEdit result = results.get(i);
      if (result.note().orElse(null) instanceof String note) {
        // An edit without a note has decoded the tome.
        requireReadable(tomes.get(i), installed, current);
        context.note(note);
      }
      if (!result.tome().equals(context.current().read(result.tome().tag()))) {
        context.write(result.tome(), tomes.get(i).edits());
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

  /** The job reads nothing more, so any thread may do it. */
  private static Supplier<TomeEdit> editOf(Tag tag, MovedScenery scenery, RuleContext context) {
    TagData tome = context.current().read(tag);
    Entry entry = context.current().entry(tag);
    return () -> {
      if (scenery.moves().isEmpty()) {
        return new TomeEdit(tome, Optional.empty());
      } else if (entry.origin() != Entry.Origin.INSTALLED) {
        return TomeEdit.unchanged(
            tome, "the project added it, so it was not baked from the installed statics");
      } else if (entry.type() != TOME_TYPE) {
        return TomeEdit.unchanged(
            tome, "its entry has type " + entry.type() + ", not " + TOME_TYPE);
      }
      return Tomes.edit(tome, scenery.moves(), scenery.kept(), monitorOf(context));
    };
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
