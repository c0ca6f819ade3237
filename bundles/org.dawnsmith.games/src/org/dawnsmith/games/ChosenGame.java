package org.dawnsmith.games;

import java.util.Optional;
import java.util.concurrent.FutureTask;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.Installation;
import org.eclipse.jdt.annotation.Nullable;

/** The installation that a project is edited against. It opens when something first needs it. */
public final class ChosenGame {
  /** For work that needs no game, such as reverting or checking in CI. */
  public static final ChosenGame NONE = new ChosenGame(Optional.empty(), null);

  private final Optional<GameFiles> files;
  private @Nullable Installation installation;

  private ChosenGame(Optional<GameFiles> files, @Nullable Installation installation) {
    this.files = files;
    this.installation = installation;
  }

  /** The game in these files, which are not read yet. */
  public static ChosenGame at(GameFiles files) {
    return new ChosenGame(Optional.of(files), null);
  }

  /** A game that is open already. */
  public static ChosenGame of(Installation installation) {
    return new ChosenGame(Optional.of(installation.files()), installation);
  }

  /** Where the game is; empty if none is chosen. */
  public Optional<GameFiles> files() {
    return files;
  }

  /** Opens the game on another thread, so that whoever will need it can do other work meanwhile. */
  public void openAhead() {
    // A failure is dropped here, and met again by whatever needs the game.
    new Thread(new FutureTask<>(this::installation), "Open the game").start();
  }

  /**
   * The game, opened if it was not.
   *
   * @throws Refusal if no game is chosen, or it does not open
   */
  public synchronized Installation installation() {
    Installation open = installation;
    if (open == null) {
      open =
          Installation.open(
              files.orElseThrow(
                  () ->
                      new Refusal(
                          "This needs the game, and none is chosen. Pass --game DIR, set DAWNSMITH_GAME, or choose one in the IDE with Mod > Game Installations")));
      installation = open;
    }
    return open;
  }
}
