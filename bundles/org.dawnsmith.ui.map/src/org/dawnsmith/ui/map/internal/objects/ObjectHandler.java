package org.dawnsmith.ui.map.internal.objects;

import java.util.function.Consumer;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.internal.document.MapHandler;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** A command for what is selected in the map that has the focus. */
abstract class ObjectHandler extends MapHandler {
  /** The selection that a command acts on. */
  record Target(MapDocument map, Members members) {
    ProjectSession session() {
      return map.session();
    }

    Manifest manifest() {
      return session().shownManifest();
    }
  }

  abstract boolean appliesTo(Target target);

  abstract void run(Target target);

  /**
   * Stands in for {@link #appliesTo(Target)} until the command runs, since menus ask again and
   * again.
   */
  boolean mayApplyToMany() {
    return true;
  }

  @Override
  @NonNullByDefault({})
  protected final boolean mayApplyTo(MapDocument map) {
    return map.selection().isHuge() ? mayApplyToMany() : super.mayApplyTo(map);
  }

  @Override
  @NonNullByDefault({})
  protected final Consumer<MapDocument> command() {
    return map -> run(new Target(map, map.selected()));
  }

  @Override
  @NonNullByDefault({})
  protected final boolean appliesTo(MapDocument map) {
    return !map.selection().isEmpty() && appliesTo(new Target(map, map.selected()));
  }
}
