package org.dawnsmith.live.socket.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.ObjectInfo;
import org.eclipse.core.runtime.RegistryFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Each side is a process of its own, and is killed and frozen while edits stream both ways. */
class ChaosTest extends LinkTestCase {
  private static final Duration TIMEOUT = Duration.ofMillis(400);
  private static final int ROUNDS = 100;
  private static final int BURST = 3;

  private final Random random = new Random(6);
  private Path classes;
  private Child game;
  private float next;

  @BeforeEach
  void compileAndStartGame() throws IOException {
    Path sources = temporary.resolve("src");
    Embedding.write(project.state(), sources, port);
    classes = Child.compileGame(sources);
    startGame();
  }

  private void startGame() throws IOException {
    game = new Child("-Dmap=" + SAMPLE.map(), "-cp", classes.toString(), "TinyGame");
    open.add(game);
  }

  /** Starts some drags, and returns at a random moment while they are under way. */
  private void dragBurst() throws IOException {
    for (int drag = 0; drag < BURST; drag++) {
      game.order("drag " + CRATE + " Y " + ++next);
    }
    LockSupport.parkNanos(random.nextInt(15_000_000));
  }

  private void assertAcknowledgedIsSaved() {
    String acknowledged = game.last("acknowledged");
    assertTrue(
        acknowledged.isEmpty() || saved(CRATE).position().y() >= Float.parseFloat(acknowledged),
        acknowledged);
  }

  private void awaitAgreement() {
    await(
        "the game to show what is saved",
        () -> {
          Vec3 position = ObjectInfo.of(project.state(), CRATE).current().position();
          return game.last("set " + CRATE + " X").equals("" + position.x())
              && game.last("set " + CRATE + " Y").equals("" + position.y());
        });
  }

  @Test
  void aGameThatIsKilledOrFrozenLosesNoEditAndHoldsUpNoCaller() throws Exception {
    listen(TIMEOUT);
    for (int round = 0; round < ROUNDS; round++) {
      setX(CRATE, ++next);
      dragBurst();
      if (round % 5 == 0) {
        game.kill();
        assertAcknowledgedIsSaved();
        setX(CRATE, ++next);
        startGame();
      } else {
        game.signal("STOP");
        // These must return while the game cannot answer, or the test never gets to thaw it.
        setX(CRATE, ++next);
        link.select(List.of(round % 2 == 0 ? CRATE : BOLLARD));
        if (round % 20 == 1) {
          await("the timeout", () -> !link.isLive());
        }
        game.signal("CONT");
      }
      awaitAgreement();
      assertAcknowledgedIsSaved();
    }
    assertTrue(count("did not answer in time") > 0);
    assertEquals(0, count("RESTART"));
  }

  @Test
  void anEditorThatIsKilledOrFrozenLosesNoDrag() throws Exception {
    assumeTrue(
        RegistryFactory.getRegistry() == null,
        "The editor is started from the plain class path, which Equinox does not have");
    Child editor = startEditor();
    for (int round = 0; round < ROUNDS; round++) {
      dragBurst();
      if (round % 25 == 12) {
        editor.kill();
        assertAcknowledgedIsSaved();
        editor = startEditor();
      } else {
        editor.signal("STOP");
        dragBurst();
        await("the game to run on", () -> game.lines.contains("set " + CRATE + " Y " + next));
        editor.signal("CONT");
      }
      await(
          "the last drag",
          () ->
              game.last("acknowledged").equals("" + next)
                  && game.last("set " + CRATE + " Y").equals("" + next));
      assertEquals(next, saved(CRATE).position().y());
    }
  }

  @Test
  void aLinkThatIsIdleForLongerThanTheReplyTimeoutStaysUp() throws Exception {
    listen(TIMEOUT.multipliedBy(3));
    awaitHeard("is up to date");
    heard.clear();
    Thread.sleep(TIMEOUT.multipliedBy(6));
    assertEquals(List.of(), heard);
    assertTrue(link.isLive());
  }

  private Child startEditor() throws IOException {
    var editor =
        new Child(
            "-cp",
            System.getProperty("java.class.path"),
            EditorProcess.class.getName(),
            folder.toString(),
            SAMPLE.game().toString(),
            "" + port);
    open.add(editor);
    return editor;
  }
}
