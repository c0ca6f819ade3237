package org.dawnsmith.editing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.List;
import java.util.Map;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.store.internal.ManifestWriter;
import org.dawnsmith.store.internal.ProjectFolder;
import org.junit.jupiter.api.Test;

/** An edit that is accepted changes what is built. */
class IgnoredEditsTest extends HarborProject {
  private static final RowKey COLLISION = key("810B800D/CollisionInstance/1E0");

  @Test
  void everyValueOfEveryLayoutTakesEffectOrIsRefused() {
    var values =
        List.of(
            at(3, 2, 1),
            Values.NONE.withRotation(Quat.fromEuler(new Vec3(10, 20, 30))),
            Values.NONE.withScale(1.25f),
            Values.NONE.withBounds(new Box(new Vec3(-500, -500, -500), new Vec3(500, 500, 500))));
    int accepted = 0;
    for (RowKey key :
        List.of(CRATE, LIGHT, SPAWN, SLOT, TRIGGER, STATIC, ISOLATED, TREE, COLLISION)) {
      for (Values value : values) {
        if (project.state().registry().layout(key).fields().containsAll(value.fields())) {
          perform(ObjectEdits.set(key, value));
          assertNotEquals(game.read(key.source()), compiled(key.source()), key + " " + value);
          perform(ObjectEdits.revert(List.of(key.toString())));
          accepted++;
        } else {
          assertRefusedAndUnchanged(ObjectEdits.set(key, value), key, "cannot be set");
        }
      }
    }
    assertEquals(25, accepted);
  }

  @Test
  void collisionThatFollowsAStaticCannotBeMovedNotEvenBack() {
    Values installed = ObjectInfo.of(project.state(), COLLISION).installed();
    perform(ObjectEdits.set(ISOLATED, at(1, 2, 3)));

    assertRefusedAndUnchanged(
        ObjectEdits.set(COLLISION, at(9, 9, 9)), COLLISION, "follows", ISOLATED);
    assertRefusedAndUnchanged(ObjectEdits.set(COLLISION, installed), COLLISION, "follows");
    assertRefusedAndUnchanged(
        ObjectEdits.set("Edit", Map.of(COLLISION, installed)), COLLISION, "follows");
  }

  @Test
  void aStaticCannotOverruleAnEditOfItsCollision() {
    perform(ObjectEdits.set(COLLISION, at(9, 9, 9)));
    assertRefusedAndUnchanged(ObjectEdits.set(ISOLATED, at(1, 2, 3)), COLLISION, ISOLATED);
  }

  @Test
  void aProjectThatHoldsBothOpensAndCanBeRepaired() {
    perform(ObjectEdits.set(COLLISION, at(9, 9, 9)));
    ObjectEdit ignored = manifest().edits().get(COLLISION.toString());
    perform(ObjectEdits.revert(List.of(ignored.key())));
    perform(ObjectEdits.set(ISOLATED, at(1, 2, 3)));
    Folders.write(
        folder.resolve(ProjectFolder.MANIFEST),
        ManifestWriter.write(manifest().withEdits(List.of(ignored)), "\n"));
    project = Project.open(folder, ChosenGame.of(game));

    assertEquals(
        List.of(ignored.key()),
        project.state().editorResult(NONE).problems().stream().map(Problem::key).toList());
    perform(ObjectEdits.set(CRATE, at(4, 5, 6)));
    perform(ObjectEdits.revert(List.of(ignored.key())));
    assertEquals(List.of(), project.state().editorResult(NONE).problems());
  }

  @Test
  void aPlacementOfCollisionCannotBeScaled() {
    Tag owner = game.ofClass(Classes.COLLISION_OWNER).getFirst();
    PlacementRow row = PlacementRow.placing(game, Classes.COLLISION_PAYLOAD, owner).getFirst();
    var key = new RowKey(row.source().tag(), LayoutIds.PLACEMENT, row.offset());
    assertRefusedAndUnchanged(
        ObjectEdits.set(key, Values.NONE.withScale(2f)), key, "does not scale");
  }
}
