package org.dawnsmith.lua.ui.internal;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.UserFolders;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.lua.internal.Scripts;
import org.dawnsmith.lua.internal.Sources;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.ui.OpenProject;
import org.dawnsmith.ui.internal.ModNature;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.Sessions;
import org.dawnsmith.ui.internal.UserFocus;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.e4.core.di.annotations.Creatable;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IFileEditorInput;
import org.eclipse.ui.IURIEditorInput;

/** The scripts of all open projects, with the texts of their editors. */
@Creatable
@Singleton
public final class ScriptWorkspace {
  private final Sessions sessions;
  private final UserFocus focus;
  private final Sources sources = new Sources();
  private final Map<ProjectSession, ProjectScripts> known = new HashMap<>();
  private volatile PausedValues pausedValues = (script, names) -> Optional.empty();

  @Inject
  ScriptWorkspace(Sessions sessions, UserFocus focus) {
    this.sessions = sessions;
    this.focus = focus;
  }

  /** The texts of all open editors, so that each script sees the others as they are typed. */
  public Sources sources() {
    return sources;
  }

  public PausedValues pausedValues() {
    return pausedValues;
  }

  /** Has the editors show a debugger's values under the pointer. */
  public void setPausedValues(PausedValues values) {
    pausedValues = values;
  }

  /**
   * Not for the UI thread. A project whose manifest does not open still has scripts, but no game.
   */
  public ProjectScripts of(OpenProject project) {
    Optional<ProjectState> state;
    try {
      state = Optional.of(project.opened().state());
    } catch (Refusal unopened) {
      state = Optional.empty();
    }
    Optional<GameFiles> game = state.flatMap(ProjectState::gameFiles);
    Optional<ModDetails> mod = state.flatMap(saved -> saved.manifest().mod());
    List<Object> basis = List.of(game.map(GameFiles::folder), mod);
    ProjectSession session =
        sessions
            .find(project.resource())
            .orElseThrow(() -> Refusal.in(project.folder(), "the project is closed"));
    synchronized (known) {
      known.keySet().removeIf(other -> !other.resource().isAccessible());
      ProjectScripts scripts = known.get(session);
      if (scripts == null || !scripts.isFor(basis)) {
        scripts =
            new ProjectScripts(session, basis, new Scripts(session.folder(), game, mod, sources));
        known.put(session, scripts);
      }
      return scripts;
    }
  }

  /**
   * For the UI thread. An input that is no file, such as an old revision, gets a path where there
   * is none.
   */
  public ScriptFile fileOf(IEditorInput input) {
    if (input instanceof IFileEditorInput inWorkspace
        && ModNature.isOn(inWorkspace.getFile().getProject())) {
      ProjectSession session = sessions.of(inWorkspace.getFile().getProject());
      return new ScriptFile(
          this,
          session.folder().resolve(inWorkspace.getFile().getProjectRelativePath().toString()),
          Optional.of(session));
    }
    boolean onDisk =
        input instanceof IURIEditorInput located
            && located.getURI() != null
            && EFS.SCHEME_FILE.equals(located.getURI().getScheme());
    return new ScriptFile(
        this,
        onDisk
            ? Path.of(((IURIEditorInput) input).getURI())
            : UserFolders.cache().resolve("unsaved.lua"),
        focus.session());
  }
}
