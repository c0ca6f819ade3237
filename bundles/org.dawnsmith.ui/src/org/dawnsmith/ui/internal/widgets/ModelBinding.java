package org.dawnsmith.ui.internal.widgets;

import java.util.Optional;
import org.dawnsmith.model.emf.ProjectNode;
import org.dawnsmith.ui.internal.Focus;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.Work;
import org.eclipse.emf.common.notify.Notification;
import org.eclipse.emf.ecore.util.EContentAdapter;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Control;

/** Tells a view when the EMF model of the project in focus changes: once for each saved change. */
public final class ModelBinding extends EContentAdapter {
  private final Control owner;
  private final Runnable changed;
  private Optional<ProjectNode> root = Optional.empty();
  private boolean isPending;

  private ModelBinding(Control owner, Runnable changed) {
    this.owner = owner;
    this.changed = changed;
  }

  /** Runs the action now, and after every change for as long as the control exists. */
  public static void bind(Control owner, Focus focus, Runnable changed) {
    var binding = new ModelBinding(owner, changed);
    focus.changed().listen(owner, ignored -> binding.follow(focus.session()));
    owner.addDisposeListener(event -> binding.follow(Optional.empty()));
    binding.follow(focus.session());
    changed.run();
  }

  @Override
  @NonNullByDefault({})
  public void notifyChanged(Notification notification) {
    super.notifyChanged(notification);
    if (!notification.isTouch()) {
      announce();
    }
  }

  private void follow(Optional<ProjectSession> session) {
    Optional<ProjectNode> next = session.map(chosen -> chosen.model().root());
    if (!next.equals(root)) {
      root.ifPresent(node -> node.eAdapters().remove(this));
      root = next;
      root.ifPresent(node -> node.eAdapters().add(this));
      announce();
    }
  }

  private void announce() {
    if (!isPending) {
      isPending = true;
      Work.onUi(
          () -> {
            isPending = false;
            if (!owner.isDisposed()) {
              changed.run();
            }
          });
    }
  }
}
