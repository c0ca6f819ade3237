package org.dawnsmith.editing.operations;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.file.Path;
import java.util.List;
import org.dawnsmith.collision.internal.parts.CollisionReader;
import org.dawnsmith.collision.internal.parts.PlacedPart;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.Project;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.ObjectGroup;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.sample.internal.Sample;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RevertsTest {
  /** In the name of a packfile's first section, which nothing reads. */
  private static final int UNREAD = 0x48;

  private Project project;
  private Sample sample;
  private ObjectGroup oak;
  private PartKey trunk;
  private PartKey other;
  private Members alone;

  @BeforeEach
  void openTheSample(@TempDir Path temp) {
    sample = Sample.write(temp.resolve("sample"), Progress.none());
    project = Project.open(sample.project(), ChosenGame.of(Installation.open(sample.game())));
    oak = Groups.find(project.state().manifest(), "Old oak");
    trunk = oak.parts().getFirst();
    other =
        installed(trunk).placement().parts().stream()
            .map(PlacedPart::key)
            .filter(key -> !key.equals(trunk))
            .findFirst()
            .orElseThrow();
    alone = new Members(List.of(), List.of(other));
    // As Sunrise Studio leaves the group: its trunk is moved as bytes, besides the tree's edit.
    List<ObjectEdit> edits = List.of(project.state().manifest().edits().get(oak.keys().getFirst()));
    project.perform(
        Operation.all(
            "Move",
            List.of(
                Reverts.group("Old oak"),
                Transforms.move(
                    "Move", new Members(List.of(), List.of(trunk)), Motion.by(new Vec3(0, -2, 0))),
                new Operation("Move", draft -> draft.set(draft.manifest().withEdits(edits))))),
        Progress.none());
  }

  @Test
  void aTreeThatIsSetBackAsInstalledBringsItsTrunkBack() {
    RowKey tree = RowKey.parse(oak.keys().getFirst()).orElseThrow();

    project.perform(
        ObjectEdits.set(tree, project.state().object(tree).installed()), Progress.none());

    assertFalse(project.state().manifest().edits().containsKey(tree.toString()));
    assertEquals(
        installed(trunk).worldBounds(),
        new CollisionReader(project.state().editorResult(Progress.none()).keyedCatalog())
            .find(trunk)
            .orElseThrow()
            .worldBounds());
  }

  @Test
  void withoutTheGameNoShapeIsTouched() {
    project.perform(Transforms.move("Move", alone, Motion.by(new Vec3(3, 0, 0))), Progress.none());
    Project noGame = Project.open(sample.project(), ChosenGame.NONE);

    Refusal refusal =
        assertThrows(
            Refusal.class, () -> noGame.perform(Reverts.group("Old oak"), Progress.none()));

    assertEquals(trunk.shape().toString(), refusal.problem().key());
    assertEquals(
        project.state().manifest(),
        Project.open(sample.project(), ChosenGame.NONE).state().manifest());
  }

  @Test
  void otherBytesOfTheShapeAndItsCompoundStay() {
    List<Tag> tags = List.of(trunk.shape(), trunk.compound());
    for (Tag tag : tags) {
      TagData now = project.state().baseline().catalog().read(tag);
      TagData changed = now.edit().put32(UNREAD, 77).toData(tag);
      project.perform(new Operation("Bytes", draft -> draft.setBytes(changed)), Progress.none());
    }

    project.perform(Reverts.group("Old oak"), Progress.none());

    assertEquals(0, distanceMoved(trunk), 0.01);
    for (Tag tag : tags) {
      assertEquals(77, project.state().baseline().catalog().read(tag).i32(UNREAD));
    }
  }

  @Test
  void aGroupAloneLeavesNoDelta() {
    project.perform(Reverts.group("Old oak"), Progress.none());

    assertFalse(project.state().manifest().changes().containsKey(trunk.shape()));
    assertFalse(project.state().manifest().changes().containsKey(trunk.compound()));
  }

  @Test
  void aGroupGoesBackWithoutTheOtherPartsOfItsShape() {
    project.perform(Transforms.move("Move", alone, Motion.by(new Vec3(3, 0, 0))), Progress.none());

    project.perform(Reverts.group("Old oak"), Progress.none());

    assertEquals(0, distanceMoved(trunk), 0.01);
    assertEquals(3, distanceMoved(other), 0.01);
    assertFalse(project.state().manifest().edits().containsKey(oak.keys().getFirst()));
    project.perform(Reverts.of(alone), Progress.none());
    assertFalse(project.state().manifest().changes().containsKey(trunk.shape()));
    assertFalse(project.state().manifest().changes().containsKey(trunk.compound()));
  }

  private PlacedPart installed(PartKey key) {
    return new CollisionReader(project.state().game()).find(key).orElseThrow();
  }

  private double distanceMoved(PartKey key) {
    PlacedPart now =
        new CollisionReader(project.state().baseline().catalog()).find(key).orElseThrow();
    return now.worldBounds().center().minus(installed(key).worldBounds().center()).length();
  }
}
