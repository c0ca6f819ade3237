package org.dawnsmith.live.internal.update;

import java.util.Objects;
import java.util.Optional;
import org.dawnsmith.live.RunningGame;

/** What a {@link RunningGame} said of itself, kept so that showing it runs no plugin's code. */
public record FoundGame(String name, Optional<ProcessHandle> process, boolean isSimulation) {
  static FoundGame of(RunningGame game) {
    return new FoundGame(
        Objects.requireNonNull(game.name(), "the game's name is null"),
        Objects.requireNonNull(game.process(), "the game's process is null"),
        game.isSimulation());
  }

  /** Tells this run of the game from others, as far as that can be done. */
  String run() {
    return process.map(handle -> Long.toString(handle.pid())).orElse(name);
  }

  @Override
  public String toString() {
    return name;
  }
}
