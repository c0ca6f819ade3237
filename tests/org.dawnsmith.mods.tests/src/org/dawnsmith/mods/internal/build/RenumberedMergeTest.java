package org.dawnsmith.mods.internal.build;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.compiler.internal.CompilePurpose;
import org.dawnsmith.compiler.internal.Compiler;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.mods.internal.merge.MergeEntry;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RenumberedMergeTest {
  @Test
  void aCompoundThatLosesAndGainsAnInstanceIsNotMergedByWords(@TempDir Path folder) {
    Project project =
        Project.create(
            folder.resolve("project"),
            "Test",
            null,
            ChosenGame.at(GameFiles.in(Harbor.copy("game", folder))));
    RowKey rock = RowKey.parse("810B800B/StaticInstance/C0").orElseThrow();
    project.perform(
        Additions.copy(rock, Values.NONE.withPosition(new Vec3(7, 0, 0)), key -> {}),
        Progress.none());
    project.perform(Additions.remove(List.of(rock)), Progress.none());
    ProjectState state = project.state();
    CompileResult built =
        Compiler.compile(
                state.registry(),
                state.baseline(),
                state.manifest(),
                CompilePurpose.BUILD,
                null,
                Progress.none())
            .orRefuse();
    var compound = new Tag(0x810B800D);

    var plan = new BuildPlan(state, built, Progress.none());

    assertEquals(state.game().read(compound).length(), built.catalog().read(compound).length());
    assertEquals(
        List.of(MergeEntry.Kind.OPAQUE),
        plan.packages().stream()
            .flatMap(planned -> plan.mergeData(planned).stream())
            .flatMap(data -> data.entries().stream())
            .filter(entry -> entry.tag().equals(compound))
            .map(MergeEntry::kind)
            .toList());
  }
}
