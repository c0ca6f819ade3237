package org.dawnsmith.cli.internal.commands.team;

import com.google.gson.JsonElement;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.team.internal.merge.Conflict;
import org.dawnsmith.team.internal.merge.Side;
import org.dawnsmith.team.internal.resolve.Choices;
import org.dawnsmith.team.internal.resolve.Resolution;
import org.dawnsmith.team.internal.resolve.Resolver;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description = {
      "Finish a merge, rebase or cherry-pick that stopped at this project, or repair a manifest that was merged by lines.",
      "Merges a manifest that Git marked by lines, combines byte deltas that touch different bytes, renumbers assets that took the same entry, and lists what is left to choose."
    })
public final class ResolveCommand extends BuiltInCommand {
  @Option(
      names = "--ours",
      paramLabel = "KEY",
      arity = "1..*",
      description = "Take our side of these conflicts.")
  List<String> ours = new ArrayList<>();

  @Option(
      names = "--theirs",
      paramLabel = "KEY",
      arity = "1..*",
      description = "Take their side of these conflicts.")
  List<String> theirs = new ArrayList<>();

  @Option(
      names = "--both",
      paramLabel = "KEY",
      arity = "1..*",
      description =
          "Keep both objects where two have one number, or both groups where two have one name.")
  List<String> both = new ArrayList<>();

  @Option(
      names = "--rest",
      paramLabel = "ours|theirs",
      description = "Take that side of every conflict that is left.")
  @Nullable
  String rest;

  @Option(
      names = "--renumber",
      paramLabel = "ASSET",
      arity = "1..*",
      description = "Give these assets a new entry although something refers to the old one.")
  List<String> renumbered = new ArrayList<>();

  @Override
  protected void execute(CommandContext run) {
    var sides = new LinkedHashMap<String, Side>();
    ours.forEach(key -> sides.put(key, Side.OURS));
    for (String key : theirs) {
      if (sides.put(key, Side.THEIRS) == Side.OURS) {
        throw run.usage(key + " is given to both --ours and --theirs");
      }
    }
    Optional<Side> restSide =
        Stream.of(Side.values()).filter(side -> side.toString().equals(rest)).findFirst();
    if (rest != null && restSide.isEmpty()) {
      throw run.usage("--rest takes ours or theirs");
    }
    Resolution resolution =
        new Resolver(run.projectFolder(), run.chosenGame())
            .run(
                new Choices(sides, Set.copyOf(both), restSide, Set.copyOf(renumbered)),
                run.monitor());
    report(
        run,
        resolution,
        List.of(
            resolution.done().isEmpty()
                ? "There is nothing to resolve."
                : "No conflicts are left."));
    DriverWarning.print(run);
  }

  /**
   * @param success said if nothing is left
   */
  static void report(CommandContext run, Resolution resolution, List<String> success) {
    var lines = new ArrayList<>(resolution.done());
    for (Conflict conflict : resolution.conflicts()) {
      lines.addAll(
          List.of(
              "Conflict: " + conflict.heading(),
              "  ours:   " + conflict.ours(),
              "  theirs: " + conflict.theirs()));
      if (resolution.obstacles().get(conflict.key()) instanceof String obstacle) {
        lines.add("  not combined: " + obstacle);
      }
    }
    resolution
        .otherFiles()
        .forEach(
            file ->
                lines.add(
                    "Conflict: "
                        + file
                        + ", which is not part of the manifest; edit it and \"git add\" it"));
    if (!resolution.conflicts().isEmpty()) {
      lines.add(
          Numbers.count(resolution.conflicts().size(), "conflict")
              + " left. Run \"dawnsmith resolve\", with --ours KEY or --theirs KEY to choose.");
    }
    if (resolution.isComplete()) {
      lines.addAll(success);
    } else {
      run.reportProblems();
    }
    run.print(
        JsonOutput.object(
            "done",
            resolution.done(),
            "conflicts",
            resolution.conflicts().stream().map(conflict -> json(conflict, resolution)),
            "otherFiles",
            resolution.otherFiles()),
        lines);
  }

  private static JsonElement json(Conflict conflict, Resolution resolution) {
    return JsonOutput.object(
        "key",
        conflict.key(),
        "name",
        conflict.title(),
        "groups",
        conflict.groups(),
        "subjects",
        conflict.subjects(),
        "ours",
        conflict.ours(),
        "theirs",
        conflict.theirs(),
        "obstacle",
        Optional.ofNullable(resolution.obstacles().get(conflict.key())));
  }
}
