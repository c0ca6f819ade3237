package org.dawnsmith.cli.internal.commands.tags;

import java.io.File;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.cli.internal.Pipes;
import org.dawnsmith.cli.internal.commands.AssetsCommand;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.operations.LooseTags;
import org.dawnsmith.model.LooseFile;
import org.dawnsmith.model.LooseFiles;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.store.internal.loose.TftFile;
import org.dawnsmith.store.internal.loose.TftText;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The actions that make a loose tag, and that turn one into text and back. */
final class LooseTagActions {
  private static final String NAME =
      "Its path below content/, such as props/crate. A type such as .entity is added if it has none.";

  private LooseTagActions() {}

  private static void report(CommandContext run, String name, boolean changed) {
    LooseFile file = LooseTags.require(run.manifest(), name);
    Optional<Tag> tag = run.manifest().looseFiles().tagOf(name);
    run.print(
        JsonOutput.object("tag", tag, "name", name, "path", file.path(), "changed", changed),
        tag.map(number -> number + "  ").orElse("")
            + name
            + (changed ? "  in " + file.path() : "  is unchanged"));
  }

  @Command(
      name = "clone",
      description = "Copy a tag into a .tft file of the project, and print the new tag.")
  static final class CloneTag extends BuiltInCommand {
    @Parameters(index = "0", paramLabel = "TAG", description = "The tag to copy, or its name.")
    String source = "";

    @Parameters(index = "1", paramLabel = "NAME", description = NAME)
    String name = "";

    @Override
    protected void execute(CommandContext run) {
      var given = new AtomicReference<>("");
      Tag tag = AssetsCommand.tagOf(run, source);
      run.perform(LooseTags.cloneOf(tag, name, given::set));
      if (run.manifest().edits().values().stream()
          .anyMatch(edit -> edit.target().source().equals(tag))) {
        run.warn("The clone does not have the object edits of " + tag);
      }
      report(run, given.get(), true);
    }
  }

  @Command(
      name = "export",
      description = "Write a loose tag as JSON, which the action import reads.")
  static final class ExportTag extends BuiltInCommand implements Pipes.Piped {
    @Parameters(
        index = "0",
        paramLabel = "TAG",
        description = "A loose tag of the project, its name, or any .tft file.")
    String subject = "";

    @Parameters(
        index = "1",
        arity = "0..1",
        paramLabel = "FILE",
        description = "Its name usually ends in .tft.json. Default: standard output.")
    Path file = Path.of("-");

    @Override
    protected void execute(CommandContext run) {
      byte[] text = textOf(run);
      run.writeFile(file, out -> out.write(text));
      if (!Pipes.isDash(file)) {
        run.print(
            JsonOutput.object("file", file.toAbsolutePath()), "Wrote " + subject + " to " + file);
      }
    }

    private byte[] textOf(CommandContext run) {
      boolean isFile =
          subject.toLowerCase(Locale.ROOT).endsWith(LooseFiles.EXTENSION)
              && new File(subject).exists();
      if (!isFile) {
        return LooseTags.textOf(run.state().folder(), LooseTags.require(run.manifest(), subject));
      }
      Path stored = Path.of(subject);
      return TftText.export(stored, TftFile.read(stored, SafeFiles.read(stored, TftFile.LARGEST)));
    }
  }

  @Command(
      name = "import",
      description = "Save a loose tag from its text form, in place of one with its name.")
  static final class ImportTag extends BuiltInCommand implements Pipes.Piped {
    @Parameters(index = "0", paramLabel = "FILE", description = "The text form, or a .tft file.")
    Path file = Path.of("");

    @Parameters(
        index = "1",
        arity = "0..1",
        paramLabel = "NAME",
        description = "Default: the name in the file.")
    @Nullable
    String name;

    @Override
    protected void execute(CommandContext run) {
      Path shown = Pipes.isDash(file) ? Pipes.INPUT : file;
      byte[] content =
          Pipes.isDash(file)
              ? SafeFiles.read(shown, run.in(), TftFile.LARGEST)
              : SafeFiles.read(file, TftFile.LARGEST);
      var given = new AtomicReference<>("");
      boolean changed = run.perform(LooseTags.importOf(shown, content, name, given::set));
      report(run, given.get(), changed);
    }
  }
}
