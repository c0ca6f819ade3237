package org.dawnsmith.ui.internal;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IViewSite;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.actions.ActionFactory;

/** Makes Undo and Redo, in our parts and in plugins', act on the project that has the focus. */
final class UndoActions {
  private final UserFocus focus;
  private final Step undo = new Step("&Undo", ProjectSession::undoLabel, ProjectSession::undo);
  private final Step redo = new Step("&Redo", ProjectSession::redoLabel, ProjectSession::redo);

  private boolean isUndoing;

  private final class Step extends Action {
    private final String verb;
    private final Function<ProjectSession, Optional<String>> label;
    private final Consumer<ProjectSession> step;

    Step(
        String verb,
        Function<ProjectSession, Optional<String>> label,
        Consumer<ProjectSession> step) {
      this.verb = verb;
      this.label = label;
      this.step = step;
    }

    void update(boolean isExpected) {
      Optional<String> next = focus.session().flatMap(label);
      setText(verb + next.map(text -> " " + LegacyActionTools.escapeMnemonics(text)).orElse(""));
      setEnabled(next.isPresent() || isExpected);
    }

    @Override
    public void run() {
      isUndoing |= this == undo;
      focus.session().ifPresent(step);
      UndoActions.this.update();
    }
  }

  UndoActions(UserFocus focus) {
    this.focus = focus;
    BackgroundTask.onUi(() -> focus.changed().listen(ignored -> update()));
  }

  static Optional<IActionBars> actionBars(IWorkbenchPart part) {
    return switch (part.getSite()) {
      case IViewSite view -> Optional.of(view.getActionBars());
      case IEditorSite editor -> Optional.of(editor.getActionBars());
      case null, default -> Optional.empty();
    };
  }

  /** A part that has an undo of its own, as a text editor does, keeps it. */
  void offerTo(IWorkbenchPart part) {
    update();
    actionBars(part)
        .filter(
            bars ->
                !part.getSite().getId().startsWith("org.eclipse.")
                    && bars.getGlobalActionHandler(ActionFactory.UNDO.getId()) == null)
        .ifPresent(
            bars -> {
              bars.setGlobalActionHandler(ActionFactory.UNDO.getId(), undo);
              bars.setGlobalActionHandler(ActionFactory.REDO.getId(), redo);
              bars.updateActionBars();
            });
  }

  /** A step that is still being saved can be asked for already. */
  void update() {
    boolean isBusy = focus.session().filter(session -> session.input().isBusy()).isPresent();
    isUndoing &= isBusy;
    undo.update(isBusy);
    redo.update(isUndoing);
  }
}
