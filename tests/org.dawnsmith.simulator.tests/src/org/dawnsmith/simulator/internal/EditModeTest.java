package org.dawnsmith.simulator.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.ObjectInfo;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.live.socket.internal.EditLink;
import org.dawnsmith.live.socket.internal.LinkListener;
import org.dawnsmith.live.socket.internal.LinkSettings;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.mods.Mods;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.render.internal.view.Camera;
import org.dawnsmith.render.internal.view.Pixel;
import org.dawnsmith.sample.internal.Landmarks;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.simulator.internal.edit.Drag;
import org.dawnsmith.simulator.internal.edit.LiveObjects;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The simulated game on the socket link, with the sample project's editor at the other end. */
class EditModeTest implements LinkListener {
  private static final RowKey BOLLARD = Rig.SAMPLE.landmarks().bollard();
  private static final RowKey TRIGGER = Rig.SAMPLE.landmarks().trigger();
  private static final long PATIENCE_SECONDS = 60;

  private final List<Problem> problems = new CopyOnWriteArrayList<>();
  private Rig rig;
  private Project project;
  private EditLink link;
  private Scene scene;

  @BeforeEach
  void openProject(@TempDir Path folder) {
    rig = new Rig(folder);
    Folders.copy(Rig.SAMPLE.project(), folder.resolve("project"));
    project =
        Project.open(
            folder.resolve("project"), org.dawnsmith.games.ChosenGame.at(GameFiles.in(rig.folder)));
  }

  private void installAndPlay() throws IOException {
    int port;
    try (var probe = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      port = probe.getLocalPort();
    }
    link = EditLink.open(project, new LinkSettings(port, Optional.empty(), false), this);
    Mods.LOCAL.install(project.state(), Rig.QUIET);
    rig.start().game.link(port);
    scene = rig.game.world().level().scene();
    link.setEditing(true);
    playUntil(link::isLive);
  }

  @AfterEach
  void close() {
    link.close();
    rig.close();
    assertEquals(List.of(), problems);
  }

  @Override
  public void note(String text) {
    /* Only problems matter here. */
  }

  @Override
  public void problem(Problem problem) {
    problems.add(problem);
  }

  private void playUntil(BooleanSupplier condition) {
    long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
    while (!condition.getAsBoolean()) {
      assertTrue(System.nanoTime() < end, problems::toString);
      rig.run(20);
      LockSupport.parkNanos(2_000_000);
    }
  }

  private long drawnAt(Vec3 place) {
    return IntStream.range(0, scene.size())
        .filter(
            object ->
                scene.kind(object) == ObjectKind.STATIC
                    && rig.game.world().isPresent(object)
                    && scene.worldPose(object).position().minus(place).length() < 0.01)
        .count();
  }

  @Test
  void timeStandsStillInEditModeAndObeysTheEditorInPlayMode() throws IOException {
    installAndPlay();
    GameClock clock = rig.game.clock();
    long before = clock.millis();
    rig.run(200);
    assertEquals(before, clock.millis());
    link.step();
    playUntil(() -> clock.millis() > before);

    link.setEditing(false);
    link.setSpeed(250);
    link.togglePause();
    playUntil(() -> !rig.game.isEditing() && clock.isPaused());
    assertEquals(2.5, clock.speed());
  }

