package org.dawnsmith.ui.map.internal.objects;

import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.ui.internal.IdeActivator;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** A command for what is selected in the map that has the focus. */
abstract class ObjectHandler extends AbstractHandler {
  /** The selection that a command acts on. */
  record Target(MapDocument map, Members members) {
    ProjectSession session() {
      return map.session();
    }

    Manifest manifest() {
      return session().model().snapshot();
    }
  }

  abstract boolean appliesTo(Target target);

  abstract void run(Target target);

  /** Stands in for {@link #appliesTo} until the command runs, since menus ask again and again. */
  boolean mayApplyToMany() {
    return true;
  }

  @Override
  public final boolean isEnabled() {
    return IdeActivator.focus()
        .map()
        .filter(map -> map.selection().isHuge() ? mayApplyToMany() : map.mayApply(this::appliesIn))
        .isPresent();
  }

  @Override
  @NonNullByDefault({})
  public final Object execute(ExecutionEvent event) {
    IdeActivator.focus()
        .map()
        .ifPresent(
            map -> map.afterEditsIf(this::appliesIn, now -> run(new Target(now, now.selected()))));
    return null;
  }

  private boolean appliesIn(MapDocument map) {
    return !map.selection().isEmpty() && appliesTo(new Target(map, map.selected()));
  }
}
