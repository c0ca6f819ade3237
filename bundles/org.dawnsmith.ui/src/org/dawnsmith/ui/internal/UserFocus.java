package org.dawnsmith.ui.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.ui.Ide;
import org.dawnsmith.ui.OpenMap;
import org.dawnsmith.ui.OpenProject;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.ISelectionListener;
import org.eclipse.ui.IWindowListener;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;

/**
 * The project and the map that the user works on, which views follow. An editor brings its map by
 * adapting to {@link MapDocument}; the map stays while a script or an asset is edited beside it.
 * For the UI thread.
 */
public final class UserFocus implements Ide {
  private final Sessions sessions;
  private final UiEvent<UserFocus> changed = new UiEvent<>();
  private final UiEvent<MapDocument.Event> mapEvents = new UiEvent<>();
  private final UiEvent<UserFocus> selectionChanged = new UiEvent<>();
  private Optional<ProjectSession> session = Optional.empty();
  private Optional<MapDocument> map = Optional.empty();
  private Runnable stopFollowing = () -> {};
  private Optional<UndoActions> undo = Optional.empty();

  /**
   * The project that was last selected, which a closing dialog must not give up for an editor's.
   */
  private Optional<ProjectSession> picked = Optional.empty();

  UserFocus(Sessions sessions) {
    this.sessions = sessions;
  }

  /** The page of the active window. */
  public static Optional<IWorkbenchPage> page() {
    IWorkbench workbench = PlatformUI.getWorkbench();
    return Optional.ofNullable(workbench.getActiveWorkbenchWindow())
        .or(() -> Stream.of(workbench.getWorkbenchWindows()).findFirst())
        .map(IWorkbenchWindow::getActivePage);
  }

  /** The project of the active editor or of the last selected resource; else the first one. */
  public Optional<ProjectSession> session() {
    watch();
    if (session.isEmpty()) {
      sessions.all().stream().findFirst().ifPresent(first -> set(Optional.of(first), map));
    }
    return session;
  }

  public Optional<MapDocument> map() {
    watch();
    return map;
  }

  @Override
  public Optional<OpenProject> activeProject() {
    return session().map(OpenProject.class::cast);
  }

  @Override
  public Optional<OpenMap> activeMap() {
    return map().map(OpenMap.class::cast);
  }

  @Override
  public void onProjectChange(Widget owner, Runnable listener) {
    changed().listen(owner, ignored -> listener.run());
  }

  @Override
  public void onSelectionChange(Widget owner, Runnable listener) {
    watch();
    selectionChanged.listen(owner, ignored -> listener.run());
  }

  /** Fires when another project or map has the focus, and when the project's state changes. */
  public UiEvent<UserFocus> changed() {
    watch();
    return changed;
  }

  /** The events of whichever map has the focus. */
  public UiEvent<MapDocument.Event> mapEvents() {
    watch();
    return mapEvents;
  }

  /** Gives a project the focus, as selecting it does. */
  public void choose(IProject project) {
    watch();
    pick(project);
  }

  private void pick(Object element) {
    selected(element);
    picked = session;
  }

  private void watch() {
    if (undo.isPresent()) {
      return;
    }
    undo = Optional.of(new UndoActions(this));
    IWorkbench workbench = PlatformUI.getWorkbench();
    var listener = new Listener();
    workbench.addWindowListener(listener);
    Stream.of(workbench.getWorkbenchWindows()).forEach(listener::windowOpened);
    // A first project has no part that could announce it.
    ResourcesPlugin.getWorkspace()
        .addResourceChangeListener(
            event -> BackgroundTask.onUi(this::session), IResourceChangeEvent.POST_CHANGE);
  }

  private void activated(IWorkbenchPart part) {
    undo.orElseThrow().offerTo(part);
    Optional<MapDocument> document = MapDocument.of(part);
    if (document.isPresent()) {
      List<MapDocument> maps = document.get().session().maps();
      maps.remove(document.get());
      maps.addFirst(document.get());
      set(document.map(MapDocument::session), document);
    } else if (part instanceof IEditorPart editor) {
      selected(editor.getEditorInput());
    }
  }

  private void selected(Object element) {
    if (Adapters.adapt(element, IResource.class) instanceof IResource resource
        && resource.getProject() != null
        && ModNature.isOn(resource.getProject())) {
      ProjectSession chosen = sessions.of(resource.getProject());
      if (!session.equals(Optional.of(chosen))) {
        set(Optional.of(chosen), chosen.maps().stream().findFirst());
      }
    }
  }

  private void set(Optional<ProjectSession> nextSession, Optional<MapDocument> nextMap) {
    if (session.equals(nextSession) && map.equals(nextMap)) {
      return;
    }
    stopFollowing.run();
    boolean isOtherMap = !map.equals(nextMap);
    session = nextSession;
    map = nextMap;
    var stops = new ArrayList<Runnable>();
    session.ifPresent(chosen -> stops.add(chosen.changed().listen(ignored -> changed.fire(this))));
    session.ifPresent(
        chosen ->
            stops.add(chosen.closed().listen(ignored -> set(Optional.empty(), Optional.empty()))));
    session.ifPresent(
        chosen ->
            stops.add(
                chosen
                    .input()
                    .busyChanged()
                    .listen(ignored -> undo.ifPresent(UndoActions::update))));
    map.ifPresent(document -> stops.add(document.events().listen(this::passOn)));
    stopFollowing = () -> stops.forEach(Runnable::run);
    changed.fire(this);
    if (isOtherMap) {
      selectionChanged.fire(this);
    }
  }

  private void passOn(MapDocument.Event event) {
    mapEvents.fire(event);
    if (event == MapDocument.Event.SELECTION) {
      selectionChanged.fire(this);
    }
  }

  @NonNullByDefault({})
  private final class Listener implements IWindowListener, IPartListener2, ISelectionListener {
    @Override
    public void windowOpened(IWorkbenchWindow window) {
      window.getPartService().addPartListener(this);
      window.getSelectionService().addSelectionListener(IPageLayout.ID_PROJECT_EXPLORER, this);
      // Later, because the part that is asking may still be under construction.
      BackgroundTask.onUi(() -> windowActivated(window));
    }

    @Override
    public void windowActivated(IWorkbenchWindow window) {
      IWorkbenchPage page = window.getActivePage();
      if (page != null && map.isEmpty() && (picked.isEmpty() || !picked.equals(session))) {
        Stream.of(page.getActiveEditor(), page.getActivePart())
            .filter(Objects::nonNull)
            .forEach(UserFocus.this::activated);
      }
    }

    @Override
    public void windowDeactivated(IWorkbenchWindow window) {}

    @Override
    public void windowClosed(IWorkbenchWindow window) {}

    @Override
    public void partActivated(IWorkbenchPartReference reference) {
      Optional.ofNullable(reference.getPart(false)).ifPresent(UserFocus.this::activated);
    }

    @Override
    public void partBroughtToTop(IWorkbenchPartReference reference) {
      partActivated(reference);
    }

    @Override
    public void partClosed(IWorkbenchPartReference reference) {
      IWorkbenchPart part = reference.getPart(false);
      if (part != null && map.isPresent() && MapDocument.of(part).equals(map)) {
        set(session, Optional.empty());
      }
    }

    @Override
    public void selectionChanged(IWorkbenchPart part, ISelection selection) {
      if (selection instanceof IStructuredSelection chosen && !chosen.isEmpty()) {
        pick(chosen.getFirstElement());
      }
    }
  }
}
