package org.dawnsmith.ui.tests.scripts;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Optional;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.missions.internal.MissionRun;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.mods.Mods;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.simulator.internal.Simulation;
import org.dawnsmith.simulator.internal.link.GameEnvironment;
import org.dawnsmith.simulator.internal.window.GameWindow;
import org.dawnsmith.simulator.internal.world.Player;
import org.dawnsmith.ui.tests.IdeTestCase;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.junit.jupiter.api.Test;

/**
 * The sample's mission in the game's window, where the player walks alone and the keys do the rest.
 */
class GameWindowIT extends IdeTestCase {
  private Canvas window;

  @Test
  void theWindowShowsGoalsAndDialogueAndTheKeysFightAndUse() {
    Mods.LOCAL.install(session.opened().state(), Progress.none());
    try (var game =
        new Simulation(
            Installation.open(sample.game()),
            Optional.empty(),
            GameEnvironment.UNLINKED,
            line -> {},
            Progress.none())) {
      window = GameWindow.open(game, Display.getCurrent(), () -> false);
      try {
        window.getShell().setSize(400, 300);
        awaitText("Go ashore");
        awaitText("The lamp is dry");
        game.clock().setSpeed(4);
        awaitText("Clear the quay");
        game.world().player().steer(Optional.of(new Player.Steering(0, 0)));

        for (int beaten = 0; beaten < 3; beaten++) {
          awaitText("Clear the quay " + beaten + "/3");
          awaitText("F: attack SQ_GULLS");
          press('f');
        }
        awaitText("Fetch the oil");
        game.clock().setPaused(true);
        press('k');
        awaitText("Waiting: the player is dead");
        game.clock().setPaused(false);
        awaitText("Go nearer to use O_LAMP_OIL");
        press('e');
        game.world().move(oil(), Pose.at(game.world().player().position()));
        awaitText("E: use O_LAMP_OIL");
        press('e');
        awaitText("Light the lamp");
        MissionRun run = game.mission().run().orElseThrow();
        var events = new ArrayList<String>();
        run.listen(entry -> events.add(entry.name()));
        game.clock().setPaused(true);
        run.arrive();
        run.player().enter("PT_LIGHTHOUSE");
        run.advance(1000);
        awaitText("Enter: skip it");
        press(SWT.CR);
        game.clock().setPaused(false);
        awaitText("Mission complete");
        assertTrue(events.contains("cinematic_skip_requested"), events::toString);
        assertEquals(Optional.empty(), game.mission().fault());
      } finally {
        window.getShell().dispose();
      }
    }
  }

  private RowKey oil() {
    return savedManifest().edits().values().stream()
        .filter(edit -> Float.valueOf(1.25f).equals(edit.values().scale()))
        .flatMap(edit -> RowKey.parse(edit.key()).stream())
        .findFirst()
        .orElseThrow();
  }

  private void awaitText(String part) {
    waitUntil(
        "the window shows " + part,
        () ->
            controls(window.getShell(), Label.class).stream()
                .anyMatch(label -> label.getText().contains(part)));
  }

  private void press(char key) {
    var event = new Event();
    event.character = key;
    event.keyCode = key;
    window.notifyListeners(SWT.KeyDown, event);
  }
}