  @Test
  void whatTheInstalledModMovedOrAddedLeavesNoTwinAndEditsOutlastARestart() throws IOException {
    var installedAt = new Vec3(30, 30, 30);
    var copyAt = new Vec3(35, 30, 30);
    var copies = new ArrayList<RowKey>();
    project.perform(ObjectEdits.set(BOLLARD, Values.NONE.withPosition(installedAt)), Rig.QUIET);
    project.perform(
        Additions.copy(BOLLARD, Values.NONE.withPosition(copyAt), copies::add), Rig.QUIET);
    installAndPlay();
    LiveObjects objects = rig.game.linked().orElseThrow().objects();
    Vec3 copyInWorld = objects.added().getFirst().pose().position();
    Vec3 inWorld = scene.worldPose(scene.find(BOLLARD)[0]).position();
    assertEquals(List.of(1L, 1L), List.of(drawnAt(inWorld), drawnAt(copyInWorld)));
    assertTrue(objects.added().getFirst().isInstalled());

    // It is a ghost only while the installed one is not what the project has.
    project.perform(ObjectEdits.set(copies.getFirst(), Values.NONE.withScale(2f)), Rig.QUIET);
    playUntil(() -> drawnAt(copyInWorld) == 0 && !objects.added().getFirst().isInstalled());
    project.undo(Rig.QUIET);
    playUntil(() -> drawnAt(copyInWorld) == 1 && objects.added().getFirst().isInstalled());

    project.perform(Additions.remove(List.of(BOLLARD, copies.getFirst())), Rig.QUIET);
    playUntil(() -> drawnAt(inWorld) == 0 && objects.added().isEmpty());
    project.undo(Rig.QUIET);
    project.perform(ObjectEdits.set(BOLLARD, Values.NONE.withScale(3f)), Rig.QUIET);
    playUntil(() -> scene.pose(scene.find(BOLLARD)[0]).scale() == 3);

    rig.game.restart();
    rig.run(20);
    assertEquals(3, scene.pose(scene.find(BOLLARD)[0]).scale());
    assertEquals(
        List.of(1L, 1L, 1),
        List.of(drawnAt(inWorld), drawnAt(copyInWorld), objects.added().size()));
  }

  @Test
  void propsShowFromTheInstalledModAndFollowTheEditor() throws IOException {
    Landmarks marks = Rig.SAMPLE.landmarks();
    RowKey crate = marks.crate();
    var next = new RowKey(crate.source(), crate.layout(), crate.offset() + PlacementRow.SIZE);
    Vec3 crateAt = ObjectInfo.of(project.state(), crate).pose().position();
    var copyAt = new Vec3(35, 30, 30);
    for (RowKey source : List.of(crate, marks.light(), marks.spawn())) {
      project.perform(
          Additions.copy(source, Values.NONE.withPosition(copyAt), key -> {}), Rig.QUIET);
    }
    project.perform(Additions.remove(List.of(crate)), Rig.QUIET);
    installAndPlay();

    assertEquals(Set.of(), kindsAt(crateAt, object -> true));
    assertEquals(
        Set.of(ObjectKind.PLACEMENT, ObjectKind.LIGHT, ObjectKind.SPAWN),
        kindsAt(copyAt, object -> true));
    // The link knows the mod's own three, and leaves them as they are.
    LiveObjects objects = rig.game.linked().orElseThrow().objects();
    assertEquals(3, objects.added().size());
    assertEquals(3, kindsAt(copyAt, rig.game.world()::isPresent).size());
    assertTrue(objects.added().stream().allMatch(LiveObjects.Shown::isInstalled));

    var movedTo = new Vec3(40, 30, 30);
    project.perform(ObjectEdits.set(next, Values.NONE.withPosition(movedTo)), Rig.QUIET);
    project.perform(ObjectEdits.set(marks.spawn(), Values.NONE.withPosition(movedTo)), Rig.QUIET);
    playUntil(() -> kindsAt(movedTo, object -> true).size() == 2);
    Tag entity = project.state().game().read(crate.source()).tagAt(crate.offset());
    project.perform(Additions.place(entity, crate.source(), Values.NONE, key -> {}), Rig.QUIET);
    playUntil(() -> objects.added().size() == 4);
  }

  private Set<ObjectKind> kindsAt(Vec3 place, IntPredicate wanted) {
    return IntStream.range(0, scene.size())
        .filter(wanted)
        .filter(object -> scene.worldPose(object).position().minus(place).length() < 0.01)
        .mapToObj(scene::kind)
        .collect(Collectors.toSet());
  }

  @Test
  void resizingATriggerInTheGameSavesItsBounds() throws IOException {
    installAndPlay();
    Supplier<Float> width =
        () -> ObjectInfo.of(project.state(), TRIGGER).current().bounds().size().x();
    float before = width.get();
    var drag =
        new Drag(
            rig.game.linked().orElseThrow(),
            TRIGGER,
            Drag.Kind.RESIZE,
            Camera.INITIAL,
            new Pixel(0, 150),
            Vec3.ZERO);
    drag.moveTo(new Pixel(0, 0));
    drag.finish();

    playUntil(() -> width.get() != before);
    assertEquals(2 * before, width.get(), 0.001);
  }
}
