package org.dawnsmith.ui.map.internal.inspector;

import java.util.List;
import java.util.function.Predicate;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.operations.CollisionChoices;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.ui.InspectorInput;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;

/** Whether collision follows the selection's edits. It shows where there is that choice. */
public final class CollisionSection extends BuiltInSection {
  @Override
  Predicate<InspectorInput> create(Composite parent) {
    var stays = new Button(parent, SWT.CHECK);
    stays.setToolTipText(
        "A moved or removed object leaves its collision behind, and a new one brings none");
    stays.addListener(
        SWT.Selection,
        event -> {
          boolean wanted = stays.getSelection() || stays.getGrayed();
          save(members -> choose(members.objects(), wanted), () -> {});
          // It shows what is saved, and so is right after a refusal too.
          showChoice(stays, shown());
        });
    return input -> showChoice(stays, input);
  }

  private static boolean showChoice(Button box, InspectorInput input) {
    List<String> edits = editsOf(input.state(), input.objects());
    long staying = edits.stream().filter(input.manifest()::collisionStays).count();
    boolean areNew = input.objects().stream().allMatch(RowKey::isAddition);
    box.setText(areNew ? "Brings no collision" : "Collision stays as installed");
    box.setSelection(staying > 0);
    box.setGrayed(staying > 0 && staying < edits.size());
    return !edits.isEmpty();
  }

  private static Operation choose(List<RowKey> objects, boolean stays) {
    return new Operation(
        stays ? "Let Collision Stay" : "Let Collision Follow",
        draft -> draft.perform(CollisionChoices.choose(editsOf(draft.state(), objects), stays)));
  }

  private static List<String> editsOf(ProjectState state, List<RowKey> objects) {
    return objects.stream()
        .flatMap(key -> CollisionChoices.decidingEdit(state, key).stream())
        .map(ObjectEdit::key)
        .toList();
  }
}
