package org.dawnsmith.ui.assets.internal.browser;

import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.browsing.internal.CatalogListing;
import org.dawnsmith.browsing.internal.EntryFilter;
import org.dawnsmith.browsing.internal.EntryKind;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.ui.assets.internal.gallery.Gallery;
import org.dawnsmith.ui.assets.internal.gallery.GalleryContent;
import org.dawnsmith.ui.assets.internal.own.ImportModelDialog;
import org.dawnsmith.ui.assets.internal.own.NewTextureDialog;
import org.dawnsmith.ui.assets.internal.own.OwnAssetActions;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.Navigation;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.UserFocus;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.dawnsmith.ui.internal.widgets.LatestRequest;
import org.dawnsmith.ui.internal.widgets.LazyTree;
import org.dawnsmith.ui.internal.widgets.Notice;
import org.dawnsmith.ui.internal.widgets.Tools;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/**
 * Browses every entry of the game, as the project in focus leaves it: as pictures, or by package.
 */
public final class AssetsView {
  private final UserFocus focus;
  private final Tools tools = new Tools();
  private final Text text;
  private final Combo kind;
  private final IAction onlyChanged;
  private final IAction byPackage;
  private final Notice notice;
  private final Gallery gallery;
  private final LazyTree tree;
  private final LatestRequest listing;
  private final LatestRequest filtering;
  private Optional<ProjectSession> session = Optional.empty();
  private Optional<CatalogListing> catalog = Optional.empty();
  private Optional<EntryFilter> shownFilter = Optional.empty();

  private record Found(AssetsContent rows, GalleryContent tiles) {}

  @Inject
  public AssetsView(Composite parent, UserFocus focus) {
    this.focus = focus;
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
    Composite bar = Controls.bar(parent, 2);
    text = Controls.searchField(bar, "Filter by tag, name, class or type");
    ((GridData) text.getLayoutData()).horizontalSpan = 2;
    text.addModifyListener(event -> filter());
    kind = Controls.choice(bar, "Kind of entry");
    kind.add("All kinds");
    Stream.of(EntryKind.values()).map(EntryKind::label).forEach(kind::add);
    kind.select(0);
    kind.addListener(SWT.Selection, event -> filter());
    var barTools = new Tools();
    onlyChanged = barTools.addToggle("Only What the Project Changes", "delta", this::filter);
    byPackage = barTools.addToggle("List by Package", "asset-package", this::showChosenForm);

    barTools.add(
        "Import Model...",
        "model-import",
        () -> session.isPresent(),
        () -> new ImportModelDialog(session.orElseThrow(), Optional.empty()).open());
    barTools.add(
        "New Texture...",
        "texture-new",
        () -> session.isPresent(),
        () -> new NewTextureDialog(session.orElseThrow(), Optional.empty()).open());
    barTools.add(
        "Add Assets...",
        "asset-add",
        () -> session.isPresent(),
        () -> AddAssetsDialog.open(session.orElseThrow()));
    barTools.createToolBar(bar);
    notice = new Notice(parent);
    // The dark theme gives a canvas the colour of a view only inside another composite.
    Composite forms = Controls.grid(parent, 1);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(forms);
    gallery = new Gallery(forms, SWT.V_SCROLL, Gallery.LARGE);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(gallery);
    tree = new LazyTree(forms);
    showChosenForm();
    listing = new LatestRequest(parent);
    filtering = new LatestRequest(parent);

    createActions();
    focus.changed().listen(parent, ignored -> list());
    list();
  }

  @Focus
  public void setFocus() {
    (byPackage.isChecked() ? tree.control() : gallery).setFocus();
  }

  private void showChosenForm() {
    Controls.setShown(gallery, !byPackage.isChecked());
    Controls.setShown(tree.control(), byPackage.isChecked());
  }

