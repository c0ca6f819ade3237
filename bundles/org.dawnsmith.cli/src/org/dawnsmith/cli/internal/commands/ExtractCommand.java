package org.dawnsmith.cli.internal.commands;

import java.nio.file.Path;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.cli.internal.Pipes;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.PluginNeeds;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Write an entry's bytes to a file, as the project leaves them.")
public final class ExtractCommand extends BuiltInCommand implements Pipes.Piped {
  @Parameters(index = "0", paramLabel = "TAG", description = "The entry.")
  Tag tag = Tag.NONE;

  @Parameters(index = "1", paramLabel = "FILE", description = "Where to write it.")
  Path file = Path.of("");

  @Option(names = "--original", description = "Write the installed bytes instead.")
  boolean original;

  @Override
  protected void execute(CommandContext run) {
    TagData data =
        original || !run.hasProject() ? run.game().read(tag) : editedFor(run, tag).read(tag);
    run.writeFile(file, data::writeTo);
    run.print(
        JsonOutput.object(
            "tag",
            tag,
            "file",
            Pipes.isDash(file) ? null : file.toAbsolutePath(),
            "size",
            data.length(),
            "sha256",
            data.sha256()),
        "Wrote "
            + Numbers.count(data.length(), "byte")
            + " of "
            + tag
            + " to "
            + Pipes.nameOfOutput(file));
  }

  /** Which tags a missing plugin would write is not known, so none is given out. */
  static Catalog editedFor(CommandContext run, Tag tag) {
    for (Problem problem : new PluginNeeds(run.state()).problems()) {
      if (problem.isError()) {
        throw new Refusal(problem);
      }
    }
    return run.state().editorResult(run.monitor()).orRefuseAbout(tag).catalog();
  }
}
