package org.dawnsmith.ui.map.internal.outline;

import jakarta.inject.Inject;
import java.util.BitSet;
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

  private Optional<Scene> scene = Optional.empty();
  private Optional<OutlineContent> content = Optional.empty();

  /** The newest search of the user's. */
  private Search wanted = Search.NONE;

  /** The search that the rows are of, and the names that it went through. */
  private Search searched = Search.NONE;

  private Map<String, String> searchedNames = Map.of();

  /**
   * The map whose rows the tree has. They stay while it is listed anew, and so keep their places.
   */
  private Optional<MapDocument> inTree = Optional.empty();

  /** The objects that were edited since the rows were listed. */
  private final BitSet edited = new BitSet();

  private int roster;

  /** Whether an edit that made or dropped objects may still change the selection. */
  private boolean followsEdit;

  private boolean isSelecting;

  private record Search(ObjectQuery query, boolean selectsFound) {
    static final Search NONE =
        new Search(new ObjectQuery("", "", Optional.empty(), Optional.empty()), false);
  }

  @Inject
  public OutlineView(Composite parent, UserFocus focus, EContextService contexts) {
    this.focus = focus;
    contexts.activateContext(ObjectCommands.KEYS);
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
    search = new SearchBar(parent, this::selectedMeshes, () -> find(false), () -> find(true));
    notice = new Notice(parent);
    tree = new LazyTree(parent);
    listing = new LatestRequest(parent);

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
      case EDITED -> {
        focus.map().ifPresent(map -> map.changedObjects().forEach(edited::set));
        refresh();
      }
      case SELECTION -> showSelection(!followsEdit);
      case VISIBILITY -> tree.relabel();
      default -> {}
    }
  }

  private void followFocus() {
    Optional<MapDocument.Content> loaded = focus.map().flatMap(MapDocument::content);
    int newRoster = loaded.map(each -> each.scene().roster()).orElse(0);
    if (!loaded.map(MapDocument.Content::scene).equals(scene)) {
      scene = loaded.map(MapDocument.Content::scene);
      content = Optional.empty();
      if (!inTree.equals(focus.map())) {
        inTree = Optional.empty();
        tree.show(LazyTree.Content.NONE);
        focus.map().ifPresent(map -> wanted = new Search(search.query(map.eye()), false));
      }
      edited.clear();
      listing.abandon();
      loaded.ifPresent(each -> list("List objects"));
    } else if (newRoster != roster) {
      followsEdit = true;
      focus.map().orElseThrow().session().input().afterEditsForProject(() -> followsEdit = false);
    }
    roster = newRoster;
    if (content.isEmpty()
        && (inTree.isEmpty() || focus.map().flatMap(MapDocument::failure).isPresent())) {
      notice.inform(
          focus
              .map()
              .map(map -> map.failure().isPresent() ? "The map did not load." : "Loading\u2026")
              .orElse("Open a map to see its objects."));
    } else {
      tree.relabel();
    }
  }

  private void find(boolean selectsFound) {
    focus.map().ifPresent(map -> wanted = new Search(search.query(map.eye()), selectsFound));
    refresh();
  }

  /** Brings the rows up to date with the scene and the search, once it has been listed. */
  private void refresh() {
    content.ifPresent(shown -> list("Update the Outline"));
  }

  private void list(String label) {
    MapDocument document = focus.map().orElseThrow();
    MapDocument.Content loaded = document.content().orElseThrow();
    Manifest manifest = document.session().shownManifest();
    Search asked = wanted;
    var changed = (BitSet) edited.clone();
    Optional<SceneListing> before = content.map(OutlineContent::listing);
    Optional<List<Integer>> earlier =
        content
            .flatMap(OutlineContent::found)
            .filter(any -> asked == searched && searchedNames.equals(manifest.names()));
    listing.start(
        loaded
            .read(
                label,
                (now, monitor) -> {
                  SceneListing listed =
                      before
                          .map(old -> old.following(now, changed, monitor))
                          .orElseGet(() -> new SceneListing(now, monitor));
                  Optional<List<Integer>> found =
                      asked.query.isEmpty()
                          ? Optional.empty()
                          : Optional.of(
                              new ObjectList(
                                  earlier.isPresent()
                                      ? asked.query.findAgain(
                                          earlier.get(), changed, listed, manifest, monitor)
                                      : asked.query.find(listed, manifest, monitor)));
                  return new OutlineContent(document, loaded.visibility(), listed, found);
                })
            .onDone(next -> show(next, asked, manifest.names()))
            .onRefused(refusal -> notice.refuse(refusal.getMessage())));
  }

  private void show(OutlineContent next, Search asked, Map<String, String> names) {
    boolean isNewSearch = asked != searched;
    boolean keepsPlace = inTree.isPresent() && asked.query.equals(searched.query);
    boolean keepsSelection = keepsPlace && content.filter(next::hasAsManyRowsAs).isPresent();
    content = Optional.of(next);
    inTree = Optional.of(next.document());
    searched = asked;
    searchedNames = names;
    notice.inform(
        next.found().map(objects -> Numbers.count(objects.size(), "object") + " found").orElse(""));
    if (keepsPlace) {
      tree.update(next);
    } else {
      tree.show(next);
      tree.expandFirst();
    }
    if (!keepsSelection) {
      showSelection(!keepsPlace);
    }
    if (isNewSearch && asked.selectsFound) {
      next.found().ifPresent(found -> next.document().choose(new MapSelection(found, List.of())));
    }
    if (asked == wanted && next.listing().scene() == scene.orElseThrow().snapshot()) {
      edited.clear();
    } else {
      refresh(); // No search or edit could be followed during a scene's first listing.
    }
  }

  private void showSelection(boolean reveals) {
    if (!isSelecting && content.orElse(null) instanceof OutlineContent shown) {
      List<List<Object>> paths =
          shown.document().selection().objects().stream()
              .limit(MOST_REVEALED)
              .flatMap(object -> shown.pathTo(object).stream())
              .toList();
      if (reveals) {
        tree.select(paths);
      } else {
        tree.selectInPlace(paths);
      }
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
    return focus.map().stream()
        .flatMap(map -> map.selection().objects().stream())
        .flatMap(object -> scene.map(shown -> SceneListing.drawnTag(shown, object)).stream())
        .filter(tag -> !tag.isNone())
        .collect(Collectors.toSet());
  }
}