  private void createActions() {
    tools.add("Open", "go-to", () -> !chosen().isEmpty(), () -> open(selected().getFirst()));
    tools.add(
        "Copy Tag", "same-mesh", () -> !chosenTags().isEmpty(), () -> Controls.copy(chosenTags()));
    new OwnAssetActions(
            () -> session.orElseThrow(),
            () -> selected().size() == 1 ? selected().stream().findFirst() : Optional.empty())
        .addTo(tools);
    TagActions.addTo(tools, tree.control().getShell(), () -> session.orElseThrow(), this::chosen);
    tools.createMenu(tree.control());
    tools.createMenu(gallery);
    gallery.onOpen(this::open);
    tree.onOpen(this::open);
    tree.dragAsText(this::chosenTags);
  }

  private void list() {
    if (!focus.session().equals(session) || session.isEmpty()) {
      session = focus.session();
      catalog = Optional.empty();
      clear();
      notice.inform(session.isEmpty() ? "No mod project is open." : "Reading the packages\u2026");
    }
    Optional<CatalogListing> earlier = catalog;
    session.ifPresent(
        shown ->
            listing.start(
                shown
                    .read(
                        "List assets",
                        (state, monitor) -> CatalogListing.of(state, earlier, monitor))
                    .onDone(
                        listed -> {
                          if (catalog.filter(listed::showsSameAs).isEmpty()) {
                            catalog = Optional.of(listed);
                            filter();
                          }
                        })
                    .onRefused(
                        refusal -> {
                          catalog = Optional.empty();
                          clear();
                          notice.refuse(refusal.getMessage());
                        })));
  }

  private void clear() {
    listing.abandon();
    filtering.abandon();
    shownFilter = Optional.empty();
    tree.show(LazyTree.Content.NONE);
    gallery.show(Optional.empty());
  }

  private void filter() {
    int chosenKind = kind.getSelectionIndex() - 1;
    var filter =
        new EntryFilter(
            text.getText(),
            chosenKind < 0 ? Optional.empty() : Optional.of(EntryKind.values()[chosenKind]),
            onlyChanged.isChecked());
    catalog.ifPresent(
        listed ->
            filtering.start(
                new BackgroundTask<>("Filter assets", monitor -> find(listed, filter, monitor))
                    .onDone(found -> show(found, filter))));
  }

  private static Found find(CatalogListing listing, EntryFilter filter, IProgressMonitor monitor) {
    SortedMap<Integer, List<Entry>> entries = filter.apply(listing, monitor);
    return new Found(
        new AssetsContent(listing, entries), GalleryContent.found(listing, entries, monitor));
  }

  private void show(Found found, EntryFilter filter) {
    AssetsContent content = found.rows;
    if (shownFilter.equals(Optional.of(filter))) {
      tree.update(content);
      gallery.update(Optional.of(found.tiles));
    } else {
      tree.show(content);
      gallery.show(Optional.of(found.tiles));
      if (!filter.isEmpty()) {
        tree.expandFirst();
      }
    }
    shownFilter = Optional.of(filter);
    notice.inform(filter.isEmpty() ? "" : Numbers.count(content.count(), "tag") + " found");
  }

  private boolean open(Object row) {
    if (row instanceof Entry entry) {
      Navigation.openTag(session.orElseThrow(), entry.tag());
    }
    return row instanceof Entry;
  }

  /** The one selected tag with its changed data, or nothing. */
  private List<Tag> chosen() {
    List<Tag> tags = selected().stream().map(Entry::tag).toList();
    return tags.size() == 1
        ? catalog.orElseThrow().textures().getOrDefault(tags.getFirst(), tags)
        : List.of();
  }

  private List<Entry> selected() {
    return byPackage.isChecked()
        ? tree.selected(Entry.class)
        : gallery.selected().stream().toList();
  }

  private String chosenTags() {
    return selected().stream()
        .map(entry -> entry.tag().toString())
        .collect(Collectors.joining("\n"));
  }
}
