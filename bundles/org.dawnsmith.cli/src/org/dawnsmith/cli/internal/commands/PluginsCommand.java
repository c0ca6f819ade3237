package org.dawnsmith.cli.internal.commands;

import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.Invocation;
import org.dawnsmith.cli.internal.Json;
import org.dawnsmith.cli.internal.Table;
import org.dawnsmith.compiler.internal.Registry;
import org.dawnsmith.dropins.internal.Dropins;
import picocli.CommandLine.Command;

@Command(
    description =
        "List the installed plugins, and every layout and rule with its bundle. Rules are in the order that they run.")
public final class PluginsCommand extends BuiltInCommand {
  @Override
  protected void execute(Invocation run) {
    Registry registry = Registry.installed();
    var table = new Table();
    Dropins.loaded()
        .forEach(plugin -> table.add("plugin", plugin.getSymbolicName(), plugin.getVersion()));
    registry.layouts().forEach(layout -> table.add("layout", layout.id(), layout.bundle()));
    registry
        .rules()
        .forEach(
            rule ->
                table.add(
                    "rule", rule.id(), rule.bundle(), rule.isBuildOnly() ? "builds only" : ""));
    run.print(
        Json.object(
            "plugins",
                Dropins.loaded().stream()
                    .map(
                        plugin ->
                            Json.object(
                                "id", plugin.getSymbolicName(), "version", plugin.getVersion())),
            "layouts",
                registry.layouts().stream()
                    .map(layout -> Json.object("id", layout.id(), "bundle", layout.bundle())),
            "rules",
                registry.rules().stream()
                    .map(
                        rule ->
                            Json.object(
                                "id",
                                rule.id(),
                                "bundle",
                                rule.bundle(),
                                "buildOnly",
                                rule.isBuildOnly()))),
        table.lines());
  }
}
