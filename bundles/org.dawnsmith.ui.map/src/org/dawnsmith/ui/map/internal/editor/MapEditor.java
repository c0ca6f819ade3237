package org.dawnsmith.ui.map.internal.editor;

import jakarta.inject.Inject;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.render.internal.gl.GlSurface;
import org.dawnsmith.render.internal.gl.Renderer;
import org.dawnsmith.render.internal.gl.SurfaceMaker;
import org.dawnsmith.render.internal.view.Camera;
import org.dawnsmith.ui.internal.AlwaysSavedEditor;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.Sessions;
import org.dawnsmith.ui.internal.TagInput;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.internal.document.SavedStates;
import org.dawnsmith.ui.internal.document.SavedView;
import org.dawnsmith.ui.internal.widgets.LatestRequest;
import org.dawnsmith.ui.map.internal.additions.MeshDrop;
import org.dawnsmith.ui.map.internal.objects.ObjectCommands;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.IPersistableEditor;
import org.eclipse.ui.IWorkbenchActionConstants;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;

/**
 * Edits a map or a mission in 3D. Every change is saved as it is made, so the editor is never
 * dirty.
 */
@NonNullByDefault({})
public final class MapEditor extends AlwaysSavedEditor implements IPersistableEditor {
  private static final String CAMERA = "camera";
  private static final String ORTHOGRAPHIC = "orthographic";

  private final Sessions sessions;
  private final StackLayout pages = new StackLayout();
  private final MenuManager menu = new MenuManager();

  /** What is still to be made, one step in each event, while the map loads. */
  private final Queue<Runnable> setUp = new ArrayDeque<>();

  private MapDocument document;
  private Composite stack;
  private Composite mapPage;
  private MapPlaceholder notice;
  private Optional<Camera> restored = Optional.empty();

  /** What the tab was saved with, until the map has loaded and taken it. */
  private Optional<IMemento> savedTab = Optional.empty();

  private Optional<Viewport> viewport = Optional.empty();
  private Optional<Refusal> noOpenGl = Optional.empty();

  @Inject
  public MapEditor(Sessions sessions) {
    this.sessions = sessions;
  }

  @Override
  public void init(IEditorSite site, IEditorInput input) throws PartInitException {
    if (!(input instanceof TagInput map)) {
      throw new PartInitException("The map editor opens only the maps and missions of a project");
    }
    setSite(site);
    setInput(input);
    setPartName(map.label());
    document = new MapDocument(sessions.of(map.project()), map.tag());
    site.setSelectionProvider(new DocumentSelection(document));
  }

  @Override
  public void createPartControl(Composite parent) {
    stack = new Composite(parent, SWT.NONE);
    stack.setLayout(pages);
    notice = new MapPlaceholder(stack, document::reload);
    mapPage = new Composite(stack, SWT.NONE);
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(mapPage);
    var bar = new ToolBar(mapPage, SWT.FLAT | SWT.RIGHT);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(bar);
    addSurface(bar);
    new LatestRequest(stack)
        .start(
            new BackgroundTask<>("Load OpenGL", monitor -> SurfaceMaker.preload())
                .onEnd(this::continueSetUp));
    document.events().listen(stack, event -> showPage());
    new SelectionHistory(stack, document);
    // What the status bar said of one change is not true of the next.
    document
        .session()
        .saved()
        .listen(
            stack,
            event -> getEditorSite().getActionBars().getStatusLineManager().setMessage(null));
    document
        .session()
        .closed()
        .listen(stack, ignored -> getSite().getPage().closeEditor(this, false));
    showPage();
  }

  /** The viewport of the editor that shows a document. */
  public static Optional<Viewport> viewportOf(MapDocument document) {
    return Stream.of(PlatformUI.getWorkbench().getWorkbenchWindows())
        .flatMap(window -> Stream.of(window.getPages()))
        .flatMap(page -> Stream.of(page.getEditorReferences()))
        .flatMap(
            reference ->
                reference.getEditor(false) instanceof MapEditor editor
                        && editor.document == document
                    ? editor.viewport.stream()
                    : Stream.empty())
        .findFirst();
  }

  /** Empty if there is no usable OpenGL. */
  public Optional<Viewport> viewport() {
    finishSetUp();
    return viewport;
  }

  @Override
  public <T> T getAdapter(Class<T> type) {
    return type == MapDocument.class ? type.cast(document) : super.getAdapter(type);
  }

  @Override
  public void setFocus() {
    if (!viewport.map(view -> view.canvas().setFocus()).orElse(false)) {
      stack.forceFocus();
    }
  }

