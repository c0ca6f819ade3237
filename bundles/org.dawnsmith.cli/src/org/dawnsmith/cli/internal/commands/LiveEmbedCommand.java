package org.dawnsmith.cli.internal.commands;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.live.socket.internal.Embedding;
import org.dawnsmith.live.socket.internal.LinkSettings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "embed",
    description =
        "Write the game's half of the socket link into a Java game's sources, with the project's values.")
final class LiveEmbedCommand extends BuiltInCommand {
  @Parameters(paramLabel = "DIR", description = "The game's source folder, such as src/main/java.")
  Path sources = Path.of("");

  @Mixin PortOption port = new PortOption();

  @Override
  protected void execute(CommandContext run) {
    LinkSettings settings = port.settings(run);
    Path folder = sources.toAbsolutePath().normalize();
    List<Path> files = Embedding.write(run.state(), folder, settings.port());
    // The port too, or the next rewrite would take the game to another one.
    new LinkSettings(settings.port(), Optional.of(folder), settings.restartsOnRefusal())
        .save(run.state().folder());
    run.print(
        JsonOutput.object("port", settings.port(), "files", files),
        "Wrote "
            + Numbers.count(files.size(), "file")
            + " to "
            + files.getFirst().getParent()
            + ", for port "
            + settings.port());
  }
}
