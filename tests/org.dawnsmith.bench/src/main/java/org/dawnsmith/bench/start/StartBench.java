package org.dawnsmith.bench.start;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.dawnsmith.bench.Amount;
import org.dawnsmith.bench.Benchmark;
import org.dawnsmith.bench.Goal;
import org.dawnsmith.bench.Ratio;
import org.dawnsmith.bench.Timing;
import org.dawnsmith.bench.Worlds;

/**
 * Commands on the sample as whole processes with warm caches: each beside {@code status}, and with
 * the example plugin installed beside itself without.
 */
public final class StartBench implements Benchmark {
  private static final String MANIFEST = "sunrise.project.json";
  private static final Goal SHORT = Goal.within(1.5);
  private static final Goal WITH_GAME = Goal.within(3);

  /**
   * @param prints a part of its output
   */
  private record Command(String line, String prints, Goal goal) {}

  private static final List<Command> COMMANDS =
      List.of(
          new Command("status", "edit ", Goal.none()),
          new Command("describe", "StaticInstance", SHORT),
          new Command("--version", "Dawnsmith ", SHORT),
          new Command("--json status", "\"edits\"", SHORT),
          new Command("merge base ours theirs", "", SHORT),
          new Command("objects", "StaticInstance", WITH_GAME),
          new Command("check", "No problems.", WITH_GAME),
          new Command("build", "Built ", WITH_GAME));

  @Override
  public String name() {
    return "start";
  }

  @Override
  public List<Ratio> run(Worlds worlds) throws Exception {
    var plain = new User(worlds.scratch());
    var withPlugin = new User(worlds.scratch());
    ExamplePlugin.write(withPlugin.dropins(), worlds);
    if (!withPlugin
        .run(worlds.product().resolve("dawnsmith"), "plugins")
        .contains("com.example.Route")) {
      throw new IllegalStateException("The example plugin is not loaded");
    }
    var rounds = new ArrayList<Timing.Round>();
    for (Command command : COMMANDS) {
      rounds.add(round(command, plain, worlds));
      rounds.add(round(command, withPlugin, worlds));
    }
    var withServices = new User(worlds.scratch());
    ExamplePlugin.writeWithComponent(withServices.dropins(), worlds);
    rounds.add(round(COMMANDS.getFirst(), withServices, worlds));
    List<Amount> times = Timing.medians(2, 5, rounds.toArray(Timing.Round[]::new));
    var ratios = new ArrayList<Ratio>();
    for (int index = 1; index < COMMANDS.size(); index++) {
      Command command = COMMANDS.get(index);
      ratios.add(
          new Ratio(
              command.line() + " / status",
              times.get(2 * index),
              times.getFirst(),
              command.goal()));
    }
    for (int index = 0; index < COMMANDS.size(); index++) {
      ratios.add(
          new Ratio(
              COMMANDS.get(index).line() + ", with a plugin / without",
              times.get(2 * index + 1),
              times.get(2 * index),
              Goal.within(2)));
    }
    ratios.add(
        new Ratio(
            "status, with a plugin that has declarative services / without",
            times.getLast(),
            times.getFirst(),
            Goal.within(2)));
    return ratios;
  }

  private static Timing.Round round(Command command, User user, Worlds worlds) throws IOException {
    Path project = worlds.project(Worlds.Size.SMALL);
    Object[] line =
        Stream.of(
                List.of(worlds.product().resolve("dawnsmith")),
                List.of(command.line().split(" ")),
                command.line().equals("--version")
                    ? List.of()
                    : List.of("--project", project, "--game", worlds.game(Worlds.Size.SMALL)))
            .flatMap(List::stream)
            .toArray();
    return () -> {
      String manifest = Files.readString(project.resolve(MANIFEST));
      Path ours = user.home().resolve("ours");
      Files.copy(
          project.resolve(MANIFEST),
          user.home().resolve("base"),
          StandardCopyOption.REPLACE_EXISTING);
      Files.writeString(ours, manifest.replace("Lamp oil", "Our oil"));
      Files.writeString(
          user.home().resolve("theirs"), manifest.replace("Market area", "Their area"));
      var out = new StringBuilder();
      Amount time = Timing.once(() -> out.append(user.run(line)));
      String merged = Files.readString(ours);
      if (!out.toString().contains(command.prints())
          || command.line().startsWith("merge")
              && !(merged.contains("Our oil") && merged.contains("Their area"))) {
        throw new IllegalStateException(command.line() + " has a wrong result: " + out);
      }
      return time;
    };
  }
}
