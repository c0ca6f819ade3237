package org.dawnsmith.editing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.compiler.Rule;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.ClassPathRegistry;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.Motion;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.editing.operations.Transforms;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.PlacementRow;
import org.junit.jupiter.api.Test;

/** What comes after a rule that has put the rows of a placement table elsewhere. */
class MovedRowsTest extends HarborProject {
  private static final String MOVER =
      "<rule id='com.example.A' class='%s'><edits layout='Placement'/><writes class='808099D6'/></rule>"
          .formatted(KeepsOneRow.class.getName());

  /** Leaves a table only its first edited row, in a new array. */
  public static final class KeepsOneRow implements Rule {
    @Override
    public void apply(List<ObjectEdit> edits, RuleContext context) {
      ObjectEdit edit = edits.getFirst();
      TagData table = context.current().read(edit.target().source());
      TagEditor bytes = table.edit().put(edit.target().offset(), new byte[PlacementRow.SIZE]);
      Rows rows = bytes.appendArray(8, Classes.PLACEMENT_ROW, 1, PlacementRow.SIZE);
      bytes.put(rows.offset(0), table.bytes(edit.target().offset(), PlacementRow.PAYLOAD));
      context.write(bytes.putSizeWord().toData(table.tag()), edits);
      context.identifyRows(table.tag(), "Placement", Map.of(rows.offset(0), edit.object()));
    }
  }

  /** Takes an edit's offset for its row. */
  public static final class Trusting implements Rule {
    @Override
    public void apply(List<ObjectEdit> edits, RuleContext context) {
      ObjectEdit edit = edits.getFirst();
      TagData table = context.current().read(edit.target().source());
      context.note("at " + new PlacementRow(table, edit.target().offset()).pose().position().x());
    }
  }

  @Test
  void aRuleThatDoesNotLookItsRowUpMustRunFirst() {
    String trusting =
        "<rule id='com.example.B' class='%s' %s='com.example.A'><edits layout='Placement'/></rule>";
    Operation move = ObjectEdits.set(CRATE, at(7, 0, 0));

    openWith(MOVER + trusting.formatted(Trusting.class.getName(), "after"));
    assertRefusedAndUnchanged(move, CRATE, "com.example.B", "offsetOf");

    openWith(MOVER + trusting.formatted(Trusting.class.getName(), "before"));
    perform(move);
    assertEquals(List.of("at 7.0"), project.state().editorResult(NONE).notes());
  }

  @Test
  void aCollisionPartIsFoundByItsInstalledRow() {
    PartKey part =
        PartKey.parse("collision/810B8010/810B8011/336/810B800D/0/810B800E/0/-1/0/FFFFFFFF")
            .orElseThrow();
    openWith(MOVER);
    perform(ObjectEdits.set(part.placement(), at(7, 0, 0)));
    var notes = new ArrayList<String>();

    var members = new Members(List.of(), List.of(part));
    assertTrue(
        perform(Transforms.move("Move", members, Motion.by(new Vec3(0, 0, 1)), notes::add)),
        notes::toString);
  }

  private void openWith(String rules) {
    String xml =
        "<plugin><extension point='org.dawnsmith.compiler.rules'>%s</extension></plugin>"
            .formatted(rules);
    var registry = new Registry(new ClassPathRegistry().add("com.example", xml).registry());
    project = Project.open(folder, ChosenGame.of(game), registry);
  }
}
