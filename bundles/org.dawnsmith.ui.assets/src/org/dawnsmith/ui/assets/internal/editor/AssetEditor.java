package org.dawnsmith.ui.assets.internal.editor;

import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.browsing.internal.EntryKind;
import org.dawnsmith.fields.internal.Field;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.ui.assets.internal.browser.TagActions;
import org.dawnsmith.ui.assets.internal.own.OwnAssetActions;
import org.dawnsmith.ui.internal.AlwaysSavedEditor;
import org.dawnsmith.ui.internal.Icons;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.Sessions;
import org.dawnsmith.ui.internal.TagInput;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.dawnsmith.ui.internal.widgets.LatestRequest;
import org.dawnsmith.ui.internal.widgets.Notice;
import org.dawnsmith.ui.internal.widgets.Tools;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.PartInitException;

/** Shows one tag as the project leaves it. */
@NonNullByDefault({})
public final class AssetEditor extends AlwaysSavedEditor {
  private final Sessions sessions;
  private final Tools tools = new Tools();
  private final List<TagPage> pages = new ArrayList<>();
  private ProjectSession session;
  private Tag tag;
  private List<Tag> withData;
  private Label summary;
  private Notice failure;
  private CTabFolder tabs;
  private LatestRequest reading;
  private BytesPage bytes;
  private Entry shownEntry;

  @Inject
  public AssetEditor(Sessions sessions) {
    this.sessions = sessions;
  }

  @Override
  public void init(IEditorSite site, IEditorInput input) throws PartInitException {
    if (!(input instanceof TagInput tagInput)) {
      throw new PartInitException("The asset editor opens tags. Choose one in the Assets view.");
    }
    setSite(site);
    setInput(input);
    setPartName(tagInput.label());
    session = sessions.of(tagInput.project());
    tag = tagInput.tag();
    withData = List.of(tag);
  }

  @Override
  public void createPartControl(Composite parent) {
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
    Composite bar = Controls.bar(parent, 2);
    summary = Controls.paragraph(bar);
    new OwnAssetActions(() -> session, () -> Optional.ofNullable(shownEntry)).addTo(tools);
    TagActions.addTo(tools, parent.getShell(), () -> session, () -> withData);
    tools.createToolBar(bar);
    failure = new Notice(parent);
    tabs = new CTabFolder(parent, SWT.BOTTOM | SWT.FLAT);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(tabs);
    reading = new LatestRequest(parent);
    session.changed().listen(parent, ignored -> load());
    session.closed().listen(parent, ignored -> getSite().getPage().closeEditor(this, false));
    load();
  }

  @Override
  public void setFocus() {
    tabs.setFocus();
  }

  /** Reads the tag again, and shows it when that is done. */
  void load() {
    tools.update();
    reading.start(
        session
            .read("Read " + tag, (state, monitor) -> LoadedTag.read(state, tag, monitor))
            .onDone(this::show)
            .onRefused(
                refusal -> {
                  summary.setText(tag.toString());
                  failure.refuse(refusal.getMessage());
                  Controls.setShown(tabs, false);
                }));
  }

  private void show(LoadedTag loaded) {
    // An asset's tag can be given to another asset, of another class, and a registry adds fields.
    if (!loaded.entry().withSize(0).equals(shownEntry)
        || loaded.fields().isWorthAPage()
            != pages.stream().anyMatch(FieldsPage.class::isInstance)) {
      shownEntry = loaded.entry().withSize(0);
      createPages(loaded);
    }
    var named = new TagInput(session.resource(), tag, loaded.names().title(tag));
    setPartName(named.label());
    setInputWithNotify(named);
    Controls.setText(summary, loaded.summary());
    withData = loaded.withData();
    tools.update();
    failure.clear();
    Controls.setShown(tabs, true);
    summary.requestLayout();
    pages.forEach(page -> page.show(loaded));
  }

  private void createPages(LoadedTag loaded) {
    Stream.of(tabs.getItems()).forEach(Widget::dispose);
    pages.forEach(page -> page.body().dispose());
    pages.clear();
    EntryKind kind = EntryKind.of(loaded.entry());
    setTitleImage(Icons.image(kind.icon()));
    switch (kind) {
      case STATIC_MESH, ENTITY, MODEL -> pages.add(new ModelPage(tabs, session, loaded.entry()));
      case TEXTURE -> pages.add(new TexturePage(tabs, session));
      case MATERIAL ->
          pages.addAll(List.of(new MaterialPage(tabs, session), new ConstantsPage(tabs, session)));
      case UI_RESOURCE -> pages.add(new BindingsPage(tabs, session));
      default -> {}
    }
    if (loaded.fields().isWorthAPage()) {
      pages.add(new FieldsPage(tabs, session, this::showBytes));
    }
    bytes = new BytesPage(tabs, session);
    pages.add(bytes);
    pages.add(new UsesPage(tabs, session));
    tabs.setSelection(0);
  }

  private void showBytes(Field field) {
    tabs.setSelection(pages.indexOf(bytes));
    bytes.select(field.offset(), field.size());
  }
}
