package org.dawnsmith.ui.internal.inspector;

import java.util.Optional;
import java.util.function.Predicate;
import org.dawnsmith.editing.internal.Operation;
import org.dawnsmith.ui.InspectorInput;
import org.dawnsmith.ui.InspectorSection;
import org.dawnsmith.ui.internal.Messages;
import org.dawnsmith.ui.internal.widgets.Notice;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.widgets.Composite;

/** A section that saves through the IDE's own operations, and shows their refusals in place. */
abstract class BuiltInSection implements InspectorSection {
  private Optional<Inspection> shown = Optional.empty();
  private Optional<Notice> notice = Optional.empty();
  private Predicate<Inspection> widgets = inspection -> false;

  /** Creates the widgets in a grid of one column, and returns what shows a selection in them. */
  abstract Predicate<Inspection> create(Composite parent);

  /** Drops what was typed for an earlier selection. */
  void reset() {}

  @Override
  public final void createControls(Composite parent) {
    GridLayoutFactory.fillDefaults().spacing(4, 4).applyTo(parent);
    widgets = create(parent);
    notice = Optional.of(new Notice(parent));
  }

  @Override
  public final boolean show(InspectorInput input) {
    var next = (Inspection) input;
    if (shown.filter(next::isOfSame).isEmpty()) {
      notice().clear();
      reset();
    }
    shown = Optional.of(next);
    return widgets.test(next);
  }

  final Inspection shown() {
    return shown.orElseThrow();
  }

  final Notice notice() {
    return notice.orElseThrow();
  }

  /**
   * Saves a change of the selection. A refusal that comes after the user has moved on opens a
   * dialog.
   */
  final void save(Operation operation, Runnable saved) {
    Inspection target = shown();
    notice().clear();
    target
        .session()
        .change(operation)
        .onDone(
            changed -> {
              if (isShowing(target)) {
                saved.run();
                target.refresh();
              }
            })
        .onRefused(
            refusal -> {
              if (isShowing(target) && target.document().selected().equals(target.members())) {
                notice().refuse(refusal.getMessage());
              } else {
                Messages.refused(operation.label(), refusal);
              }
            })
        .start();
  }

  private boolean isShowing(Inspection target) {
    return !notice().isDisposed() && target.isOfSame(shown());
  }
}
