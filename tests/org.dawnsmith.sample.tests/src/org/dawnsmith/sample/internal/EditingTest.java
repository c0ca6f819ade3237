package org.dawnsmith.sample.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.dawnsmith.sample.internal.Written.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.dawnsmith.collision.InstancePose;
import org.dawnsmith.collision.internal.parts.CollisionReader;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.ObjectInfo;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.editing.operations.Groups;
import org.dawnsmith.editing.operations.LooseTags;
import org.dawnsmith.editing.operations.Motion;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.ObjectGroup;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.mods.BuildOptions;
import org.dawnsmith.mods.CheckReport;
import org.dawnsmith.mods.Mods;
import org.dawnsmith.mods.Receipt;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.world.Scene;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditingTest {
  private static final Vec3 SHIFT = new Vec3(0.5f, -0.25f, 0);

  private Project project;

  @BeforeEach
  void openACopy(@TempDir Path folder) {
    project = Project.open(Folders.copy(SAMPLE.project(), folder), ChosenGame.of(GAME));
  }

  @Test
  void aClonedMeshThatIsPlacedLoadsAndAClonedRootGetsAManifest() {
    Tag mesh = SAMPLE.landmarks().assets().otherMesh();
    project.perform(LooseTags.cloneOf(mesh, "a.mesh", name -> {}), Progress.none());
    project.perform(LooseTags.cloneOf(SAMPLE.map(), "b.map", name -> {}), Progress.none());
    Tag clone = project.state().manifest().looseFiles().tagOf("a.mesh").orElseThrow();
    Tag container =
        GAME.ofClass(Classes.CONTAINER).stream()
            .filter(tag -> tag.packageId() == SAMPLE.map().packageId())
            .findFirst()
            .orElseThrow();
    project.perform(
        Additions.place(clone, container, Values.NONE.withPosition(SHIFT), key -> {}),
        Progress.none());

    Receipt receipt = Mods.LOCAL.build(project.state(), BuildOptions.DEFAULT, Progress.none());

    assertEquals(
        List.of(),
        receipt.warnings().stream()
            .filter(warning -> warning.message().contains("a.mesh"))
            .toList());
    Tag manifest = receipt.loading().rootManifests().getFirst().manifest();
    assertEquals(new Tag(clone.value() + 2), manifest);
    assertEquals(clone.packageId(), receipt.packages().getLast().packageId());
    assertEquals(
        Optional.empty(),
        GAME.withPackages(List.of(receipt.packages().getLast().path())).name(manifest));
    assertTrue(
        Folders.text(project.state().folder().resolve("allocation.json"))
            .contains("\"generated\": \"identity\""));
    assertTrue(
        assertThrows(
                Refusal.class, () -> project.perform(LooseTags.remove("a.mesh"), Progress.none()))
            .getMessage()
            .contains("the placed object"));
  }

  @Test
  void theProjectPassesItsCheckAndBuildsWithNoNote() {
    assertEquals(
        new CheckReport(List.of(), List.of()), Mods.LOCAL.check(project.state(), Progress.none()));

    Receipt.Contents built =
        Mods.LOCAL.build(project.state(), BuildOptions.DEFAULT, Progress.none()).contents();

    assertEquals(List.of(), built.objectEditNotes());
    assertEquals(1, built.configBindings().size());
    assertEquals(4, built.generatedAssets().size());
    assertEquals(
        7,
        built.objectEdits().stream()
            .map(edit -> RowKey.parse(edit.target()).orElseThrow().layout())
            .distinct()
            .count());
    // The lamp glass; the oak's trunk follows it without a delta.
    assertEquals(1, project.state().manifest().changes().size());
  }

  @Test
  void theOldOakTookItsTrunkAlong() {
    ObjectGroup group = Groups.find(project.state().manifest(), "Old oak");
    Vec3 foot = ObjectInfo.of(project.state(), group.members().getFirst().key()).pose().position();
    Vec3 trunk =
        new CollisionReader(build().catalog())
            .find(group.parts().getFirst())
            .orElseThrow()
            .worldBounds()
            .center();

    assertEquals(7.5, foot.y(), 0.01);
    assertEquals(0, Math.hypot(trunk.x() - foot.x(), trunk.y() - foot.y()), 0.05);
  }

  @Test
  void everyOrdinaryObjectCanBeMoved() {
    var moves = new HashMap<RowKey, Values>();
    for (ObjectKind kind :
        List.of(
            ObjectKind.PLACEMENT,
            ObjectKind.STATIC,
            ObjectKind.TREE,
            ObjectKind.LIGHT,
            ObjectKind.SPAWN)) {
      int[] objects =
          objects(kind)
              .filter(
                  object ->
                      !Set.of("marker_post", "reflection_probe")
                          .contains(SCENE.labels().object(object)))
              .toArray();
      assertTrue(objects.length > 0, kind.label());
      IntStream.of(objects)
          .forEach(object -> moves.put(SCENE.key(object).orElseThrow(), shifted(object, SHIFT)));
    }

    project.perform(ObjectEdits.set("Move All", moves), Progress.none());

    CompileResult result = project.state().editorResult(Progress.none()).orRefuse();
    Scene moved = Scene.load(result, SCENE.spec(), Progress.none());
    moves.forEach(
        (key, values) ->
            assertEquals(
                0,
                moved.pose(moved.find(key)[0]).position().minus(values.position()).length(),
                0.01,
                key.toString()));
  }

  @Test
  void theChannelMarkersAreRefused() {
    int post = labelled("marker_post").findFirst().orElseThrow();
    RowKey key = SCENE.key(post).orElseThrow();

    assertRefused(
        () -> project.perform(ObjectEdits.set(key, shifted(post, SHIFT)), Progress.none()), key);
  }

  @Test
  void theLandmarkGroupMovesWithItsCollision() {
    String name = SAMPLE.landmarks().group();
    project.perform(Groups.move(name, Motion.by(SHIFT)), Progress.none());

    RowKey post = Groups.find(project.state().manifest(), name).members().getFirst().key();
    InstancePose pose = InstancePose.of(ObjectInfo.of(project.state(), post).pose());
    assertEquals(-11, pose.position().x());
    assertEquals(
        1,
        collision(build().catalog()).stream()
            .filter(shape -> shape.worldPose().matches(pose))
            .count());
  }

  private CompileResult build() {
    return project.state().buildResult(Set.of(), Progress.none()).orRefuse();
  }

  private static Values shifted(int object, Vec3 shift) {
    return Values.NONE.withPosition(SCENE.pose(object).position().plus(shift));
  }
}
