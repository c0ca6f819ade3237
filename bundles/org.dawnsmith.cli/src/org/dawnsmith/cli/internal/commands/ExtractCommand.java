package org.dawnsmith.cli.internal.commands;

import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.cli.internal.Pipes;
import org.dawnsmith.compiler.AddedAndRemoved;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.PluginNeeds;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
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

  @Option(
      names = "--built",
      description =
          "Write the bytes that a build ships, with the rows that only a build adds and drops.")
  boolean built;

  @Override
  protected void execute(CommandContext run) {
    if (original && built) {
      throw run.usage("Give --original or --built, not both");
    }
    TagData data = original || !run.hasProject() ? run.game().read(tag) : edited(run);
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

  private TagData edited(CommandContext run) {
    Catalog edited = editedFor(run, tag);
    if (built) {
      return run.state()
          .buildResult(Set.of(), run.monitor())
          .orRefuseAbout(tag)
          .catalog()
          .read(tag);
    } else if (changesRowsInABuild(
        run.state().editorResult(run.monitor()).addedAndRemoved(), edited)) {
      run.warn(
          "these bytes do not show your new and removed objects, because only a build adds or drops their rows; pass --built for the bytes that the mod ships");
    }
    return edited.read(tag);
  }

  private boolean changesRowsInABuild(AddedAndRemoved changes, Catalog edited) {
    return Stream.concat(
            changes.implied().values().stream()
                .filter(edit -> edit.isAddition() || edit.isRemoval()),
            changes.removals().stream()
                .filter(edit -> edited.isOfClass(edit.target().source(), Classes.PLACEMENT_TABLE)))
        .anyMatch(edit -> edit.target().source().equals(tag));
  }
}
