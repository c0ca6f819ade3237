package org.dawnsmith.cli.internal.commands;

import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.NearestStatics;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Tag;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Place a static mesh, an entity or a plugin's model in the world, and print the new KEY.")
public final class PlaceCommand extends BuiltInCommand {
  @Parameters(
      paramLabel = "TAG",
      description = "A static mesh or an entity, of the game or the project; its tag, or its name.")
  String model = "";

  @Option(
      names = "--in",
      paramLabel = "CONTAINER",
      description =
          "The TAG of the container that loads it, or of the tag that takes a plugin's objects. Default: the container of the nearest static.")
  @Nullable
  Tag container;

  @Option(
      names = "--map",
      paramLabel = "TAG",
      description = "The map to look for the nearest static in. Default: all of them.")
  @Nullable
  Tag map;

  @Mixin ValueOptions options = new ValueOptions();

  @Mixin CollisionOption collision = new CollisionOption();

  @Override
  protected void execute(CommandContext run) {
    Values values = options.values(run);
    if (container != null && map != null) {
      throw run.usage("Give --in or --map, not both");
    }
    Tag mesh = AssetsCommand.tagOf(run, model);
    Tag holder = container instanceof Tag given ? given : nearest(run, values);
    CopyCommand.add(run, collision, made -> Additions.place(mesh, holder, values, made));
  }

  private Tag nearest(CommandContext run, Values values) {
    if (!(values.position() instanceof Vec3 position)) {
      throw run.usage("Give --position, or a container with --in");
    }
    NearestStatics.Choice choice = new NearestStatics(run.state(), map, run.monitor()).at(position);
    if (choice.hasRival()) {
      run.warn(choice.caveat() + "; --map chooses another");
    }
    return choice.container();
  }
}
