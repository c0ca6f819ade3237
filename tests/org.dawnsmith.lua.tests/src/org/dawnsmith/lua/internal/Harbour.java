package org.dawnsmith.lua.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.lua.internal.checks.Diagnostic;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.SettingType;
import org.dawnsmith.packages.GameFiles;

/** A project and a game whose SDK is written out here, apart from any generator. */
public final class Harbour {
  public static final String CONTROLLER = "scripts/quay/quay.lua";
  public static final String PRELUDE =
      """
      local missions = require("missions")
      local mission = require(missions.QUAY)
      local Slot = mission.Slot
      """;

  public final Path project;
  public final Path sunrise;
  public final Scripts scripts;

  public Harbour(Path folder) {
    project = folder.resolve("project");
    GameFiles game = GameFiles.in(folder.resolve("game"));
    sunrise = game.sunrise();
    ModDetails mod =
        ModDetails.of("test.quay", "1.0.0", "Quay")
            .withSettings(List.of(new ModDetails.Setting("waves", SettingType.INT, "3", null)));
    scripts = new Scripts(project, Optional.of(game), Optional.of(mod), new Sources());
    install("sdk/lua/missions.lua", "return { QUAY = 'missions.quay_80a00010' }");
    install("sdk/lua/activities.lua", "return { QUAY = 'activities.quay_0badf00d' }");
    install(
        "sdk/lua/activities/quay_0badf00d.lua",
        """
        local activity = { name = "Quay", display_name = "The Quay", scenario_tag = 0x80A00010, mission = require("missions.quay_80a00010") }
        return activity
        """);
    install(
        "sdk/lua/missions/quay_80a00010.lua",
        """
        local mission = {
          name = "quay", id = "scenario/80a00010", tag = 0x80A00010,
          states = { STATE_A = { id = "state/1", region_index = 8 } },
          slots = { PT_GATE = { id = "slot/80a00020/000000/0001/001f", name = "pt_gate", index = 1, type = 31 } },
          squads = { SQ_GUARD = { id = "squad/1", anchors = { { x = 1.5, y = -2, z = 3, point = 0 } } } },
        }
        mission.State = { STATE_A = 8 }
        mission.Slot = {
          PT_GATE = "slot/80a00020/000000/0001/001f",
          D_DOOR = "slot/80a00020/000000/0002/0017",
          O_CRATE = "slot/80a00020/000000/0003/0004",
          SQ_GUARD_BOSS = "slot/80a00020/000000/0004/0002",
          SEQ_BELL = "slot/80a00020/000000/0005/0005",
          PATH_FAR = "slot/80a00021/000001/0000/003a",
        }
        mission.Squad = { SQ_GUARD = "squad/1" }
        mission.Auth = { door = { D_DOOR = mission.Slot.D_DOOR } }
        return mission
        """);
  }

  /** The text of a controller whose {@code on_start} has that body. */
  public static String starting(String body) {
    return PRELUDE + "return { on_start = function(context, state)\n" + body + "\nend }";
  }

  public Path install(String path, String text) {
    return write(sunrise.resolve(path), text);
  }

  public Path write(String path, String text) {
    return write(project.resolve(path), text);
  }

  /**
   * Writes the files of a resource. Each starts with "=== PATH", below game/ if it is installed.
   */
  public void unpack(String resource) {
    try (InputStream in = Harbour.class.getResourceAsStream("checks/" + resource)) {
      String[] files = new String(in.readAllBytes(), StandardCharsets.UTF_8).split("(?m)^=== ");
      for (String file : List.of(files).subList(1, files.length)) {
        String[] parts = file.split("\\R", 2);
        write(
            parts[0].startsWith("game/")
                ? sunrise.resolve(parts[0].substring("game/".length()))
                : project.resolve(parts[0]),
            parts[1]);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Script analyse(String text) {
    return scripts.analyse(project.resolve(CONTROLLER), text);
  }

  public List<String> messages(String text) {
    return analyse(text).diagnostics().stream().map(Diagnostic::message).toList();
  }

  private static Path write(Path file, String text) {
    SafeFiles.LOCAL.replace(file, text.getBytes(StandardCharsets.UTF_8));
    return file;
  }
}