  @Override
  public void saveState(IMemento memento) {
    if (savedTab.isPresent()) {
      memento.putMemento(savedTab.get());
    } else if (document.content().isPresent()) {
      SavedView.save(document, memento);
    }
    viewport
        .filter(view -> view.frames() > 0)
        .map(Viewport::camera)
        .or(() -> restored)
        .ifPresent(
            camera -> {
              Vec3 eye = camera.eye();
              memento.putString(
                  CAMERA,
                  Stream.of(
                          eye.x(),
                          eye.y(),
                          eye.z(),
                          camera.yaw(),
                          camera.pitch(),
                          camera.distance())
                      .map(String::valueOf)
                      .collect(Collectors.joining(" ")));
              memento.putBoolean(ORTHOGRAPHIC, camera.orthographic());
            });
  }

  @Override
  public void restoreState(IMemento memento) {
    savedTab = Optional.of(memento);
    SavedStates.restore(document, memento);
    document.whenLoaded(
        () -> {
          savedTab = Optional.empty();
          SavedView.restore(document, memento);
        });
    try {
      restored =
          Optional.ofNullable(memento.getString(CAMERA))
              .map(
                  text ->
                      Stream.of(text.split(" "))
                          .map(Float::valueOf)
                          .filter(Float::isFinite)
                          .toList())
              .filter(saved -> saved.size() == 6)
              .map(
                  saved ->
                      new Camera(
                          new Vec3(saved.get(0), saved.get(1), saved.get(2)),
                          saved.get(3),
                          saved.get(4),
                          saved.get(5),
                          Boolean.TRUE.equals(memento.getBoolean(ORTHOGRAPHIC)),
                          1,
                          1));
    } catch (NumberFormatException damaged) {
      restored = Optional.empty();
    }
  }

  @Override
  public void dispose() {
    menu.dispose();
    if (document != null) {
      document.dispose();
    }
    super.dispose();
  }

  private void continueSetUp() {
    if (!setUp.isEmpty() && !stack.isDisposed()) {
      setUp.remove().run();
      BackgroundTask.onUi(this::continueSetUp);
    }
  }

  private void finishSetUp() {
    while (!setUp.isEmpty()) {
      setUp.remove().run();
    }
  }

  private void addSurface(ToolBar bar) {
    SurfaceMaker.start(
        mapPage,
        setUp::add,
        surface -> setUp.add(() -> addRenderer(surface, bar)),
        refusal -> {
          noOpenGl = Optional.of(refusal);
          showPage();
        });
  }

  private void addRenderer(GlSurface surface, ToolBar bar) {
    GridDataFactory.fillDefaults().grab(true, true).applyTo(surface.canvas());
    surface.makeCurrent();
    var renderer = new Renderer();
    setUp.add(() -> addViewport(surface, renderer, bar));
  }

  private void addViewport(GlSurface surface, Renderer renderer, ToolBar bar) {
    var view =
        new Viewport(
            surface,
            renderer,
            document,
            restored,
            () -> menu.createContextMenu(mapPage).setVisible(true));
    viewport = Optional.of(view);
    setUp.add(() -> addControls(view, bar));
  }

  private void addControls(Viewport view, ToolBar bar) {
    var commands = new MapCommands(getSite(), document, view);
    setUp.add(() -> new MapToolBar(bar, document, view, commands));
    MeshDrop.install(document, view, () -> getSite().getPage().activate(this));
    new HintBar(mapPage, document, view);
    menu.setRemoveAllWhenShown(true);
    menu.addMenuListener(
        shown -> {
          var add = new MenuManager("Add");
          commands.addAddingTo(add);
          shown.add(add);
          commands.addTo(shown, "drop");
          shown.add(new Separator(IWorkbenchActionConstants.MB_ADDITIONS));
        });
    menu.createContextMenu(mapPage);
    getEditorSite()
        .registerContextMenu(ObjectCommands.MENU, menu, getSite().getSelectionProvider(), false);
    mapPage.requestLayout();
  }

  private void showPage() {
    if (document.content().isPresent()) {
      finishSetUp();
    }
    Control page = mapPage;
    if (document.failure().isPresent()) {
      page =
          notice.show(
              getPartName() + " does not load.\n\n" + document.failure().get().getMessage(), true);
    } else if (noOpenGl.isPresent()) {
      page =
          notice.show(
              noOpenGl.get().getMessage()
                  + ".\n\nThe Outline, the Inspector and the other views still work on this map.",
              false);
    } else if (document.content().isEmpty()) {
      page = notice.show("Loading " + getPartName() + "…", false);
    }
    if (pages.topControl != page) {
      pages.topControl = page;
      stack.layout();
      viewport.ifPresent(Viewport::redraw);
      if (getSite().getPage().getActivePart() == this) {
        setFocus();
      }
    }
  }
}
