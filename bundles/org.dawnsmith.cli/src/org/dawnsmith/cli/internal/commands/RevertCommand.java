package org.dawnsmith.cli.internal.commands;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.cli.internal.KeyArguments;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.ObjectNames;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.operations.AssetGroups;
import org.dawnsmith.editing.operations.Assets;
import org.dawnsmith.editing.operations.ByteEdits;
import org.dawnsmith.editing.operations.Groups;
import org.dawnsmith.editing.operations.LooseTags;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.editing.operations.Reverts;
import org.dawnsmith.model.EditKind;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.team.internal.resolve.Rescue;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Drop an object edit, a byte delta, an asset or a loose tag, or put a group back. This needs the game only for a group's collision, a model, a material or a texture.")
public final class RevertCommand extends BuiltInCommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "KEY|TAG|GROUP",
      description =
          "What to drop; an asset, loose tag, model, material or texture also by its name. All of them go, or none.")
  List<String> subjects = new ArrayList<>();

  @Override
  protected void execute(CommandContext run) {
    List<String> distinct = KeyArguments.withInput(run, subjects).stream().distinct().toList();
    try {
      run.project();
    } catch (Refusal notOpening) {
      Optional<Problem> left =
          new Rescue(run.projectFolder()).revert(distinct, notOpening, run.monitor());
      report(run, distinct);
      left.ifPresent(fault -> run.warn("the project still does not open: " + fault.message()));
      return;
    }
    var names = new ObjectNames(run.state(), run.monitor());
    run.perform(
        Operation.all(
            "Revert",
            distinct.stream()
                .map(
                    subject ->
                        operation(run.manifest(), spelledOut(run.manifest(), names, subject)))
                .toList()));
    report(run, distinct);
  }

  /** The KEY in place of an object's name or label, unless the text means something else. */
  private static String spelledOut(Manifest manifest, ObjectNames names, String subject) {
    boolean isOther =
        subject.startsWith("group/")
            || subject.matches("\\p{XDigit}{8}(/.*)?")
            || Groups.exists(manifest, subject)
            || meansSomethingElse(manifest, subject);
    return isOther ? subject : names.find(subject).map(RowKey::toString).orElse(subject);
  }

  private static void report(CommandContext run, List<String> distinct) {
    run.print(JsonOutput.object("reverted", distinct), "Reverted " + String.join(", ", distinct));
  }

  /** The KEY of a removed object that has no other edit stands for its removal. */
  private static String editKey(Manifest manifest, String subject) {
    Optional<RowKey> object = RowKey.parse(subject);
    if (object.isPresent() && manifest.edits().containsKey(object.get().toString())) {
      return object.get().toString();
    }
    return object
        .or(() -> EditKind.removedBy(subject))
        .flatMap(manifest::removalOf)
        .map(ObjectEdit::key)
        .orElse(subject);
  }

  private static Operation operation(Manifest manifest, String subject) {
    String group = subject.replaceFirst("^group/", "");
    if (!group.equals(subject)
        || Groups.exists(manifest, group) && !meansSomethingElse(manifest, subject)) {
      return Reverts.group(group);
    }
    return other(manifest, subject);
  }

  private static boolean meansSomethingElse(Manifest manifest, String subject) {
    return manifest.edits().containsKey(subject)
        || Tag.parse(subject).filter(manifest.changes()::containsKey).isPresent()
        || Assets.find(manifest, subject).isPresent()
        || manifest.looseFiles().find(subject).isPresent()
        || AssetGroups.find(manifest, subject).isPresent();
  }

  private static Operation other(Manifest manifest, String subject) {
    if (manifest.looseFiles().find(subject).isPresent()) {
      return LooseTags.remove(subject);
    } else if (subject.contains("/")) {
      return ObjectEdits.revert(List.of(editKey(manifest, subject)));
    }
    Optional<Tag> tag = Tag.parse(subject);
    if (tag.isEmpty()
        && Assets.find(manifest, subject).isEmpty()
        && AssetGroups.find(manifest, subject).isPresent()) {
      return AssetGroups.delete(subject, false);
    }
    return tag.isPresent()
            && manifest.assets().stream().noneMatch(asset -> asset.id().equals(subject))
        ? ByteEdits.revert(tag.get())
        : Assets.remove(subject);
  }
}
