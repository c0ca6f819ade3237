package org.dawnsmith.ui.tests.map;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.operations.Groups;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.world.References;
import org.dawnsmith.render.internal.view.Pixel;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.simulator.internal.Simulation;
import org.dawnsmith.simulator.internal.link.GameEnvironment;
import org.dawnsmith.simulator.internal.world.Player;
import org.dawnsmith.simulator.internal.world.RunningLevel;
import org.dawnsmith.ui.internal.Navigation;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.map.internal.editor.MapEditor;
import org.dawnsmith.ui.map.internal.editor.Viewport;
import org.dawnsmith.ui.tests.IdeTestCase;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IViewPart;
import org.junit.jupiter.api.Test;

/** Builds a barricade across the market as a level designer would, and play-tests it. */
class BarricadeIT extends IdeTestCase {
  private static final String OURS = "org.dawnsmith.ui.";
  private static final String SPAWN_SET = "barricade";

  // From north to south along x = 2: the barricade, the new spawn point, a bollard, the quay's
  // edge.
  private static final float LANE = 2;
  private static final float ROW = 5;
  private static final float START = 3.6f;
  private static final float OLD_BOLLARD = 1.2f;
  private static final float EDGE = 0;
  private static final float BEHIND_THE_ROW = 7;

  /** From the middle of a bollard to that of a player who leans on it. */
  private static final float REACH = 0.68f;

  private static final float SLACK = 0.2f;
  private static final float STEP_SECONDS = 1f / 60;

  private MapDocument document;
  private Viewport view;
  private float quay;

  @Test
  void theBarricadeInstallsLoadsAndStopsThePlayer() {
    document = Navigation.openMap(session, sample.map(), "Map");
    view = ((MapEditor) page.getActiveEditor()).viewport().orElseThrow();
    settle();
    Scene shown = document.content().orElseThrow().scene();
    quay = shown.worldPose(shown.find(sample.landmarks().bollard())[0]).position().z();
    view.setCamera(view.camera().facing(90, -70).aimedAt(onQuay(LANE, START), 10));
    play(this::checkTheUnmoddedGame);

    buildTheRow();
    document.select(
        Members.of(keyAt(shown, ObjectKind.PLACEMENT, stall()), sample.landmarks().bollard()));
    run("org.eclipse.ui.edit.delete");
    duplicateTheLamp();
    addTheSpawnPoint();
    run(OURS + "installMod");

    play(this::checkTheModdedGame);
  }

  private void checkTheUnmoddedGame(RunningLevel world) {
    assertEquals(List.of(0L, 0L, 1L, 0L, 0L), census(world));
    walk(world, world.player().position().x(), START);
    walk(world, LANE, START);
    assertEquals(BEHIND_THE_ROW, walk(world, LANE, BEHIND_THE_ROW), SLACK);
    assertEquals(OLD_BOLLARD + REACH, walk(world, LANE, EDGE - 2), SLACK);
  }

  private void checkTheModdedGame(RunningLevel world) {
    assertEquals(List.of(10L, 10L, 0L, 1L, 1L), census(world));
    world.restart(new RunningLevel.Start(-1, References.nameHash(SPAWN_SET)));
    assertEquals(0, world.player().position().minus(onQuay(LANE, START)).length(), SLACK);
    assertEquals(ROW - REACH, walk(world, LANE, BEHIND_THE_ROW), SLACK);
    assertEquals(EDGE, walk(world, LANE, EDGE - 2), SLACK);
    for (int post = 0; post < 10; post++) {
      float x = LANE - 2.2f * post;
      walk(world, world.player().position().x(), START);
      walk(world, x, START);
      assertEquals(ROW - REACH, walk(world, x, BEHIND_THE_ROW), SLACK, "at x = " + x);
      assertEquals(x, world.player().position().x(), SLACK);
    }
  }

  private void buildTheRow() {
    RowKey bollard = duplicateTo(sample.landmarks().bollard(), LANE);
    // A copied entity is the first edit that Sunrise Studio cannot open, and the IDE asks.
    confirmNextDialog(question -> {});
    RowKey crate = duplicateTo(sample.landmarks().crate(), LANE - 1.1f);
    document.select(Members.of(bollard, crate));
    run(OURS + "arrayObjects");
    field(dialog().orElseThrow(), "Count").setText("10");
    field(dialog().orElseThrow(), "Step X (m)").setText("-2.2");
    confirm(dialog().orElseThrow());
    backToTheWindow();
  }

  private RowKey duplicateTo(RowKey original, float x) {
    document.select(Members.of(original));
    run(OURS + "duplicateObjects");
    backToTheWindow();
    IViewPart inspector = assertDoesNotThrow(() -> page.showView(OURS + "inspector"));
    settle();
    type(inspector, "Position X", x);
    type(inspector, "Position Y", ROW);
    page.activate(page.getActiveEditor());
    return document.selected().objects().getFirst();
  }

  private void duplicateTheLamp() {
    document.select(Members.of(Groups.find(savedManifest(), sample.landmarks().group())));
    run(OURS + "duplicateObjects");
    for (int nudge = 0; nudge < 2; nudge++) {
      var key = new Event();
      key.keyCode = SWT.ARROW_DOWN;
      view.canvas().notifyListeners(SWT.KeyDown, key);
      settle();
    }
  }

