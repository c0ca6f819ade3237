package org.dawnsmith.cli.internal.commands;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.mods.BuildOptions;
import org.dawnsmith.mods.Mods;
import org.dawnsmith.mods.Receipt;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "Compile the project into packages, with their merge data and a receipt.")
public final class BuildCommand extends BuiltInCommand {
  @Option(
      names = "--out",
      paramLabel = "DIR",
      description =
          "An empty or missing folder. Default: a new one under the project's build folder.")
  @Nullable
  Path out;

  @Option(
      names = "--skip-rule",
      paramLabel = "ID",
      description = "Leave a rule out, with a note. It can be repeated.")
  Set<String> skipped = new LinkedHashSet<>();

  @Override
  protected void execute(CommandContext run) {
    Receipt receipt = Mods.LOCAL.build(run.state(), new BuildOptions(out, skipped), run.monitor());
    receipt.warnings().forEach(warning -> run.warn(warning.message()));
    var lines = new ArrayList<>(List.of("Built " + summary(receipt) + " in " + receipt.folder()));
    receipt.packages().forEach(built -> lines.add("  " + built.path().getFileName()));
    lines.addAll(noteLines(receipt.contents().objectEditNotes()));
    run.print(
        JsonOutput.object(
            "folder", receipt.folder(),
            "receipt", receipt.file(),
            "packages", receipt.packages().stream().map(Receipt.PackageInfo::path),
            "changedTags", receipt.contents().changedTags(),
            "notes", receipt.contents().objectEditNotes()),
        lines);
  }

  static String summary(Receipt receipt) {
    Receipt.Contents contents = receipt.contents();
    int added = contents.addedAssets().size() + contents.generatedAssets().size();
    return Numbers.count(receipt.packages().size(), "package")
        + " ("
        + Numbers.count(contents.changedTags().size(), "changed tag")
        + ", "
        + added
        + " new)";
  }

  static List<String> noteLines(List<String> notes) {
    return notes.stream().map(note -> "note: " + note).toList();
  }
}
