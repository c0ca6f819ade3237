package org.dawnsmith.ui.internal.workspace;

import jakarta.inject.Inject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.ModNature;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.Sessions;
import org.eclipse.core.resources.IProject;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.StructuredViewer;
import org.eclipse.jface.viewers.Viewer;

/** Gives the Project Explorer each project's maps and missions, found when first looked at. */
@NonNullByDefault({})
public final class WorldContent implements ITreeContentProvider {
  private final Sessions sessions;
  private final Map<ProjectSession, Listing> listings = new HashMap<>();
  private StructuredViewer viewer;

  @Inject
  public WorldContent(Sessions sessions) {
    this.sessions = sessions;
  }

  /** The entries of one project, which follow its edits and its choice of game. */
  private final class Listing {
    private final ProjectSession session;
    private final List<Runnable> stops;
    private List<? extends WorldNode> nodes;
    private BackgroundTask<?> loading;

    Listing(ProjectSession session) {
      this.session = session;
      nodes = List.of(new WorldNode.Note(session, "Loading..."));
      stops =
          List.of(
              session.changed().listen(ignored -> load()),
              session.closed().listen(ignored -> listings.remove(session).stop()));
      load();
    }

    void load() {
      boolean isFirst = loading == null;
      if (!isFirst) {
        loading.abandon();
      }
      loading =
          session
              .read(
                  "Find Maps",
                  (state, monitor) ->
                      state.hasGame()
                          ? WorldNode.entries(session, session.worlds(monitor))
                          : note("No game is chosen; double-click to choose one"))
              .onDone(found -> show(found.isEmpty() ? note("This game has no maps") : found))
              .onRefused(refusal -> show(note(refusal.getMessage())));
      loading.job().setSystem(!isFirst);
      loading.start();
    }

    void stop() {
      stops.forEach(Runnable::run);
      loading.abandon();
    }

    private List<? extends WorldNode> note(String text) {
      return List.of(new WorldNode.Note(session, text));
    }

    private void show(List<? extends WorldNode> found) {
      if (!found.equals(nodes)) {
        nodes = found;
        viewer.refresh(new WorldNode.Folder(session));
      }
    }
  }

  @Override
  public void inputChanged(Viewer owner, Object oldInput, Object newInput) {
    viewer = (StructuredViewer) owner;
  }

  @Override
  public Object[] getElements(Object input) {
    return getChildren(input);
  }

  @Override
  public Object[] getChildren(Object parent) {
    return switch (parent) {
      case IProject project when ModNature.isOn(project) ->
          new Object[] {new WorldNode.Folder(sessions.of(project))};
      case WorldNode.Folder folder ->
          listings.computeIfAbsent(folder.session(), Listing::new).nodes.toArray();
      default -> new Object[0];
    };
  }

  @Override
  public Object getParent(Object element) {
    return switch (element) {
      case WorldNode.Folder folder -> folder.session().resource();
      case WorldNode.Entry entry -> new WorldNode.Folder(entry.session());
      default -> null;
    };
  }

  @Override
  public boolean hasChildren(Object element) {
    return element instanceof WorldNode.Folder
        || element instanceof IProject project && ModNature.isOn(project);
  }

  @Override
  public void dispose() {
    listings.values().forEach(Listing::stop);
  }
}
