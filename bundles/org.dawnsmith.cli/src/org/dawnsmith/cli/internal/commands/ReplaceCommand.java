package org.dawnsmith.cli.internal.commands;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.cli.internal.Pipes;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.operations.FileReplacement;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.Change;
import org.dawnsmith.model.LooseFile;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.store.internal.ProjectFolder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Save a file as an entry's new bytes. Only the difference is stored, without what object edits wrote.")
public final class ReplaceCommand extends BuiltInCommand implements Pipes.Piped {
  @Parameters(
      index = "0",
      paramLabel = "TAG",
      description = "An installed entry, or an asset of the project.")
  Tag tag = Tag.NONE;

  @Parameters(
      index = "1",
      paramLabel = "FILE",
      description = "The new bytes, or a PNG, JPEG or DDS file for a texture.")
  Path file = Path.of("");

  @Mixin CollisionOption collision = new CollisionOption();

  @Override
  protected void execute(CommandContext run) {
    var notes = new LinkedHashSet<String>();
    Manifest before = run.manifest();
    boolean changed =
        run.perform(
            collision.forChanged(
                Pipes.isDash(file)
                    ? piped(run, notes::add)
                    : FileReplacement.operation(tag, file, notes::add)));
    Manifest manifest = run.manifest();
    List<String> moved = CollisionOption.changedEdits(before, manifest);
    Optional<String> stored =
        Optional.ofNullable(manifest.changes().get(tag))
            .map(Change::deltaPath)
            .or(() -> manifest.asset(tag).map(Asset::path))
            .or(() -> manifest.looseFiles().at(tag).map(LooseFile::path));
    // A picture changes a texture's data, and leaves its header alone.
    String elsewhere =
        FileReplacement.isPicture(file) ? " has the picture" : " is as installed again";
    notes.forEach(run::warn);
    var lines = new ArrayList<String>();
    moved.forEach(key -> lines.add(key + " has moved, which is saved as its object edit"));
    if (moved.isEmpty() || stored.isPresent()) {
      lines.add(
          tag
              + (!changed
                  ? " is unchanged"
                  : stored.map(path -> " is saved in " + path).orElse(elsewhere)));
    }
    run.print(
        JsonOutput.object("tag", tag, "changed", changed, "path", stored, "edits", moved), lines);
  }

  /** A picture is known by its file's name, so one that is piped would be taken for texels. */
  private Operation piped(CommandContext run, Consumer<String> notes) {
    byte[] bytes = SafeFiles.read(Pipes.INPUT, run.in(), ProjectFolder.LARGEST_PAYLOAD);
    String start = new String(bytes, 0, Math.min(4, bytes.length), StandardCharsets.ISO_8859_1);
    if (bytes.length == 0 || start.equals("\u0089PNG") || start.equals("DDS ")) {
      throw Refusal.in(
          Pipes.INPUT,
          bytes.length == 0
              ? "it is empty"
              : "a picture cannot come from standard input; name its file");
    }
    TagData data = TagData.wrap(tag, bytes);
    FileReplacement.requireBytes(
        run.state().editorResult(run.monitor()).catalog(), data, Pipes.INPUT);
    return FileReplacement.bytes(data, notes);
  }
}
