package org.dawnsmith.cli.internal.commands;

import java.nio.file.Path;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.Invocation;
import org.dawnsmith.cli.internal.Json;
import org.dawnsmith.dropins.internal.PluginFolder;
import org.dawnsmith.dropins.internal.PluginJar;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Install or remove a plugin. A plugin is a program: install only one that you trust.",
    synopsisSubcommandLabel = "ACTION",
    commandListHeading = "Actions:%n",
    subcommands = {PluginCommand.Install.class, PluginCommand.Remove.class})
public final class PluginCommand extends BuiltInCommand {
  @Override
  protected void execute(Invocation run) {
    throw run.usage("Name an action: install or remove");
  }

  @Command(
      name = "install",
      description = "Copy a plugin into your dropins folder, in place of any other version of it.")
  static final class Install extends BuiltInCommand {
    @Parameters(paramLabel = "JAR", description = "The plugin.")
    Path jar = Path.of("");

    @Override
    protected void execute(Invocation run) {
      PluginJar plugin = PluginFolder.ofUser().install(jar);
      run.print(
          Json.object("id", plugin.id(), "version", plugin.version(), "file", plugin.file()),
          "Installed " + plugin.id() + " " + plugin.version() + " as " + plugin.file());
    }
  }

  @Command(
      name = "remove",
      description =
          "Delete a plugin from your dropins folder. Projects keep their edits of its layouts.")
  static final class Remove extends BuiltInCommand {
    @Parameters(
        paramLabel = "ID",
        description = "The plugin's id, as the plugins command lists it.")
    String id = "";

    @Override
    protected void execute(Invocation run) {
      PluginFolder.ofUser().remove(id);
      run.print(Json.object("id", id), "Removed " + id);
    }
  }
}
