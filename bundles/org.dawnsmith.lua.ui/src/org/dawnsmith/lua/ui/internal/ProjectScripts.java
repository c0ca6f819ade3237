package org.dawnsmith.lua.ui.internal;

import java.util.List;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.lua.internal.Scripts;
import org.dawnsmith.lua.internal.links.MapLinks;
import org.dawnsmith.ui.internal.ProjectSession;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The scripts of an open project, kept for as long as its game and its mod details stay the same.
 */
public final class ProjectScripts {
  private final ProjectSession session;
  private final List<Object> basis;
  private final Scripts scripts;
  private @Nullable MapLinks links;

  ProjectScripts(ProjectSession session, List<Object> basis, Scripts scripts) {
    this.session = session;
    this.basis = basis;
    this.scripts = scripts;
  }

  boolean isFor(List<Object> gameAndMod) {
    return basis.equals(gameAndMod);
  }

  public Scripts scripts() {
    return scripts;
  }

  /**
   * @throws Refusal if the project has no game
   */
  public synchronized MapLinks links() {
    MapLinks known = links;
    if (known == null) {
      known = new MapLinks(scripts, session.opened().state().game(), session::worlds);
      links = known;
    }
    return known;
  }
}
