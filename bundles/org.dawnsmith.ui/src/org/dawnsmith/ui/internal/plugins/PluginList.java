package org.dawnsmith.ui.internal.plugins;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.dropins.internal.Dropins;
import org.dawnsmith.dropins.internal.Plugin;
import org.dawnsmith.dropins.internal.PluginJar;

/**
 * The plugins, in the words that the dialog shows.
 *
 * @param problems what is left out of the plugins that did load
 */
record PluginList(List<Item> items, List<String> problems) {
  /** One row of the table, and what is said below the table while it is selected. */
  record Item(Plugin plugin, String details) {
    String status() {
      return switch (plugin.state()) {
        case LOADED -> "Loaded";
        case FAILED -> "Not loaded";
        case NEW -> "Loads after a restart";
        case REMOVED -> "Unloads after a restart";
      };
    }
  }

  /**
   * Reads every jar, so it is not for the UI thread.
   *
   * @param mistakesOfNewJars what their installs found, as these jars are not loaded yet
   */
  static PluginList read(Map<PluginJar, List<String>> mistakesOfNewJars) {
    var items = new ArrayList<Item>();
    var problems = new ArrayList<String>();
    Registry.declarationProblems().forEach(problem -> problems.add(problem.message()));
    for (Plugin plugin : Dropins.plugins()) {
      items.add(new Item(plugin, detailsOf(plugin)));
      Dropins.audit(plugin).forEach(problem -> problems.add(problem.message()));
      problems.addAll(mistakesOfNewJars.getOrDefault(plugin.jar(), List.of()));
    }
    return new PluginList(items, problems);
  }

  boolean needsRestart() {
    return items.stream().anyMatch(item -> item.plugin.needsRestart());
  }

  /** Why plugins, or parts of them, do not work. */
  List<String> failures() {
    return Stream.concat(
            items.stream().map(item -> item.plugin.cause()).filter(cause -> !cause.isEmpty()),
            problems.stream())
        .toList();
  }

  private static String detailsOf(Plugin plugin) {
    if (plugin.state() == Plugin.State.REMOVED) {
      return "Its file is deleted. Projects that need it keep their edits, and are not built without it.";
    }
    return (plugin.state() == Plugin.State.FAILED ? plugin.cause() : addedBy(plugin.jar()))
        + "\n\nFile: "
        + plugin.jar().file();
  }

  private static String addedBy(PluginJar jar) {
    try {
      List<String> added = jar.contributions();
      return added.isEmpty()
          ? "It declares no extensions."
          : "It adds:\n    " + String.join("\n    ", added);
    } catch (Refusal e) {
      return e.problem().message();
    }
  }
}
