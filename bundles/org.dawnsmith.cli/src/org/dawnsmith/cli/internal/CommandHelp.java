package org.dawnsmith.cli.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.dawnsmith.core.internal.Contribution;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.UsageMessageSpec;

/** Lays the help out by what the commands declare: their groups and examples. */
final class CommandHelp {
  /** The groups of the manual, in its order. Any other comes after them. */
  private static final List<String> GROUPS =
      List.of(
          "Starting",
          "Looking",
          "Editing",
          "Shipping",
          "Working as a team",
          "A running game",
          "Plugins");

  private CommandHelp() {}

  static void addTo(CommandLine parser, List<Contribution> commands) {
    // The parser has done its work, so this only has the help write "--seed N".
    parser.setSeparator(" ");
    var groups = new LinkedHashMap<String, Map<String, Help>>();
    GROUPS.forEach(group -> groups.put(group, new LinkedHashMap<>()));
    for (Contribution command : commands) {
      if (parser.getSubcommands().get(command.id()) instanceof CommandLine subcommand) {
        addExamples(subcommand.getCommandSpec().usageMessage(), command);
        groups
            .computeIfAbsent(
                command.attribute("group").orElse("Other commands"), first -> new LinkedHashMap<>())
            .put(command.id(), subcommand.getHelp());
      }
    }
    var text = new StringBuilder();
    groups.forEach(
        (group, members) -> {
          if (!members.isEmpty()) {
            text.append(System.lineSeparator()).append(group).append(':');
            text.append(System.lineSeparator()).append(parser.getHelp().commandList(members));
          }
        });
    parser.getHelpSectionMap().put(UsageMessageSpec.SECTION_KEY_COMMAND_LIST_HEADING, help -> "");
    parser
        .getHelpSectionMap()
        .put(UsageMessageSpec.SECTION_KEY_COMMAND_LIST, help -> text.toString());
  }

  private static void addExamples(UsageMessageSpec usage, Contribution command) {
    List<Contribution> examples = command.children("example");
    if (examples.isEmpty()) {
      return;
    }
    var lines = new ArrayList<>(List.of(usage.footer()));
    lines.addAll(List.of("", "Examples:"));
    examples.forEach(example -> lines.add("  " + example.required("line").replace("%", "%%")));
    usage.footer(lines.toArray(String[]::new));
  }
}
