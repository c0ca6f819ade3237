package org.dawnsmith.ui.map.internal.editor;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.render.internal.view.Camera;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.Icons;
import org.dawnsmith.ui.internal.Ids;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.internal.document.Visibility;
import org.dawnsmith.ui.map.internal.additions.AddMenu;
import org.dawnsmith.ui.map.internal.gizmo.GizmoTool;
import org.dawnsmith.ui.map.internal.objects.ObjectCommands;
import org.eclipse.core.commands.common.NotDefinedException;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IContributionManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.commands.ActionHandler;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.viewers.DecorationOverlayIcon;
import org.eclipse.jface.viewers.IDecoration;
import org.eclipse.ui.IWorkbenchPartSite;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.contexts.IContextActivation;
import org.eclipse.ui.contexts.IContextService;
import org.eclipse.ui.handlers.IHandlerService;

/**
 * The handlers of one editor's commands, which are also its toolbar's buttons and its context
 * menu's items.
 */
final class MapCommands {
  private static final String PREFIX = Ids.BUNDLE + ".map.";
  private static final String CONTEXT = PREFIX + "context";

  /** Holds the keys that flying needs for itself. */
  private static final String TOOLS_CONTEXT = PREFIX + "toolsContext";

  private final IWorkbenchPartSite site;
  private final MapDocument document;
  private final Viewport viewport;
  private final Map<String, Handler> handlers = new HashMap<>();
  private Optional<IContextActivation> toolKeys = Optional.empty();

  private final class Handler extends Action {
    private final Runnable work;
    private BooleanSupplier enabled = () -> true;
    private boolean needsSelection;
    private BooleanSupplier checked = () -> false;

    Handler(String name, int style, Runnable work) {
      super(nameOf(PREFIX + name), style);
      this.work = work;
      setActionDefinitionId(PREFIX + name);
      handlers.put(name, this);
      site.getService(IHandlerService.class)
          .activateHandler(PREFIX + name, new ActionHandler(this));
    }

    Handler icon(String icon) {
      ImageDescriptor plain = Icons.descriptor("map/" + icon);
      // Dark themes hardly show that a button is pressed.
      ImageDescriptor lit =
          new DecorationOverlayIcon(plain, Icons.descriptor("map/pressed"), IDecoration.UNDERLAY);
      setImageDescriptor(plain);
      addPropertyChangeListener(
          event -> {
            if (CHECKED.equals(event.getProperty())) {
              setImageDescriptor(isChecked() ? lit : plain);
            }
          });
      return this;
    }

    void when(BooleanSupplier condition) {
      enabled = condition;
    }

    void onSelection() {
      needsSelection = true;
      when(() -> hasSelection() || document.session().input().isBusy());
    }

    @Override
    public void run() {
      if (needsSelection) {
        document.afterEdits(() -> PickingInput.run(document.session().input(), this::runNow));
      } else {
        document.session().input().inOrder(this::runNow);
      }
    }

    private void runNow() {
      if (viewport.canvas().isDisposed() || needsSelection && !hasSelection()) {
        return;
      }
      try {
        work.run();
      } catch (Refusal refusal) {
        viewport.note(String.valueOf(refusal.getMessage()));
      }
      update();
    }
  }

  MapCommands(IWorkbenchPartSite site, MapDocument document, Viewport viewport) {
    this.site = site;
    this.document = document;
    this.viewport = viewport;
    site.getService(IContextService.class).activateContext(ObjectCommands.KEYS);
    site.getService(IContextService.class).activateContext(CONTEXT);
    addEditing();
    var adding = new AddMenu(document, viewport);
    BooleanSupplier isLoaded = () -> document.content().isPresent();
    push("addModel", adding::model).when(isLoaded);
    push("addLight", adding::light).when(isLoaded);
    push("addSpawnPoint", adding::spawnPoint).when(isLoaded);
    push("addSpawnSet", () -> BackgroundTask.onUi(adding::spawnSet)).when(isLoaded);
    addCamera();
    addVisibility();
    viewport.drawn().listen(ignored -> update());
    document.events().listen(viewport.canvas(), ignored -> update());
    document.session().input().busyChanged().listen(viewport.canvas(), ignored -> update());
    update();
  }

