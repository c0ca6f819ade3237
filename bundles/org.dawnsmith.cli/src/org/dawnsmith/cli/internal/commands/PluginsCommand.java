package org.dawnsmith.cli.internal.commands;

import com.google.gson.JsonElement;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.dawnsmith.cli.internal.AlignedColumns;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.Invocation;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.compiler.InstalledRule;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.core.Problem;
import org.dawnsmith.dropins.internal.Dropins;
import org.dawnsmith.dropins.internal.Plugin;
import org.dawnsmith.dropins.internal.PluginJar;
import picocli.CommandLine.Command;

@Command(
    description =
        "List the installed plugins, and every layout and rule with its bundle. Rules are in the order that they run.")
public final class PluginsCommand extends BuiltInCommand {
  @Override
  protected void execute(Invocation run) {
    Registry registry = Registry.installed();
    Map<Boolean, List<Plugin>> byLoaded =
        Dropins.plugins().stream()
            .collect(Collectors.partitioningBy(plugin -> plugin.state() == Plugin.State.LOADED));
    List<PluginJar> loaded = byLoaded.get(true).stream().map(Plugin::jar).toList();
    List<Plugin> failed = byLoaded.get(false);
    List<String> problems = Registry.declarationProblems().stream().map(Problem::message).toList();

    var table = new AlignedColumns();
    loaded.forEach(jar -> table.add("plugin", jar.id(), jar.version(), jar.name()));
    failed.forEach(
        plugin -> table.add("plugin", plugin.jar().id(), plugin.jar().version(), "not loaded"));
    registry.layouts().forEach(layout -> table.add("layout", layout.id(), layout.bundle()));
    registry
        .rules()
        .forEach(
            rule ->
                table.add(
                    "rule", rule.id(), rule.bundle(), rule.isBuildOnly() ? "builds only" : ""));
    run.print(
        JsonOutput.object(
            "plugins", loaded.stream().map(PluginsCommand::json),
            "notLoaded",
                failed.stream()
                    .map(
                        plugin ->
                            JsonOutput.object(
                                "file", plugin.jar().file(), "cause", plugin.cause())),
            "layouts",
                registry.layouts().stream()
                    .map(layout -> JsonOutput.object("id", layout.id(), "bundle", layout.bundle())),
            "rules", registry.rules().stream().map(PluginsCommand::json),
            "problems", problems.stream()),
        table.lines());
    problems.forEach(run::warn);
  }

  private static JsonElement json(PluginJar jar) {
    return JsonOutput.object(
        "id",
        jar.id(),
        "version",
        jar.version(),
        "name",
        jar.name(),
        "file",
        jar.file(),
        "adds",
        jar.contributions().stream());
  }

  private static JsonElement json(InstalledRule rule) {
    return JsonOutput.object(
        "id", rule.id(), "bundle", rule.bundle(), "buildOnly", rule.isBuildOnly());
  }
}
