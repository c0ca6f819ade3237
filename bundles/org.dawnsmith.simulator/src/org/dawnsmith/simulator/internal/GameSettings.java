package org.dawnsmith.simulator.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.store.internal.json.JsonValue;

/**
 * What the simulation takes from Sunrise's {@code settings.json}.
 *
 * @param studioAttach on unless it is turned off. The real game's default is off, but a simulation
 *     is there to be attached to.
 */
record GameSettings(boolean studioAttach, boolean missionScripting, boolean fileLog) {
  private static final int MAX_SIZE = 1 << 20;

  /**
   * @throws Refusal if the file is malformed
   */
  static GameSettings in(GameFiles game) {
    Path file = game.sunrise().resolve("settings.json");
    Optional<JsonValue> root =
        Files.exists(file)
            ? Optional.of(JsonFile.decode(file, SafeFiles.read(file, MAX_SIZE)).root())
            : Optional.empty();
    return new GameSettings(
        flag(root, "core", "studio_attach").orElse(true),
        flag(root, "server", "activation", "mission_scripting").orElse(true),
        flag(root, "core", "logging", "file_sink").orElse(false));
  }

  private static Optional<Boolean> flag(Optional<JsonValue> root, String... path) {
    Optional<JsonValue> value = root;
    for (String name : path) {
      value = value.map(parent -> parent.get(name)).filter(JsonValue::isPresent);
    }
    return value.map(JsonValue::bool);
  }
}
