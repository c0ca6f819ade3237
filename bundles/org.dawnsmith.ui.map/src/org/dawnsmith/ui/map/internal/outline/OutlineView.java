package org.dawnsmith.ui.map.internal.outline;

import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.ui.internal.UserFocus;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.internal.document.MapSelection;
import org.dawnsmith.ui.internal.document.ObjectList;
import org.dawnsmith.ui.internal.widgets.LatestRequest;
import org.dawnsmith.ui.internal.widgets.LazyTree;
import org.dawnsmith.ui.internal.widgets.Notice;
import org.dawnsmith.ui.map.internal.objects.ObjectCommands;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.e4.ui.services.EContextService;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.menus.IMenuService;

/** Lists the objects of the map that has the focus, and shares its selection. */
public final class OutlineView {
  /** Looking for the rows of a whole box selection would take long, and help nobody. */
  private static final int MOST_REVEALED = 200;

  private final UserFocus focus;
  private final SearchBar search;
  private final Notice notice;
  private final LazyTree tree;
  private final LatestRequest listing;
  private final LatestRequest finding;
  private Optional<Scene> scene = Optional.empty();
  private Optional<OutlineContent> content = Optional.empty();
  private Map<String, String> searchedNames = Map.of();

  /**
   * The map whose rows the tree has. They stay while it is listed anew, and so keep their places.
   */
  private Optional<MapDocument> inTree = Optional.empty();

  private int roster;
  private boolean showsFound;
  private boolean isSelecting;

  @Inject
  public OutlineView(Composite parent, UserFocus focus, EContextService contexts) {
    this.focus = focus;
    contexts.activateContext(ObjectCommands.KEYS);
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
    search = new SearchBar(parent, this::selectedMeshes, () -> find(false), () -> find(true));
    notice = new Notice(parent);
    tree = new LazyTree(parent);
    listing = new LatestRequest(parent);
    finding = new LatestRequest(parent);
    tree.onSelect(this::selectInMap);
    tree.onOpen(this::frame);
    tree.dragAsText(
        () ->
            focus
                .map()
                .filter(map -> !tree.selected(Integer.class).isEmpty())
                .map(map -> String.join("\n", map.selected().keys()))
                .orElse(""));
    createMenu(tree.control());
    focus.changed().listen(parent, ignored -> followFocus());
    focus.mapEvents().listen(parent, this::follow);
    followFocus();
  }

  @Focus
  public void setFocus() {
    tree.control().setFocus();
  }

  void startSearch() {
    search.setFocus();
  }

  private static void createMenu(Control control) {
    IMenuService menus = PlatformUI.getWorkbench().getService(IMenuService.class);
    var manager = new MenuManager(null, ObjectCommands.MENU);
    control.setMenu(manager.createContextMenu(control));
    menus.populateContributionManager(manager, "popup:" + ObjectCommands.MENU);
    control.addDisposeListener(
        event -> {
          menus.releaseContributions(manager);
          manager.dispose();
        });
  }

  private void follow(MapDocument.Event event) {
    switch (event) {
      case CONTENT -> followFocus();
      case SELECTION -> showSelection();
      case VISIBILITY -> tree.relabel();
      default -> {}
    }
  }

  private void followFocus() {
    Optional<MapDocument.Content> loaded = focus.map().flatMap(MapDocument::content);
    int newRoster = loaded.map(each -> each.scene().roster()).orElse(0);
    if (!loaded.map(MapDocument.Content::scene).equals(scene) || newRoster != roster) {
      roster = newRoster;
      scene = loaded.map(MapDocument.Content::scene);
      content = Optional.empty();
      if (!inTree.equals(focus.map())) {
        inTree = Optional.empty();
        tree.show(LazyTree.Content.NONE);
      }
      finding.abandon();
      listing.abandon();
      loaded.ifPresent(each -> list(focus.map().orElseThrow(), each));
    }
    if (content.isEmpty()
        && (inTree.isEmpty() || focus.map().flatMap(MapDocument::failure).isPresent())) {
      notice.inform(
          focus
              .map()
              .map(map -> map.failure().isPresent() ? "The map did not load." : "Loading\u2026")
              .orElse("Open a map to see its objects."));
    } else if (content.isPresent()
        && content.get().found().isPresent()
        && !searchedNames.equals(content.get().document().session().shownManifest().names())) {
      find(false);
    } else {
      tree.relabel();
    }
  }

  private void list(MapDocument document, MapDocument.Content loaded) {
    listing.start(
        loaded
            .read("List objects", SceneListing::new)
            .onDone(
                listed -> {
                  content =
                      Optional.of(
                          new OutlineContent(
                              document, loaded.visibility(), listed, Optional.empty()));
                  find(false);
                })
            .onRefused(refusal -> notice.refuse(refusal.getMessage())));
  }

  private void find(boolean selectsFound) {
    finding.abandon();
    content.ifPresent(
        shown -> {
          ObjectQuery query = search.query(shown.document().eye());
          Manifest manifest = shown.document().session().shownManifest();
          searchedNames = manifest.names();
          if (query.isEmpty()) {
            show(shown, Optional.empty());
          } else {
            finding.start(
                shown
                    .document()
                    .content()
                    .orElseThrow()
                    .read(
                        "Find objects",
                        (now, monitor) ->
                            query.find(shown.listing().posedAs(now), manifest, monitor))
                    .onDone(
                        found -> {
                          show(shown, Optional.of(new ObjectList(found)));
                          if (selectsFound) {
                            shown
                                .document()
                                .choose(new MapSelection(new ObjectList(found), List.of()));
                          }
                        }));
          }
        });
  }

  private void show(OutlineContent before, Optional<List<Integer>> found) {
    var next = new OutlineContent(before.document(), before.visibility(), before.listing(), found);
    content = Optional.of(next);
    notice.inform(
        found.map(objects -> Numbers.count(objects.size(), "object") + " found").orElse(""));
    if (inTree.isPresent() && found.isEmpty() && !showsFound) {
      tree.update(next);
    } else {
      tree.show(next);
      tree.expandFirst();
    }
    inTree = Optional.of(before.document());
    showsFound = found.isPresent();
    showSelection();
  }

  private void showSelection() {
    if (!isSelecting) {
      content.ifPresent(
          shown ->
              tree.select(
                  shown.document().selection().objects().stream()
                      .limit(MOST_REVEALED)
                      .flatMap(object -> shown.pathTo(object).stream())
                      .toList()));
    }
  }

  private void selectInMap() {
    isSelecting = true;
    try {
      content.ifPresent(
          shown ->
              shown.document().choose(new MapSelection(tree.selected(Integer.class), List.of())));
    } finally {
      isSelecting = false;
    }
  }

  private boolean frame(Object row) {
    if (row instanceof Integer) {
      content.ifPresent(shown -> shown.document().afterEdits(shown.document()::frameSelection));
    }
    return row instanceof Integer;
  }

  private Set<Tag> selectedMeshes() {
    return content.stream()
        .flatMap(
            shown -> shown.document().selection().objects().stream().map(shown.listing()::drawn))
        .filter(tag -> !tag.isNone())
        .collect(Collectors.toSet());
  }
}
