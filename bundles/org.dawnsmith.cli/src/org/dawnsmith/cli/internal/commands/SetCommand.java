package org.dawnsmith.cli.internal.commands;

import java.util.List;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.editing.Caveats;
import org.dawnsmith.editing.ObjectInfo;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.Wording;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Tag;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Move, turn or scale an object, or set a trigger's bounds. Other values stay as they are.")
public final class SetCommand extends BuiltInCommand {
  @Parameters(paramLabel = "KEY", description = "The object, as the objects command lists it.")
  RowKey key = new RowKey(Tag.NONE, "", 0);

  @Mixin ValueOptions options = new ValueOptions();

  @Mixin CollisionOption collision = new CollisionOption();

  @Override
  protected void execute(CommandContext run) {
    Values values = options.values(run);
    if (values.isEmpty() && !collision.isGiven()) {
      throw run.usage(
          "Give at least one of --position, --rotation, --euler, --scale, --bounds and --collision");
    }
    run.chosenGame().openAhead();
    Operation edit =
        values.isEmpty()
            ? Operation.all("Choose Collision", List.of())
            : ObjectEdits.set(key, values);
    boolean changed = run.perform(collision.after(edit, manifest -> editKeys(manifest, values)));
    if (changed && !key.isAddition()) {
      Caveats.of(run.manifest(), key).forEach(run::warn);
    }
    ObjectInfo object = ObjectInfo.of(run.state(), key);
    String outcome = !changed ? " (unchanged)" : object.edit().isEmpty() ? " (as installed)" : "";
    run.print(
        JsonOutput.with(
            JsonOutput.object("key", key, "changed", changed, "edited", object.edit().isPresent()),
            object.current()),
        key + ": " + Wording.of(object.current()) + outcome);
  }

  /** Values that put the object back as installed leave no edit to choose for. */
  private List<String> editKeys(Manifest manifest, Values values) {
    if (manifest.edits().containsKey(key.toString())) {
      return List.of(key.toString());
    }
    return values.isEmpty()
        ? List.of(manifest.removalOf(key).map(ObjectEdit::key).orElse(key.toString()))
        : List.of();
  }
}
