package org.dawnsmith.ui.internal.widgets;

import java.util.Optional;
import org.dawnsmith.model.emf.ProjectNode;
import org.dawnsmith.model.emf.ProjectPackage;
import org.dawnsmith.ui.OpenProject;
import org.dawnsmith.ui.internal.UserFocus;
import org.eclipse.emf.common.notify.Notification;
import org.eclipse.emf.common.notify.impl.AdapterImpl;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Control;

/**
 * Tells a view once for each change of a project's EMF model, when all of it is up to date. The
 * view is told before it can be drawn again, so it may show the model's live lists.
 */
public final class ModelBinding extends AdapterImpl {
  private final Runnable changed;
  private Optional<ProjectNode> model = Optional.empty();

  private ModelBinding(Control owner, Runnable changed) {
    this.changed = changed;
    owner.addDisposeListener(event -> attach(Optional.empty()));
  }

  /** Runs the action now, and after every change of a model for as long as the control exists. */
  public static void bind(Control owner, ProjectNode model, Runnable changed) {
    new ModelBinding(owner, changed).attach(Optional.of(model));
    changed.run();
  }

  /** The same for whichever project has the focus, also running it when that becomes another. */
  public static void bind(Control owner, UserFocus focus, Runnable changed) {
    var binding = new ModelBinding(owner, changed);
    binding.attach(modelIn(focus));
    focus
        .changed()
        .listen(
            owner,
            ignored -> {
              if (!modelIn(focus).equals(binding.model)) {
                binding.attach(modelIn(focus));
                changed.run();
              }
            });
    changed.run();
  }

  @Override
  @NonNullByDefault({})
  public void notifyChanged(Notification notification) {
    if (notification.getFeature() == ProjectPackage.Literals.PROJECT_NODE__REVISION) {
      changed.run();
    }
  }

  private static Optional<ProjectNode> modelIn(UserFocus focus) {
    return focus.session().map(OpenProject::emfModel);
  }

  private void attach(Optional<ProjectNode> next) {
    model.ifPresent(old -> old.eAdapters().remove(this));
    model = next;
    next.ifPresent(root -> root.eAdapters().add(this));
  }
}
