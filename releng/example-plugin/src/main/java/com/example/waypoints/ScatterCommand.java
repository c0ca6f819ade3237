package com.example.waypoints;

import com.google.gson.JsonArray;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.Subcommand;
import org.dawnsmith.model.RowKey;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code dawnsmith example-scatter KEY... [--copies N] [--radius METRES]} */
@Command(
    description = "Copy objects to random places around them, as one step, and print the new KEYs.")
public final class ScatterCommand implements Subcommand {
  private static final int MOST_COPIES = 1000;

  @Parameters(paramLabel = "KEY", arity = "1..*")
  List<RowKey> sources = new ArrayList<>();

  @Option(names = "--copies", paramLabel = "N", description = "Of each object. Default: 5.")
  int copies = 5;

  @Option(names = "--radius", paramLabel = "METRES", description = "Default: 4.")
  float radius = 4;

  @Override
  public boolean run(CommandContext context) {
    if (copies < 1 || copies > MOST_COPIES || !(radius > 0)) {
      throw context.usage("--copies takes 1 to " + MOST_COPIES + ", and --radius more than 0");
    }
    var made = new ArrayList<String>();
    context.perform(
        new Scatter(copies, radius).around(sources, new Random(), key -> made.add(key.toString())));
    var json = new JsonArray();
    made.forEach(json::add);
    context.print(json, made);
    return true;
  }
}
