package org.dawnsmith.cli.internal.commands;

import java.nio.file.Path;
import java.util.List;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.ProductFolder;
import org.dawnsmith.dropins.internal.PluginFolders;
import org.dawnsmith.dropins.internal.PluginJar;
import org.dawnsmith.dropins.internal.PluginTrial;
import org.dawnsmith.dropins.internal.Scaffold;
import org.dawnsmith.editing.PluginNeeds;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Create, install or remove a plugin, or change which ones a project needs. A plugin is a program: install only one that you trust.",
    synopsisSubcommandLabel = "ACTION",
    commandListHeading = "Actions:%n",
    subcommands = {
      PluginCommand.New.class,
      PluginCommand.Install.class,
      PluginCommand.Remove.class,
      PluginCommand.Need.class,
      PluginCommand.Drop.class,
      PluginCommand.Trial.class
    })
public final class PluginCommand extends BuiltInCommand {
  @Override
  protected void execute(CommandContext run) {
    throw run.usage("Name an action: new, install, remove, need or drop");
  }

  @Command(
      name = "new",
      description =
          "Write a Maven project for a plugin, with a rule and its test, that builds against this Dawnsmith.")
  static final class New extends BuiltInCommand {
    @Parameters(paramLabel = "DIR", description = "An empty or missing folder.")
    Path folder = Path.of("");

    @Option(
        names = "--id",
        paramLabel = "ID",
        description = "Its id and Java package. Default: com.example and the folder's name.")
    @Nullable
    String id;

    @Option(
        names = "--name",
        paramLabel = "NAME",
        description = "What lists call it. Default: the folder's name.")
    @Nullable
    String name;

    @Override
    protected void execute(CommandContext run) {
      var scaffold =
          new Scaffold(
              id instanceof String given ? given : Scaffold.idFor(folder),
              name instanceof String given ? given.strip() : Scaffold.nameFor(folder));
      Path product =
          ProductFolder.find()
              .orElseThrow(
                  () ->
                      new Refusal(
                          "A plugin builds against the packaged product; run the dawnsmith launcher"));
      Path absolute = folder.toAbsolutePath().normalize();
      List<Path> files = scaffold.write(absolute, product);
      run.print(
          JsonOutput.object(
              "id",
              scaffold.id(),
              "name",
              scaffold.name(),
              "folder",
              absolute,
              "files",
              files.stream()),
          List.of(
              "Wrote the plugin "
                  + scaffold.id()
                  + " in "
                  + absolute
                  + ". To build and install it from there:",
              "  mvn verify",
              "  dawnsmith plugin install target/" + scaffold.id() + ".jar"));
    }
  }

  @Command(
      name = "install",
      description =
          "Try a plugin, and if it loads copy it into your dropins folder, in place of any other version of it.")
  static final class Install extends BuiltInCommand {
    @Parameters(paramLabel = "JAR", description = "The plugin.")
    Path jar = Path.of("");

    @Override
    protected void execute(CommandContext run) {
      PluginFolders.Installed installed = PluginFolders.standard().install(jar);
      PluginJar plugin = installed.jar();
      run.print(
          JsonOutput.object(
              "id",
              plugin.id(),
              "version",
              plugin.version(),
              "file",
              plugin.file(),
              "problems",
              installed.mistakes().stream()),
          "Installed " + plugin.id() + " " + plugin.version() + " as " + plugin.file());
      installed.mistakes().forEach(run::warn);
    }
  }

  @Command(
      name = "remove",
      description =
          "Delete a plugin from its dropins folder. Projects that need it keep their edits, and are not built without it.")
  static final class Remove extends BuiltInCommand {
    @Parameters(
        paramLabel = "ID",
        description = "The plugin's id, as the plugins command lists it.")
    String id = "";

    @Override
    protected void execute(CommandContext run) {
      Path file = PluginFolders.standard().remove(id);
      run.print(
          JsonOutput.object("id", id, "file", file), "Removed " + id + " by deleting " + file);
    }
  }

  @Command(
      name = "need",
      description =
          "Record that the project needs a plugin, in the installed version or a newer one. A save does so for each plugin that takes part in it.")
  static final class Need extends BuiltInCommand {
    @Parameters(
        paramLabel = "ID",
        description = "The plugin's id, as the plugins command lists it.")
    String id = "";

    @Override
    protected void execute(CommandContext run) {
      run.perform(PluginNeeds.need(id));
      String version = run.manifest().neededPlugins().get(id);
      run.print(
          JsonOutput.object("id", id, "version", version),
          "The project needs " + id + " " + version + " or newer");
    }
  }

  @Command(
      name = "drop",
      description =
          "Let the project be built without a plugin that it needs. The mod then lacks what the plugin's rules did.")
  static final class Drop extends BuiltInCommand {
    @Parameters(paramLabel = "ID", description = "The plugin's id, as the status command lists it.")
    String id = "";

    @Override
    protected void execute(CommandContext run) {
      run.perform(PluginNeeds.drop(id));
      run.print(JsonOutput.object("id", id), "The project no longer needs " + id);
    }
  }

  /** What an install runs in another process, which has loaded the jar. */
  @Command(name = PluginTrial.ACTION, hidden = true)
  static final class Trial extends BuiltInCommand {
    @Parameters(paramLabel = "ID")
    String id = "";

    @Override
    protected void execute(CommandContext run) {
      PluginTrial.report(id).forEach(run::print);
    }
  }
}
