package org.dawnsmith.cli.internal.commands;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.live.internal.link.Transports;
import picocli.CommandLine.Command;

@Command(
    name = "transports",
    description = "List the ways to reach a running game, the default first.")
final class LiveTransportsCommand extends BuiltInCommand {
  @Override
  protected void execute(CommandContext run) {
    List<String> reloaders = Transports.reloaders().stream().map(Contribution::id).toList();
    var json = new ArrayList<JsonObject>();
    var lines = new ArrayList<String>();
    for (Contribution transport : Transports.all()) {
      String label = transport.attribute("label").orElse("");
      boolean reloads = reloaders.contains(transport.id());
      json.add(JsonOutput.object("id", transport.id(), "label", label, "reloads", reloads));
      lines.add(transport.id() + "  " + label + (reloads ? "; reloads scripts" : ""));
    }
    run.print(JsonOutput.object("transports", json), lines);
  }
}