  /** The commands with these names; an empty name is a separator. */
  void addTo(IContributionManager manager, String... names) {
    for (String name : names) {
      if (name.isEmpty()) {
        manager.add(new Separator());
      } else {
        manager.add(handlers.get(name));
      }
    }
  }

  /** The items of the Add menu. */
  void addAddingTo(IContributionManager manager) {
    addTo(manager, "addModel", "addLight", "addSpawnPoint", "addSpawnSet");
  }

  private void addEditing() {
    for (GizmoTool tool : GizmoTool.values()) {
      String name = tool.name().toLowerCase(Locale.ROOT);
      toggle(name, () -> MapPreference.TOOL.get() == tool, ignored -> MapPreference.TOOL.set(tool))
          .icon(name);
    }
    toggle("localAxes", MapPreference.LOCAL_AXES::get, MapPreference.LOCAL_AXES::set)
        .icon("local-axes");
    toggle("snap", MapPreference.SNAPPING::get, MapPreference.SNAPPING::set).icon("snap");
    push("drop", () -> viewport.tools().ifPresent(tools -> tools.gizmo().drop()))
        .icon("drop")
        .onSelection();
  }

  private void addCamera() {
    push("frameSelection", viewport::frameSelection).icon("frame-selection").onSelection();
    push("frameAll", viewport::frameAll).icon("frame-all");
    toggle(
            "orthographic",
            () -> viewport.camera().orthographic(),
            flat -> viewport.setCamera(viewport.camera().withOrthographic(flat)))
        .icon("orthographic")
        .when(() -> !viewport.flight().isOn());
    toggle("fly", viewport.flight()::isOn, viewport.flight()::setOn).icon("fly");
    push("viewFront", () -> lookAlong(90, 0));
    push("viewSide", () -> lookAlong(180, 0));
    push("viewTop", () -> lookAlong(90, -90));
  }

  private void addVisibility() {
    toggle(
            "collision",
            () -> visibility().filter(shown -> shown.shows(ObjectKind.COLLISION)).isPresent(),
            on -> visibility().ifPresent(shown -> shown.show(ObjectKind.COLLISION, on)))
        .icon("collision");
    MapPreference<Boolean> grid =
        Overlays.setting(
            viewport.overlays().all().stream()
                .filter(overlay -> overlay.id().equals(PREFIX + "grid"))
                .findFirst()
                .orElseThrow());
    toggle("grid", grid::get, grid::set).icon("grid");
  }

  private void update() {
    for (Handler handler : handlers.values()) {
      handler.setEnabled(handler.enabled.getAsBoolean());
      if (handler.getStyle() == IAction.AS_CHECK_BOX) {
        handler.setChecked(handler.checked.getAsBoolean());
      }
    }
    IContextService contexts = site.getService(IContextService.class);
    if (viewport.flight().isOn()) {
      toolKeys.ifPresent(contexts::deactivateContext);
      toolKeys = Optional.empty();
    } else if (toolKeys.isEmpty()) {
      toolKeys = Optional.of(contexts.activateContext(TOOLS_CONTEXT));
    }
  }

  private Handler push(String name, Runnable work) {
    return new Handler(name, IAction.AS_PUSH_BUTTON, work);
  }

  private Handler toggle(String name, BooleanSupplier state, Consumer<Boolean> setter) {
    var handler =
        new Handler(name, IAction.AS_CHECK_BOX, () -> setter.accept(!state.getAsBoolean()));
    handler.checked = state;
    return handler;
  }

  private String nameOf(String commandId) {
    try {
      return site.getService(ICommandService.class).getCommand(commandId).getName();
    } catch (NotDefinedException e) {
      throw new IllegalStateException(e);
    }
  }

  private void lookAlong(float yaw, float pitch) {
    Camera camera = viewport.camera();
    viewport.setCamera(camera.orbited(camera.target(), yaw, pitch));
  }

  private boolean hasSelection() {
    return !document.selection().isEmpty();
  }

  private Optional<Visibility> visibility() {
    return document.content().map(MapDocument.Content::visibility);
  }
}
