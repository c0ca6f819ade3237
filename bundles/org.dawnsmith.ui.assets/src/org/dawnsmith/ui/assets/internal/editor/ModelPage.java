package org.dawnsmith.ui.assets.internal.editor;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.browsing.internal.Appearance;
import org.dawnsmith.browsing.internal.EntryKind;
import org.dawnsmith.browsing.internal.pictures.Exhibit;
import org.dawnsmith.compiler.Baseline;
import org.dawnsmith.editing.operations.MaterialEdits;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.ui.assets.internal.gallery.AssetPicker;
import org.dawnsmith.ui.assets.internal.gallery.Gallery;
import org.dawnsmith.ui.assets.internal.gallery.GalleryContent;
import org.dawnsmith.ui.assets.internal.gallery.ModelView;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.Navigation;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.dawnsmith.ui.internal.widgets.LatestRequest;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** A mesh, an entity or a model in 3D, beside its materials and textures. */
final class ModelPage extends TagPage {
  private final Label facts;
  private final ModelView view;
  private final Gallery parts;
  private final LatestRequest reading;
  private Optional<Baseline> shown = Optional.empty();

  private record Read(Exhibit exhibit, GalleryContent parts) {}

  ModelPage(CTabFolder tabs, ProjectSession session, Entry model) {
    super(tabs, "Preview", session);
    facts = Controls.paragraph(Controls.bar(body(), 1));
    Composite halves = Controls.grid(body(), 2);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(halves);
    view = new ModelView(halves);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(view);
    Composite side = Controls.bar(halves, 1);
    GridDataFactory.fillDefaults().applyTo(side);
    parts = new Gallery(side, SWT.V_SCROLL, Gallery.LARGE);
    GridDataFactory.fillDefaults()
        .grab(true, true)
        .hint(3 * Gallery.LARGE, SWT.DEFAULT)
        .applyTo(parts);
    parts.onOpen(entry -> Navigation.openTag(session, entry.tag()));
    Button exchange =
        Controls.button(
            side,
            "Use Another Material...",
            () -> chosenMaterial().ifPresent(old -> exchange(model.tag(), old)));
    GridDataFactory.fillDefaults().applyTo(exchange);
    exchange.setEnabled(false);
    Controls.setShown(exchange, EntryKind.of(model) == EntryKind.STATIC_MESH);
    parts.addListener(SWT.Selection, event -> exchange.setEnabled(chosenMaterial().isPresent()));
    reading = new LatestRequest(body());
  }

  @Override
  void show(LoadedTag loaded) {
    // Moving objects changes no mesh, and decoding a large one takes a while.
    if (shown.filter(old -> old == loaded.baseline()).isPresent()) {
      return;
    }
    shown = Optional.of(loaded.baseline());
    reading.start(
        new BackgroundTask<>("Read model", monitor -> read(loaded, monitor))
            .onDone(
                read -> {
                  notice().clear();
                  Controls.setText(
                      facts,
                      read.exhibit.isEmpty() ? "It has nothing to draw." : read.exhibit.describe());
                  view.show(Optional.of(read.exhibit), true);
                  parts.update(Optional.of(read.parts));
                })
            .onRefused(
                refusal -> {
                  notice().refuse("No preview: " + refusal.getMessage());
                  facts.setText("");
                  view.show(Optional.empty(), true);
                  parts.show(Optional.empty());
                }));
  }

  private Optional<Tag> chosenMaterial() {
    return parts
        .selected()
        .filter(entry -> EntryKind.of(entry) == EntryKind.MATERIAL)
        .map(Entry::tag);
  }

  private void exchange(Tag mesh, Tag old) {
    new AssetPicker(
            session(),
            "Use Another Material",
            EntryKind.MATERIAL,
            old,
            chosen -> save(MaterialEdits.exchange(mesh, old, chosen), () -> {}))
        .open();
  }

  private static Read read(LoadedTag loaded, IProgressMonitor monitor) {
    Exhibit exhibit = Exhibit.read(loaded.catalog(), loaded.entry(), ModelView.TEXTURE_SIDE);
    Appearance looks = Appearance.of(loaded.catalog(), exhibit.mesh());
    return new Read(
        exhibit,
        GalleryContent.of(
            loaded.state(),
            List.of(
                Map.entry("Materials", looks.materials()), Map.entry("Textures", looks.textures())),
            monitor));
  }
}
