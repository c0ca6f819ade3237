package org.dawnsmith.cli.internal.commands;

import java.nio.file.Path;
import java.util.List;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.mods.internal.InstalledLua;
import org.dawnsmith.mods.internal.update.InstallComparison;
import org.dawnsmith.simulator.internal.Simulation;

/**
 * Sees to it that {@code play} in a project plays that project as it is now. Without a window,
 * someone may look only at the exit code, so most of the warnings are then refusals.
 */
final class PlayedProject {
  private static final String INSTALL = ". Run \"dawnsmith install\" first";

  private final CommandContext run;
  private final InstalledLua lua;
  private final boolean isAuto;
  private final boolean isUnseen;

  PlayedProject(CommandContext run, boolean isAuto, boolean isHeadless) {
    this.run = run;
    this.isAuto = isAuto;
    isUnseen = isAuto || isHeadless;
    lua = InstalledLua.of(run.state(), run.game().files());
  }

  InstalledLua lua() {
    return lua;
  }

  void requireCurrent() {
    if (lua.folder().isEmpty()) {
      object("The project's mod is not installed, so the game lacks it" + INSTALL, isAuto);
      return;
    }
    List<String> differences =
        lua.differences().isEmpty() ? builtDifferences(lua.folder().get()) : lua.differences();
    if (!differences.isEmpty()) {
      String others =
          differences.size() > 1
              ? ", with " + Numbers.count(differences.size() - 1, "more difference")
              : "";
      object(
          "The installed mod is out of date: " + differences.getFirst() + others + INSTALL,
          isUnseen);
    }
  }

  /**
   * @param isChosen whether the user named the level, and so may mean another mod's mission
   */
  void requirePlayed(Simulation game, boolean isChosen) {
    if (!(lua.folder().orElse(null) instanceof Path mod)) {
      return;
    }
    if (game.scripting().mods().find(mod.getFileName().toString()).isEmpty()) {
      object("The game has not loaded the project's mod. \"dawnsmith clashes\" says why", isUnseen);
    } else if (game.mission().controller().orElse(null) instanceof Path played
        && !played.startsWith(mod)
        && lua.controllers().stream().anyMatch(own -> !isChosen || played.endsWith(own))) {
      object(
          "The game runs "
              + played
              + ", and not the project's script. Choose the mission with --mission, or see"
              + " \"dawnsmith clashes\"",
          isAuto);
    }
  }

  private List<String> builtDifferences(Path mod) {
    try {
      return InstallComparison.differences(run.state(), mod, run.monitor());
    } catch (Refusal doesNotBuild) {
      if (isUnseen) {
        throw doesNotBuild;
      }
      run.warn(
          "The installed mod is out of date, and the project does not build: "
              + doesNotBuild.getMessage());
      return List.of();
    }
  }

  private void object(String message, boolean isFatal) {
    if (isFatal) {
      throw new Refusal(message);
    }
    run.warn(message);
  }
}
