package org.dawnsmith.editing.internal.operations;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.file.Path;
import java.util.List;
import org.dawnsmith.collision.internal.parts.CollisionReader;
import org.dawnsmith.collision.internal.parts.PlacedPart;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.internal.Game;
import org.dawnsmith.editing.internal.OpenProject;
import org.dawnsmith.model.ObjectGroup;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.sample.Sample;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RevertsTest {
  private OpenProject project;

  @Test
  void aGroupGoesBackWithoutTheOtherPartsOfItsShape(@TempDir Path temp) {
    Sample sample = Sample.write(temp.resolve("sample"), Progress.none());
    project = OpenProject.open(sample.project(), Game.of(Installation.open(sample.game())));
    ObjectGroup oak = Groups.find(project.state().manifest(), "Old oak");
    PartKey trunk = oak.parts().getFirst();
    PartKey other =
        installed(trunk).placement().parts().stream()
            .map(PlacedPart::key)
            .filter(key -> !key.equals(trunk))
            .findFirst()
            .orElseThrow();
    var alone = new Members(List.of(), List.of(other));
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