  private void addTheSpawnPoint() {
    confirmNextDialog(prompt -> controls(prompt, Text.class).getFirst().setText(SPAWN_SET));
    run(OURS + "map.addSpawnSet");
    backToTheWindow();
    Pixel pixel = view.camera().project(onQuay(LANE, START)).orElseThrow();
    for (int type : List.of(SWT.MouseDown, SWT.MouseUp)) {
      var click = new Event();
      click.x = (int) pixel.x();
      click.y = (int) pixel.y();
      click.button = 1;
      click.count = 1;
      view.canvas().notifyListeners(type, click);
      settle();
    }
  }

  /** No window manager gives the focus back after a dialog. */
  private void backToTheWindow() {
    settle();
    page.getWorkbenchWindow().getShell().forceActive();
    settle();
  }

  /** Answers the next dialog, whose own event loop keeps the test waiting. */
  private static void confirmNextDialog(Consumer<Shell> fillIn) {
    Display.getCurrent()
        .timerExec(
            20,
            () ->
                dialog()
                    .filter(Shell::isVisible)
                    .ifPresentOrElse(
                        fillIn.andThen(BarricadeIT::confirm), () -> confirmNextDialog(fillIn)));
  }

  /** The game loads strictly before it starts. */
  private void play(Consumer<RunningLevel> test) {
    var log = new ArrayList<String>();
    try (var game =
        new Simulation(
            Installation.open(sample.game()),
            Optional.empty(),
            GameEnvironment.UNLINKED,
            log::add,
            Progress.none())) {
      assertTrue(log.stream().anyMatch(line -> line.contains("ev=load result=ok")), log::toString);
      assertEquals(List.of(), log.stream().filter(line -> line.contains("ev=warning")).toList());
      test.accept(game.world());
    }
  }

  /**
   * Of the game that was loaded: the row's bollards and crates, the stall, the new lamp and light.
   */
  private List<Long> census(RunningLevel world) {
    Box row = Box.EMPTY.including(onQuay(-19, ROW)).including(onQuay(LANE, ROW)).grownBy(0.05f);
    Vec3 foot = onQuay(-11.5f, 1.6f);
    Box lamp = Box.EMPTY.including(foot).including(foot.plus(new Vec3(0, 0, 5))).grownBy(SLACK);
    Scene scene = world.level().scene();
    return List.of(
        count(scene, ObjectKind.STATIC, row),
        count(scene, ObjectKind.PLACEMENT, row),
        count(scene, ObjectKind.PLACEMENT, stall()),
        count(scene, ObjectKind.STATIC, lamp),
        count(scene, ObjectKind.LIGHT, lamp));
  }

  private static long count(Scene scene, ObjectKind kind, Box where) {
    return scene.ofKind(kind).filter(each -> isIn(scene, each, where)).count();
  }

  private static RowKey keyAt(Scene scene, ObjectKind kind, Box where) {
    int object = scene.ofKind(kind).filter(each -> isIn(scene, each, where)).min().orElseThrow();
    return scene.key(object).orElseThrow();
  }

  private static boolean isIn(Scene scene, int object, Box where) {
    return where.contains(scene.worldPose(object).position());
  }

  private Box stall() {
    return Box.EMPTY.including(onQuay(-8.5f, 8.2f)).grownBy(SLACK);
  }

  private Vec3 onQuay(float x, float y) {
    return new Vec3(x, y, quay);
  }

  /** Steers for a place until the player is there or has had time enough. Answers the y reached. */
  private static float walk(RunningLevel world, float x, float y) {
    Player player = world.player();
    for (int step = 0; step < 500; step++) {
      Vec3 way = new Vec3(x, y, player.position().z()).minus(player.position());
      double turn =
          Math.IEEEremainder(Math.toDegrees(Math.atan2(way.y(), way.x())) - player.heading(), 360);
      if (way.length() < SLACK / 3) {
        break;
      }
      boolean isFacing = Math.abs(turn) < 2;
      player.steer(
          Optional.of(
              new Player.Steering(isFacing ? 1 : 0, isFacing ? 0 : (int) Math.signum(turn))));
      world.step(STEP_SECONDS);
    }
    return player.position().y();
  }

  private static void type(IViewPart part, String name, float value) {
    Text field = field((Control) part.getSite().getService(MPart.class).getWidget(), name);
    field.setText(Float.toString(value));
    field.notifyListeners(SWT.DefaultSelection, new Event());
    settle();
  }

  private static Text field(Control parent, String name) {
    return controls(parent, Text.class).stream()
        .filter(text -> name.equals(text.getToolTipText()))
        .findFirst()
        .orElseThrow();
  }

  private static Optional<Shell> dialog() {
    return Stream.of(Display.getCurrent().getShells())
        .filter(shell -> shell.getData() instanceof Dialog)
        .findFirst();
  }

  private static void confirm(Shell dialog) {
    dialog.getDefaultButton().notifyListeners(SWT.Selection, new Event());
  }
}
