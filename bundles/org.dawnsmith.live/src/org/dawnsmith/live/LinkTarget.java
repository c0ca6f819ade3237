package org.dawnsmith.live;

import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalLong;

/** Which game a link is for. Immutable. */
public final class LinkTarget {
  /** Names no game; start from this. */
  public static final LinkTarget NONE =
      new LinkTarget(Optional.empty(), OptionalLong.empty(), false);

  private final Optional<Path> gameFolder;
  private final OptionalLong processId;
  private final boolean waitsForGame;

  private LinkTarget(Optional<Path> gameFolder, OptionalLong processId, boolean waitsForGame) {
    this.gameFolder = gameFolder;
    this.processId = processId;
    this.waitsForGame = waitsForGame;
  }

  /** The installation that the game runs from. */
  public Optional<Path> gameFolder() {
    return gameFolder;
  }

  /** The process that the user chose, which spares the search for one. */
  public OptionalLong processId() {
    return processId;
  }

  /** Whether a game that does not run yet is waited for, and not refused. */
  public boolean waitsForGame() {
    return waitsForGame;
  }

  /** This target, for the game that is installed in a folder. */
  public LinkTarget withGameFolder(Path folder) {
    return new LinkTarget(Optional.of(folder), processId, waitsForGame);
  }

  /** This target, for one known process. */
  public LinkTarget withProcessId(long id) {
    return new LinkTarget(gameFolder, OptionalLong.of(id), waitsForGame);
  }

  /** This target, for a game that may not have started yet. */
  public LinkTarget waitingForGame() {
    return new LinkTarget(gameFolder, processId, true);
  }
}
