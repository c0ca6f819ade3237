package org.dawnsmith.ui.internal.document;

import jakarta.inject.Inject;
import java.util.function.Consumer;
import org.dawnsmith.ui.internal.UserFocus;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * A command on the map that has the focus. It runs after the edits before it, if it applies then.
 */
@NonNullByDefault({})
public abstract class MapHandler extends AbstractHandler {
  @Inject private UserFocus focus;

  protected abstract boolean appliesTo(MapDocument map);

  /** Whether it is enabled. Menus ask again and again. */
  protected boolean mayApplyTo(MapDocument map) {
    return map.mayApply(this::appliesTo);
  }

  /** What is to run. It is asked for when the key is pressed, and may run later. */
  protected abstract Consumer<MapDocument> command();

  @Override
  public final boolean isEnabled() {
    return focus.map().filter(this::mayApplyTo).isPresent();
  }

  @Override
  public final Object execute(ExecutionEvent event) {
    focus.map().ifPresent(map -> map.afterEditsIf(this::appliesTo, command()));
    return null;
  }
}
