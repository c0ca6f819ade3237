package org.dawnsmith.cli.internal.commands;

import java.util.Optional;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.ObjectNames;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Tag;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(description = "Name an object. Empty text removes the name.")
public final class NameCommand extends BuiltInCommand {
  @Parameters(index = "0", paramLabel = "KEY", description = "The object.")
  RowKey key = new RowKey(Tag.NONE, "", 0);

  @Parameters(
      index = "1",
      paramLabel = "TEXT",
      description = "Up to 200 characters. Put -- before one that starts with a dash.")
  String text = "";

  @Override
  protected void execute(CommandContext run) {
    boolean changed = run.perform(ObjectEdits.name(key, text));
    Optional<String> name = run.manifest().nameOf(key);
    name.ifPresent(given -> warnIfShared(run, given));
    run.print(
        JsonOutput.object("key", key, "changed", changed, "name", name),
        key + name.map(given -> " is named " + given).orElse(" has no name"));
  }

  private static void warnIfShared(CommandContext run, String name) {
    try {
      new ObjectNames(run.state(), run.monitor()).find(name);
    } catch (Refusal unusable) {
      run.warn(
          "the name is saved, but commands cannot take it in place of the KEY: "
              + unusable.getMessage());
    }
  }
}
