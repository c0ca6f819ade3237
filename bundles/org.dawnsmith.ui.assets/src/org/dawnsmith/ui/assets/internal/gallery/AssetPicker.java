package org.dawnsmith.ui.assets.internal.gallery;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.dawnsmith.browsing.internal.CatalogListing;
import org.dawnsmith.browsing.internal.EntryFilter;
import org.dawnsmith.browsing.internal.EntryKind;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.dawnsmith.ui.internal.widgets.LatestRequest;
import org.dawnsmith.ui.internal.widgets.Notice;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.PlatformUI;

/** Asks for one of the entries of the game and the project. It returns at once. */
public final class AssetPicker extends Dialog {
  private final ProjectSession session;
  private final String title;
  private final Optional<EntryKind> kind;
  private final String required;
  private final Tag present;
  private final Consumer<Tag> chosen;
  private Supplier<Optional<Entry>> selected = Optional::empty;
  private Optional<CatalogListing> listing = Optional.empty();

  /**
   * @param present what is to be replaced; of textures, only those of its type are offered
   */
  public AssetPicker(
      ProjectSession session, String title, EntryKind kind, Tag present, Consumer<Tag> chosen) {
    this(session, title, Optional.of(kind), "", present, chosen);
  }

  private AssetPicker(
      ProjectSession session,
      String title,
      Optional<EntryKind> kind,
      String required,
      Tag present,
      Consumer<Tag> chosen) {
    super(PlatformUI.getWorkbench().getModalDialogShellProvider());
    this.session = session;
    this.title = title;
    this.kind = kind;
    this.required = required;
    this.present = present;
    this.chosen = chosen;
    setBlockOnOpen(false);
  }

  /**
   * @param required words of the filter that every offered entry meets, such as a class in hex
   */
  public static AssetPicker ofAnyKind(
      ProjectSession session, String title, String required, Tag present, Consumer<Tag> chosen) {
    return new AssetPicker(session, title, Optional.empty(), required, present, chosen);
  }

  @Override
  protected boolean isResizable() {
    return true;
  }

  @Override
  @NonNullByDefault({})
  protected Control createDialogArea(Composite parent) {
    getShell().setText(title);
    var area = (Composite) super.createDialogArea(parent);
    Text words = Controls.searchField(area, "Filter by name or tag");
    words.setFocus();
    var notice = new Notice(area);
    var gallery = new Gallery(area, SWT.V_SCROLL, Gallery.LARGE);
    GridDataFactory.fillDefaults().grab(true, true).hint(660, 400).applyTo(gallery);
    selected = gallery::selected;
    gallery.onOpen(entry -> okPressed());
    gallery.addListener(
        SWT.Selection,
        event -> getButton(IDialogConstants.OK_ID).setEnabled(gallery.selected().isPresent()));
    notice.inform("Reading the packages\u2026");
    var filtering = new LatestRequest(area);
    Runnable filter =
        () -> listing.ifPresent(listed -> filtering.start(find(listed, words.getText(), gallery)));
    words.addModifyListener(event -> filter.run());
    new LatestRequest(area)
        .start(
            session
                .read(
                    "List assets",
                    (state, monitor) -> CatalogListing.of(state, Optional.empty(), monitor))
                .onDone(
                    listed -> {
                      notice.clear();
                      listing = Optional.of(listed);
                      filter.run();
                    })
                .onRefused(refusal -> notice.refuse(refusal.getMessage())));
    return area;
  }

  @Override
  protected void okPressed() {
    selected
        .get()
        .ifPresent(
            entry -> {
              close();
              chosen.accept(entry.tag());
            });
  }

  private BackgroundTask<GalleryContent> find(
      CatalogListing listed, String words, Gallery gallery) {
    return new BackgroundTask<>(
            "Filter assets",
            monitor -> {
              String type =
                  listed
                      .catalog()
                      .find(present)
                      .filter(entry -> EntryKind.of(entry) == EntryKind.TEXTURE)
                      .map(entry -> entry.type() + "/" + entry.subtype())
                      .orElse("");
              var filter = new EntryFilter(type + " " + required + " " + words, kind, false);
              return GalleryContent.found(listed, filter.apply(listed, monitor), monitor);
            })
        .onDone(
            content -> {
              gallery.show(Optional.of(content));
              // Typing a name and Enter takes the first that is found.
              gallery.reveal(
                  words.isBlank() || content.shelves().isEmpty()
                      ? present
                      : content.shelves().getFirst().entries().getFirst().tag());
            });
  }
}
