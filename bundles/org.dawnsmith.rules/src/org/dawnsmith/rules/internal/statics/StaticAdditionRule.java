package org.dawnsmith.rules.internal.statics;

import java.util.HashSet;
import java.util.List;
import org.dawnsmith.compiler.Rule;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.model.EditKinds;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.InstanceTable;
import org.dawnsmith.rules.internal.maps.Boxes;
import org.dawnsmith.rules.internal.maps.Obstacles;

/** Draws each copy and each new placement from generated entries of its own. */
public final class StaticAdditionRule implements Rule {
  @Override
  public String partition(ObjectEdit edit) {
    return edit.target().source().toString();
  }

  @Override
  public void apply(List<ObjectEdit> edits, RuleContext context) {
    Obstacles.ofAll(
        edits,
        () -> {
          if (edits.getFirst().kind().equals(EditKinds.ADD_INSTANCE)) {
            copy(edits, context);
          } else {
            var template = new PlacementTemplate(edits.getFirst().target().source(), context);
            edits.forEach(edit -> Obstacles.run(edit, () -> template.place(edit)));
          }
        });
  }

  private static void copy(List<ObjectEdit> edits, RuleContext context) {
    Tag tag = edits.getFirst().target().source();
    var source = InstanceTable.read(context.current(), tag);
    var placements = TablePlacements.ofPlaced(context.baseline(), tag).in(context.current());
    var identities = new HashSet<Long>();
    for (ObjectEdit edit : edits) {
      context.checkCanceled();
      int row = edit.target().index();
      String prefix = "static/" + tag + "/add/" + GeneratedStatics.identityOf(edit);
      if (!identities.add(edit.target().identity())) {
        prefix += "/row/" + row;
        context.note(
            edit.key()
                + " has the same number as a copy of another row of its table. Both are built here, but Sunrise Studio may build only one; copy it again and remove the old one.");
      }
      var entries = new GeneratedStatics(prefix, "Added", List.of(edit), context);
      Obstacles.run(
          edit,
          () -> {
            Box stored = CopiedTags.boxOf(context.current(), source, row);
            Pose pose = edit.values().over(source.pose(row));
            if (!source.pose(row).isInvertible()) {
              throw new Refusal("The pose of its source in " + tag + " has no inverse");
            }
            Box box = Boxes.carried(stored, source.pose(row), pose);
            entries.generate(
                source,
                bounds -> CopiedTags.tableOfOne(source, row, pose, box, bounds),
                placements);
          });
    }
  }
}
