package org.dawnsmith.editing.internal;

import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.Installation;
import org.eclipse.jdt.annotation.Nullable;

/** The installation that a project is edited against. It opens when something first needs it. */
public final class Game {
  /** For work that needs no game, such as reverting or checking in CI. */
  public static final Game NONE = new Game(Optional.empty(), null);

  private final Optional<GameFiles> files;
  private @Nullable Installation installation;

  private Game(Optional<GameFiles> files, @Nullable Installation installation) {
    this.files = files;
    this.installation = installation;
  }

  public static Game at(GameFiles files) {
    return new Game(Optional.of(files), null);
  }

  public static Game of(Installation installation) {
    return new Game(Optional.of(installation.files()), installation);
  }

  public Optional<GameFiles> files() {
    return files;
  }

  /**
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
                          "This needs the game, and none is chosen. Pass --game DIR, set DAWNSMITH_GAME, or choose one in the IDE's preferences")));
      installation = open;
    }
    return open;
  }
}
