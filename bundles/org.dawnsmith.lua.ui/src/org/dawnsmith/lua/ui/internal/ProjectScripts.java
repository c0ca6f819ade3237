package org.dawnsmith.lua.ui.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.lua.internal.Scripts;
import org.dawnsmith.lua.internal.links.MapLinks;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.ui.internal.ProjectSession;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The scripts of an open project, kept for as long as its game and its mod details stay the same.
 */
public final class ProjectScripts {
  private static final Map<ProjectSession, ProjectScripts> OPEN = new HashMap<>();

  private final ProjectSession session;
  private final List<Object> basis;
  private final Scripts scripts;
  private @Nullable MapLinks links;

  private ProjectScripts(ProjectSession session, List<Object> basis, Scripts scripts) {
    this.session = session;
    this.basis = basis;
    this.scripts = scripts;
  }

  /**
   * Not for the UI thread. A project whose manifest does not open still has scripts, but no game.
   */
  public static ProjectScripts of(ProjectSession session) {
    Optional<ProjectState> state;
    try {
      state = Optional.of(session.opened().state());
    } catch (Refusal unopened) {
      state = Optional.empty();
    }
    Optional<GameFiles> game = state.flatMap(ProjectState::gameFiles);
    Optional<ModDetails> mod = state.flatMap(project -> project.manifest().mod());
    List<Object> basis = List.of(game.map(GameFiles::folder), mod);
    synchronized (OPEN) {
      OPEN.keySet().removeIf(other -> !other.project().isAccessible());
      ProjectScripts known = OPEN.get(session);
      if (known == null || !known.basis.equals(basis)) {
        known =
            new ProjectScripts(
                session, basis, new Scripts(session.folder(), game, mod, LuaUi.SOURCES));
        OPEN.put(session, known);
      }
      return known;
    }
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
