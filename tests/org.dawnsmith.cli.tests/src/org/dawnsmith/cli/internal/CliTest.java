package org.dawnsmith.cli.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.Subcommand;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.ClassPathRegistry;
import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.core.internal.Extensions;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.games.KnownGames;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

class CliTest {
  @TempDir Path temp;
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  /** Contributed by a test below, and written against the API alone. */
  @Command(description = "Raises the light.")
  public static final class Raise implements Subcommand {
    @Option(names = "--to")
    float height;

    @Override
    public boolean run(CommandContext context) {
      RowKey light = RowKey.parse("810B8013/Light/200").orElseThrow();
      context.setValues(Map.of(light, Values.NONE.withPosition(new Vec3(0, 0, height))));
      context.out().print(context.edited().read(light.source()).f32(0x218));
      return true;
    }
  }

  @Test
  void everyCommandHasHelpAndIsInTheManual() {
    String manual =
        Folders.text(Path.of(System.getProperty("dawnsmith.root"), "docs/command-line.md"));
    String overview = new Shell(temp).run("--help").out();
    for (Contribution command : Extensions.of("org.dawnsmith.cli.commands")) {
      Shell.Result help = new Shell(temp).run("help", command.id());
      assertTrue(
          help.out().startsWith("Usage: dawnsmith " + command.id())
              && help.out().contains("--json")
              && help.out().contains("--game DIR"),
          help::toString);
      assertTrue(overview.contains("\n  " + command.id() + " "), command::toString);
      assertTrue(
          Pattern.compile("`" + command.id() + "[ `]").matcher(manual).find(),
          () -> "docs/command-line.md lacks " + command.id());
    }
  }

  @Test
  void anOutsideCommandGetsTheCommonOptionsAndABrokenOneHarmsNoOther() {
    String xml =
        "<plugin><extension point='org.dawnsmith.cli.commands'><command id='example-raise' class='%s'/><command id='example-gone' class='no.Such'/></extension></plugin>";
    var cli =
        new Cli(
            terminal(),
            new ClassPathRegistry()
                .add("com.example", xml.formatted(Raise.class.getName()))
                .registry());
    String project = Harbor.copy("rows", temp).toString();

    assertEquals(
        0,
        cli.run(
            new ConsoleProgress(terminal()),
            "example-raise",
            "--to",
            "7.5",
            "--project",
            project,
            "--game",
            Harbor.FOLDER.resolve("game").toString()));
    assertEquals("7.5", out.toString());
    assertEquals(0, cli.run(new ConsoleProgress(terminal()), "--help"));
    assertTrue(err.toString().contains("example-gone of com.example"));
  }

  @Test
  void aValueMayFollowAnEqualsSign() {
    String project = "--project=" + Harbor.copy("rows", temp);
    String game = "--game=" + Harbor.FOLDER.resolve("game");
    var shell = new Shell(temp);

    assertEquals(0, shell.run("mod", "--id=a.b", "--name=One = two", project, game).code());
    assertTrue(shell.run("mod", project, game).out().contains("One = two"));
    Shell.Result dash =
        shell.run(
            "snapshot", "--map=" + Harbor.MAP, "--frame=-", temp.resolve("a.png"), project, game);
    assertTrue(dash.code() == 2 && dash.err().contains("a word of its own"), dash::toString);
  }

  @Test
  void anEmptyPathAndTextThatJavaCouldNotDecodeAreWrongUsage() {
    String project = "--project=" + Harbor.copy("rows", temp);

    Shell.Result empty = new Shell(temp).run("status", "--project", "");
    Shell.Result garbled =
        new Shell(temp).run("name", "810B8006/Placement/30", "Caf\uFFFD", project);

    assertTrue(empty.code() == 2 && empty.err().contains("is not a path"), empty::toString);
    assertTrue(garbled.code() == 2 && garbled.err().contains("encoding"), garbled::toString);
  }

  @Test
  void progressShowsOnlyOnceWorkIsSlowAndThenSeldom() {
    var now = new AtomicLong();
    var progress = new ConsoleProgress(terminal(), now::get);
    progress.beginTask("Building", 10);
    for (int second = 1; second <= 8; second++) {
      now.set(TimeUnit.SECONDS.toNanos(second));
      progress.worked(1);
    }

    assertEquals(List.of("20% Building", "70% Building"), err.toString().lines().toList());
  }

  private Terminal terminal() {
    return new Terminal(
        new PrintWriter(out),
        new PrintWriter(err),
        false,
        Map.of(),
        new KnownGames(temp.resolve("games.properties")));
  }
}
