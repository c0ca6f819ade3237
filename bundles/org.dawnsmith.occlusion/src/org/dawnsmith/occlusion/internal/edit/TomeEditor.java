package org.dawnsmith.occlusion.internal.edit;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.occlusion.Mesh;
import org.dawnsmith.occlusion.Move;
import org.dawnsmith.occlusion.TomeEdit;
import org.dawnsmith.occlusion.internal.format.TomeReader;
import org.dawnsmith.occlusion.internal.format.TomeWriter;
import org.dawnsmith.occlusion.internal.voxels.VoxelSet;
import org.dawnsmith.packages.TagData;
import org.eclipse.core.runtime.IProgressMonitor;

/** Runs the steps of an edit, and falls back to less of it when they fail. */
public final class TomeEditor {
  private final TagData data;
  private final Baked baked;
  private final IProgressMonitor monitor;

  private TomeEditor(TagData data, IProgressMonitor monitor) {
    this.data = data;
    this.monitor = monitor;
    baked = new Baked(TomeReader.read(data));
  }

  /** See {@link org.dawnsmith.occlusion.Tomes#edit}. */
  public static TomeEdit edit(
      TagData tome, List<Move> moves, List<Mesh> kept, IProgressMonitor monitor) {
    try {
      return new TomeEditor(tome, monitor).edit(moves, kept);
    } catch (Refusal refusal) {
      return TomeEdit.unchanged(tome, refusal.problem().message());
    }
  }

  private TomeEdit edit(List<Move> moves, List<Mesh> kept) {
    var survey = new Survey(baked, moves, kept, monitor);
    try {
      return new TomeEdit(apply(survey.opened(), survey.closed()), Optional.empty());
    } catch (Refusal refusal) {
      // Opening only adds lines of sight, so it is safe alone.
      String note =
          "Occlusion tome "
              + data.tag()
              + " was opened at the old place, but the new place does not occlude: "
              + refusal.problem().message()
              + ". The game only draws more than it needs to";
      return new TomeEdit(apply(survey.opened(), List.of()), Optional.of(note));
    }
  }

  /** Each step sees what the one before did to every tile, as portals cross between tiles. */
  private TagData apply(List<VoxelSet> opened, List<VoxelSet> closed) {
    var draft = new TomeDraft(baked, opened, closed);
    forEach(draft.sites(), site -> new Opening(draft, site).run());
    new Splitting(draft).run();
    new IncomingPortals(draft).run();
    forEach(draft.sites(), site -> new OutgoingPortals(draft, site).run());
    forEach(draft.sites(), site -> new Linking(draft, site).run());
    forEach(draft.sites(), site -> new ViewRefinement(draft, site).run());
    new Hierarchy(draft).run();
    TagData result = TagData.wrap(data.tag(), TomeWriter.write(draft.toTome()));
    new SelfCheck(draft, TomeReader.read(result)).run();
    return result;
  }

  private <T> void forEach(Collection<T> items, Consumer<T> step) {
    for (T item : items) {
      Progress.checkCanceled(monitor);
      step.accept(item);
    }
  }
}
