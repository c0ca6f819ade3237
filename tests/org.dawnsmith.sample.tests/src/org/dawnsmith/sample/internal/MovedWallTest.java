package org.dawnsmith.sample.internal;

import static org.dawnsmith.sample.internal.Written.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.occlusion.internal.format.TomeReader;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.IdMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MovedWallTest {
  @Test
  void aBuildOpensTheOldPlaceOfTheWallAndClosesTheNew(@TempDir Path folder) {
    Project project = Project.open(Folders.copy(SAMPLE.project(), folder), ChosenGame.of(GAME));
    RowKey key = SAMPLE.landmarks().wall();
    var shift = new Vec3(-6, 0, 0);
    Vec3 middle = SCENE.bounds(object(key)).center();
    project.perform(
        ObjectEdits.set(
            key, Values.NONE.withPosition(SCENE.pose(object(key)).position().plus(shift))),
        Progress.none());

    CompileResult built = project.state().buildResult(Set.of(), Progress.none()).orRefuse();

    assertEquals(List.of(), built.notes());
    List<Tag> tomes = IdMap.read(GAME, GAME.ofClass(Classes.ID_MAP).getFirst()).tomes();
    for (Tag tag : tomes) {
      assertTrue(TomeReader.read(built.catalog().read(tag)).clusterAt(middle).isPresent());
    }
    // In the coarse tome's voxels most lines meet only the eaves, so there it is no occluder.
    Tag fine = tomes.getFirst();
    assertTrue(TomeReader.read(GAME.read(fine)).cellAt(middle.plus(shift)).isPresent());
    assertEquals(
        Optional.empty(), TomeReader.read(built.catalog().read(fine)).cellAt(middle.plus(shift)));
  }
}
