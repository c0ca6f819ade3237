package org.dawnsmith.cli.internal.commands;

import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.packages.Tag;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Place a static mesh in the world, or a model that a plugin's edit kind takes, and print the new KEY.")
public final class PlaceCommand extends BuiltInCommand {
  @Parameters(
      paramLabel = "MESH",
      description = "The TAG of a static mesh of the game or the project.")
  Tag mesh = Tag.NONE;

  @Option(
      names = "--in",
      required = true,
      paramLabel = "CONTAINER",
      description =
          "The TAG of the container that loads it, or of the tag that takes a plugin's objects. \"objects --json\" gives each static's mesh and container.")
  Tag container = Tag.NONE;

  @Mixin ValueOptions options = new ValueOptions();

  @Mixin CollisionOption collision = new CollisionOption();

  @Override
  protected void execute(CommandContext run) {
    CopyCommand.add(
        run, collision, made -> Additions.place(mesh, container, options.values(run), made));
  }
}
