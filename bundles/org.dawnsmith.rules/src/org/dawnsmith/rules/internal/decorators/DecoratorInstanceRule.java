package org.dawnsmith.rules.internal.decorators;

import java.util.List;
import java.util.Optional;
import org.dawnsmith.compiler.Rule;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.CullingBoxes;
import org.dawnsmith.packages.world.DecoratorSet;
import org.dawnsmith.rules.internal.maps.Obstacles;
import org.dawnsmith.rules.internal.revisions.Revision;

/** Encodes moved trees in both copies of their records, and carries their cells' boxes along. */
public final class DecoratorInstanceRule implements Rule {
  private record State(EditableSet set, RecordWriter.Encoding encoding, CullingCells cells) {}

  @Override
  public String partition(ObjectEdit edit) {
    return setOf(edit).toString();
  }

  @Override
  public void apply(List<ObjectEdit> edits, RuleContext context) {
    Obstacles.ofAll(
        edits, () -> Revision.cached(edits, context, State.class, DecoratorInstanceRule::rebuild));
  }

  private static State rebuild(Revision<State> revision) {
    RuleContext context = revision.context();
    revision.require(revision.changedInputs().isEmpty());
    Optional<State> earlier = revision.state();
    EditableSet set =
        earlier
            .map(State::set)
            .orElseGet(() -> EditableSet.read(context, setOf(revision.edits().getFirst())));
    var records = new RecordWriter(set, revision);
    RecordWriter.Encoding encoding = records.encode(earlier.map(State::encoding));
    DecoratorSet encoded = records.encodedWith(encoding.ranges());

    CullingCells old = earlier.map(State::cells).orElseGet(() -> CullingCells.of(set, context));
    Tag cellsTag = old.current().data().tag();
    TagEditor boxes = revision.output(cellsTag).edit();
    CullingCells cells = old.revised(revision, set.installed(), encoded, boxes);
    TagEditor header =
        CullingBoxes.putChanged(
            encoded.data().edit(),
            DecoratorSet.BOX,
            encoded.box(),
            encoded.box().union(cells.byCell().all()));

    for (TagData data :
        List.of(
            encoded.quantisation(),
            encoded.block(),
            records.vertices(),
            boxes.toData(cellsTag),
            header.toData(encoded.data().tag()))) {
      if (data.equals(context.current().read(data.tag()))) {
        revision.withdraw(data.tag());
      } else {
        context.write(data, revision.edits());
      }
    }
    return new State(set, encoding, cells);
  }

  private static Tag setOf(ObjectEdit edit) {
    return new Tag((int) edit.target().identity());
  }
}
