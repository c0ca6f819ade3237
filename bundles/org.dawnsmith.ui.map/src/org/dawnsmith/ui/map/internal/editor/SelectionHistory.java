package org.dawnsmith.ui.map.internal.editor;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.editing.ProjectEvent;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.internal.document.MapSelection;
import org.eclipse.swt.widgets.Widget;

/** Has Undo select what was selected when the step was made, and Redo what the step left. */
final class SelectionHistory {
  private static final int MOST_STEPS = 200;

  private final MapDocument map;
  private final Deque<Chosen> done = new ArrayDeque<>();
  private final Deque<Chosen> undone = new ArrayDeque<>();
  private Members latest = Members.of();

  private record Chosen(String label, Members selected) {}

  SelectionHistory(Widget owner, MapDocument map) {
    this.map = map;
    // This comes before the scene follows a change, which may take objects out of the selection.
    map.session()
        .changed()
        .listen(
            owner, ignored -> latest = map.selection().isHuge() ? Members.of() : map.selected());
    map.session().saved().listen(owner, this::follow);
  }

  private void follow(ProjectEvent event) {
    switch (event.cause()) {
      case OPERATION -> {
        undone.clear();
        done.push(new Chosen(event.label(), latest));
        if (done.size() > MOST_STEPS) {
          done.removeLast();
        }
      }
      case UNDO -> move(done, undone, event).ifPresent(this::select);
      case REDO ->
          move(undone, done, event)
              .ifPresent(
                  before -> {
                    Members made = madeBy(event);
                    select(made.objects().isEmpty() ? before : made);
                  });
      case OUTSIDE_CHANGE -> {
        done.clear();
        undone.clear();
      }
    }
  }

  /** Empty for a step that was made before the map was opened, or by another program. */
  private static Optional<Members> move(Deque<Chosen> from, Deque<Chosen> to, ProjectEvent event) {
    if (from.isEmpty() || !from.getFirst().label.equals(event.label())) {
      from.clear();
      to.clear();
      return Optional.empty();
    }
    to.push(from.pop());
    return Optional.of(to.getFirst().selected);
  }

  private static Members madeBy(ProjectEvent event) {
    Manifest before = event.before().manifest();
    return new Members(
        event.after().manifest().edits().values().stream()
            .filter(edit -> edit.isAddition() && !before.edits().containsKey(edit.key()))
            .map(ObjectEdit::object)
            .toList(),
        List.of());
  }

  private void select(Members members) {
    map.whenLoaded(
        () -> {
          MapDocument.Content content = map.content().orElseThrow();
          MapSelection all = MapSelection.of(members, content.scene());
          map.select(
              new MapSelection(
                  all.objects().stream()
                      .filter(
                          object ->
                              content.visibility().shows(object)
                                  && !content.scene().isRemoved(object))
                      .toList(),
                  all.parts()));
        });
  }
}
