package org.dawnsmith.cli.internal.commands;

import java.nio.file.Path;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.AlignedColumns;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.sample.internal.Sample;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Write the sample game and a project for it, as DIR/game and DIR/project.")
public final class SampleCommand extends BuiltInCommand {
  /** The sizes of world that can be generated. */
  enum Size {
    small,
    large
  }

  @Parameters(paramLabel = "DIR", description = "An empty or missing folder.")
  Path folder = Path.of("");

  @Option(
      names = "--size",
      paramLabel = "SIZE",
      description = "The size of the world: ${COMPLETION-CANDIDATES}.")
  Size size = Size.small;

  @Override
  protected void execute(CommandContext run) {
    Sample sample =
        switch (size) {
          case small -> Sample.write(folder, run.monitor());
          case large -> Sample.writeLarge(folder, 1, run.monitor());
        };
    run.remember(sample.project(), sample.game());
    run.print(
        JsonOutput.object(
            "game",
            sample.game(),
            "project",
            sample.project(),
            "map",
            sample.map(),
            "mission",
            sample.mission()),
        new AlignedColumns()
            .add("Game", sample.game())
            .add("Project", sample.project())
            .add("Map", sample.map())
            .add("Mission", sample.mission())
            .lines());
  }
}
