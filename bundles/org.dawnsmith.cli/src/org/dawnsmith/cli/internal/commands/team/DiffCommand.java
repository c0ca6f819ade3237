package org.dawnsmith.cli.internal.commands.team;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.team.internal.diff.InstalledValues;
import org.dawnsmith.team.internal.diff.ItemChange;
import org.dawnsmith.team.internal.diff.Markdown;
import org.dawnsmith.team.internal.git.Comparison;
import org.dawnsmith.team.internal.git.GitProject;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Say what changed between two Git revisions, by object. It needs no game.")
public final class DiffCommand extends BuiltInCommand {
  @Parameters(
      arity = "0..2",
      paramLabel = "REV",
      description =
          "As for git diff: none for what is uncommitted, one against the files as they are, two, or A...B.")
  List<String> revisions = new ArrayList<>();

  @Option(names = "--markdown", description = "As a table, for a pull request or a CI summary.")
  boolean markdown;

  @Override
  protected void execute(CommandContext run) {
    List<ItemChange> differences;
    try (GitProject git = GitProject.open(run.projectFolder(), run.monitor())) {
      differences =
          Comparison.of(git, revisions)
              .differences(new InstalledValues(run.chosenGame(), Registry.installed()));
    }
    List<String> lines =
        markdown
            ? Markdown.of("Changes to the mod", differences)
            : differences.isEmpty()
                ? List.of("No changes.")
                : differences.stream().map(DiffCommand::line).toList();
    run.print(
        JsonOutput.object(
            "changes",
            differences.stream().flatMap(ItemChange::singly).distinct().map(DiffCommand::json),
            "groupMoves",
            differences.stream()
                .filter(one -> !one.members().isEmpty())
                .map(DiffCommand::jsonOfMove)),
        lines);
  }

  private static JsonObject json(ItemChange one) {
    return JsonOutput.object(
        "key", one.key(),
        "name", one.title(),
        "change", one.text(),
        "group", one.group().isEmpty() ? null : one.group(),
        "map", one.map().isEmpty() ? null : one.map(),
        "old", JsonOutput.with(new JsonObject(), one.before()),
        "new", JsonOutput.with(new JsonObject(), one.after()));
  }

  private static JsonObject jsonOfMove(ItemChange move) {
    return JsonOutput.object(
        "key", move.key(),
        "name", move.title(),
        "change", move.text(),
        "members", move.singly().map(ItemChange::key));
  }

  /** Two objects may have one name, and other commands take the KEY. */
  private static String line(ItemChange difference) {
    boolean hasKey =
        !difference.title().contains(difference.key())
            && (RowKey.parse(difference.key()).isPresent()
                || Tag.parse(difference.key()).isPresent());
    return (difference + (hasKey ? "  (" + difference.key() + ")" : "") + " " + difference.place())
        .strip();
  }
}
