package org.dawnsmith.cli.internal.commands;

import com.google.gson.JsonElement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.AlignedColumns;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.compiler.InstalledRule;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.dropins.internal.Dropins;
import org.dawnsmith.dropins.internal.Plugin;
import org.dawnsmith.dropins.internal.PluginJar;
import org.dawnsmith.editing.PluginNeed;
import org.dawnsmith.editing.PluginNeeds;
import org.dawnsmith.model.EditKind;
import picocli.CommandLine.Command;

@Command(
    description =
        "List the installed plugins, those that the project needs, and every layout, edit kind and rule with its bundle. Rules are in the order that they run.")
public final class PluginsCommand extends BuiltInCommand {
  @Override
  protected void execute(CommandContext run) {
    Registry registry = Registry.installed();
    List<Plugin> plugins = Dropins.plugins();
    Map<Boolean, List<Plugin>> byLoaded =
        plugins.stream()
            .collect(Collectors.partitioningBy(plugin -> plugin.state() == Plugin.State.LOADED));
    List<PluginJar> loaded = byLoaded.get(true).stream().map(Plugin::jar).toList();
    List<Plugin> failed = byLoaded.get(false);
    var problems = new ArrayList<Problem>(Registry.declarationProblems());
    plugins.forEach(plugin -> problems.addAll(Dropins.audit(plugin)));
    List<PluginNeed> needs = needsOfProject(run);

    var table = new AlignedColumns();
    loaded.forEach(jar -> table.add("plugin", jar.id(), jar.version(), jar.name()));
    failed.forEach(
        plugin -> table.add("plugin", plugin.jar().id(), plugin.jar().version(), "not loaded"));
    needs.forEach(need -> table.add("needed", need.id(), need.version(), need.status()));
    registry.layouts().forEach(layout -> table.add("layout", layout.id(), layout.bundle()));
    EditKind.installed().forEach(kind -> table.add("kind", kind.id(), kind.bundle()));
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
            "needed", needs.stream().map(PluginsCommand::json),
            "kinds",
                EditKind.installed().stream()
                    .map(kind -> JsonOutput.object("id", kind.id(), "bundle", kind.bundle())),
            "layouts",
                registry.layouts().stream()
                    .map(layout -> JsonOutput.object("id", layout.id(), "bundle", layout.bundle())),
            "rules", registry.rules().stream().map(PluginsCommand::json),
            "problems", problems.stream().map(Problem::message)),
        table.lines());
    problems.forEach(problem -> run.warn(problem.message()));
  }

  /** The list must work where a project does not open, as a plugin may be the cause. */
  private static List<PluginNeed> needsOfProject(CommandContext run) {
    try {
      return run.hasProject() ? new PluginNeeds(run.state()).recorded() : List.of();
    } catch (Refusal e) {
      run.warn("the project's needs are not listed: " + e.getMessage());
      return List.of();
    }
  }

  static JsonElement json(PluginNeed need) {
    return JsonOutput.object(
        "id",
        need.id(),
        "version",
        need.version(),
        "installed",
        need.installed(),
        "met",
        need.isMet());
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
