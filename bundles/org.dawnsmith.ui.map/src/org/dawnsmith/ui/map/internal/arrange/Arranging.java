package org.dawnsmith.ui.map.internal.arrange;

import java.util.ArrayList;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.ui.internal.Messages;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.internal.document.MapSelection;
import org.dawnsmith.ui.map.internal.additions.EligibleObjects;
import org.dawnsmith.ui.map.internal.editor.MapEditor;

/** Does repeatable steps in a map, as input whose turn has come. */
public final class Arranging {
  private Arranging() {}

  /** Why the selection cannot be moved, as a sentence. */
  public static Optional<String> whyNotMoved(MapDocument map) {
    if (map.selection().isHuge()) {
      return Optional.of("At most " + MapSelection.HUGE + " objects can be arranged at once");
    } else if (map.selected().equals(Members.of())) {
      return Optional.of(
          map.selection().isEmpty() ? "Nothing is selected" : "Scenery cannot be edited");
    } else if (map.isSelectionRemoved()) {
      return Optional.of("The selection is removed. Restore it first");
    }
    return map.whyLocked();
  }

  /** Why not all of the selection can be copied, as a sentence. */
  public static Optional<String> whyNotCopied(MapDocument map) {
    return whyNotMoved(map)
        .or(() -> EligibleObjects.whyNoWholeGroup(map).map(Refusal::getMessage))
        .or(
            () ->
                Optional.of(EligibleObjects.of(map, Additions::whyNotCopied).firstReason())
                    .filter(reason -> !reason.isEmpty()));
  }

  /**
   * Does a step to the selection, or says why not.
   *
   * @param isNew false for a repetition, which must not become a part of what it repeats
   */
  public static void onSelection(MapDocument map, RepeatableStep step, boolean isNew) {
    if ((step.copies() ? whyNotCopied(map) : whyNotMoved(map)).orElse(null)
        instanceof String reason) {
      map.session().input().discard();
      Messages.refused(step.label(), new Refusal(reason));
    } else if (isNew || step.copies()) {
      perform(map, step, map.selected(), () -> {});
    } else {
      map.session().perform(step.on(map.selected(), none -> {}));
    }
  }

  /** Does a step, selects what it makes, and remembers it for Repeat. */
  public static void perform(
      MapDocument map, RepeatableStep step, Members members, Runnable saved) {
    var copies = new CopyOnWriteArrayList<RowKey>();
    Runnable done =
        () -> {
          MapEditor.viewportOf(map).ifPresent(view -> view.lastStep().did(step, members, copies));
          saved.run();
        };
    if (!step.copies()) {
      map.session().change(step.on(members, none -> {})).onDone(isChanged -> done.run()).start();
      return;
    }
    map.startAdding(
        made ->
            new Operation(
                step.label(),
                draft -> {
                  var keys = new ArrayList<RowKey>();
                  draft.perform(step.on(members, keys::add));
                  // It runs a second time if the user lets collision stay.
                  copies.clear();
                  copies.addAll(keys);
                  keys.forEach(made);
                }),
        done);
  }
}
