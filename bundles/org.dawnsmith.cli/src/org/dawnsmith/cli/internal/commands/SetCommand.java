package org.dawnsmith.cli.internal.commands;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.editing.Caveats;
import org.dawnsmith.editing.ObjectInfo;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.Wording;
import org.dawnsmith.editing.operations.Holders;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.Motion;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.editing.operations.Transforms;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Move, turn or scale objects, or set a trigger's bounds. Other values stay as they are.")
public final class SetCommand extends BuiltInCommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "KEY",
      description = "The objects, as the objects command lists them; all of them change, or none.")
  List<RowKey> given = new ArrayList<>();

  @Option(
      names = "--by",
      arity = "3",
      paramLabel = "X Y Z",
      hideParamSyntax = true,
      description = "Move each by so many metres along the world's axes.")
  float[] by = {};

  @Mixin ValueOptions options = new ValueOptions();

  @Mixin CollisionOption collision = new CollisionOption();

  private final Set<String> notes = new LinkedHashSet<>();

  @Override
  protected void execute(CommandContext run) {
    List<RowKey> keys = List.copyOf(new LinkedHashSet<>(given));
    List<Operation> steps = steps(run, keys);
    if (steps.isEmpty() && !collision.isGiven()) {
      throw run.usage(
          "Give at least one of --position, --by, --rotation, --euler, --scale, --bounds and --collision");
    }
    run.chosenGame().openAhead();
    Manifest before = run.manifest();
    String label = keys.size() == 1 ? "Edit Object" : "Edit Objects";
    boolean changed =
        run.perform(
            collision.after(
                Operation.all(steps.isEmpty() ? "Choose Collision" : label, steps),
                manifest -> editKeys(manifest, keys, !steps.isEmpty())));
    var objects = new ArrayList<JsonObject>();
    var lines = new ArrayList<String>();
    for (RowKey key : keys) {
      ObjectInfo object = ObjectInfo.of(run.state(), key);
      boolean isEdited = object.edit().isPresent();
      boolean differs =
          changed
              && (collision.isGiven()
                  || !Objects.equals(
                      before.edits().get(key.toString()), object.edit().orElse(null)));
      if (differs && !key.isAddition()) {
        notes.addAll(Caveats.of(run.manifest(), key));
      }
      if (differs && isEdited) {
        Holders.whatStays(run.state(), object).ifPresent(notes::add);
      }
      if (!steps.isEmpty()
          && run.manifest().removalOf(key).orElse(null) instanceof ObjectEdit removal) {
        notes.add(
            key + " is removed, so its values show only after \"revert " + removal.key() + "\"");
      }
      objects.add(
          JsonOutput.with(
              JsonOutput.object(
                  "key",
                  key,
                  "changed",
                  differs,
                  "edited",
                  isEdited,
                  "removed",
                  object.isRemoved()),
              object.current()));
      String outcome = !differs ? " (unchanged)" : isEdited ? "" : " (as installed)";
      lines.add(
          key
              + ": "
              + Wording.of(object.current())
              + outcome
              + (object.isRemoved() ? " (removed)" : ""));
    }
    notes.forEach(run::warn);
    JsonObject json =
        keys.size() == 1 ? objects.getFirst().deepCopy() : JsonOutput.object("changed", changed);
    json.add("objects", JsonOutput.of(objects));
    run.print(json, lines);
  }

  private List<Operation> steps(CommandContext run, List<RowKey> keys) {
    Values values = options.values(run);
    var steps = new ArrayList<Operation>();
    if (!values.isEmpty()) {
      var each = new LinkedHashMap<RowKey, Values>();
      keys.forEach(key -> each.put(key, values));
      steps.add(ObjectEdits.set("Edit Objects", each));
    }
    if (ValueOptions.given(run, "--by", by, 3)) {
      if (values.position() != null) {
        throw run.usage("Give --position or --by, not both");
      }
      Motion shift = Motion.by(ValueOptions.vector(by, 0));
      steps.add(Transforms.move("Move", new Members(keys, List.of()), shift, notes::add));
    }
    return steps;
  }

  /**
   * A choice by itself is for all of an object's edits. Values that put an object back as installed
   * leave none to choose for.
   */
  private static List<String> editKeys(Manifest manifest, List<RowKey> keys, boolean setsValues) {
    var edits = new ArrayList<String>();
    for (RowKey key : keys) {
      boolean isEdited = manifest.edits().containsKey(key.toString());
      if (isEdited) {
        edits.add(key.toString());
      }
      if (!setsValues && manifest.removalOf(key).orElse(null) instanceof ObjectEdit removal) {
        edits.add(removal.key());
      } else if (!setsValues && !isEdited) {
        edits.add(key.toString()); // To be refused.
      }
    }
    return edits;
  }
}
