package org.dawnsmith.cli.internal.commands;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.cli.internal.Pipes;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.operations.Groups;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.interchange.internal.Export;
import org.dawnsmith.interchange.internal.ExportSubject;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Tag;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Write objects as CSV for a spreadsheet, or as .glb for Blender.")
public final class ExportCommand extends BuiltInCommand implements Pipes.Piped {
  @Parameters(
      index = "0",
      paramLabel = "FILE",
      description = "A .glb file goes outside the project or under exports/. Any other is CSV.")
  Path file = Path.of("");

  @Parameters(
      index = "1..*",
      arity = "0..*",
      paramLabel = "KEY",
      description = "Only these objects.")
  List<RowKey> keys = new ArrayList<>();

  @Mixin MapOption maps = new MapOption();

  @Option(names = "--group", paramLabel = "NAME", description = "Only the members of this group.")
  @Nullable
  String group;

  @Override
  protected void execute(CommandContext run) {
    run.chosenGame().openAhead();
    ExportSubject subject =
        maps.map instanceof Tag map ? ExportSubject.of(map) : ExportSubject.EVERYTHING;
    if (group instanceof String name) {
      Members members = Members.of(Groups.find(run.manifest(), name));
      subject =
          subject.only(
              new Members(
                  Stream.concat(members.objects().stream(), keys.stream()).toList(),
                  members.parts()));
    } else if (!keys.isEmpty()) {
      subject = subject.only(new Members(keys, List.of()));
    }
    run.edited(); // Warns of the edits that are left out.
    Export export = Export.prepare(run.state(), subject, file, run.monitor());
    run.writeFile(file, export.content()::writeTo);
    export.warnings().forEach(run::warn);
    run.print(
        JsonOutput.object(
            "file", Pipes.isDash(file) ? null : file.toAbsolutePath(), "objects", export.objects()),
        "Wrote " + Numbers.count(export.objects(), "object") + " to " + Pipes.nameOfOutput(file));
  }
}
