package org.dawnsmith.cli.internal.commands;

import com.google.gson.JsonArray;
import java.util.stream.Collectors;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.AlignedColumns;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.internal.world.maps.Worlds;
import picocli.CommandLine.Command;

@Command(description = "List the maps and missions of the game.")
public final class MapsCommand extends BuiltInCommand {
  @Override
  protected void execute(CommandContext run) {
    Worlds worlds = Worlds.discover(run.edited(), run.monitor());
    run.reportGaps(worlds.problems());
    var json = new JsonArray();
    var table = new AlignedColumns();
    for (Worlds.MapInfo map : worlds.maps()) {
      json.add(
          JsonOutput.object(
              "tag", map.tag(), "kind", "map", "name", map.label(), "bubbles", map.bubbleCount()));
      table.add(map.tag(), "map", map.label(), Numbers.count(map.bubbleCount(), "bubble"));
    }
    for (Worlds.MissionInfo mission : worlds.missions()) {
      json.add(
          JsonOutput.object(
              "tag",
              mission.tag(),
              "kind",
              "mission",
              "name",
              mission.label(),
              "maps",
              mission.maps()));
      String maps = mission.maps().stream().map(Tag::toString).collect(Collectors.joining(" or "));
      table.add(
          mission.tag(), "mission", mission.label(), maps.isEmpty() ? "fits no map" : "on " + maps);
    }
    run.print(json, table.lines());
  }
}
