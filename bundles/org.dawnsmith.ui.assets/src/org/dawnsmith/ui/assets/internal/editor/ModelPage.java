package org.dawnsmith.ui.assets.internal.editor;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.browsing.internal.Appearance;
import org.dawnsmith.browsing.internal.pictures.Exhibit;
import org.dawnsmith.compiler.Baseline;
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

  ModelPage(CTabFolder tabs, ProjectSession session) {
    super(tabs, "Preview", session);
    facts = Controls.paragraph(Controls.bar(body(), 1));
    Composite halves = Controls.grid(body(), 2);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(halves);
    view = new ModelView(halves);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(view);
    parts = new Gallery(halves, SWT.V_SCROLL, Gallery.LARGE);
    GridDataFactory.fillDefaults().hint(3 * Gallery.LARGE, SWT.DEFAULT).applyTo(parts);
    parts.onOpen(entry -> Navigation.openTag(session, entry.tag()));
    parts.openOnClick();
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
