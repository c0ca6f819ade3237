package org.dawnsmith.ui.assets.internal.gallery;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.dawnsmith.browsing.internal.Appearance;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.ui.InspectorInput;
import org.dawnsmith.ui.InspectorSection;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.widgets.LatestRequest;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.NonNull;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;

/** The Inspector's links to the mesh, the materials and the textures of the selected object. */
@NonNullByDefault({})
public final class AssetsSection implements InspectorSection {
  private static final int SIDE = 50;

  private Gallery gallery;
  private LatestRequest reading;
  private InspectorInput input;
  private Tag model = Tag.NONE;
  private List<?> stored = List.of();

  @Override
  public void createControls(@NonNull Composite parent) {
    parent.setLayout(new FillLayout());
    gallery = new Gallery(parent, SWT.NONE, SIDE);
    gallery.onOpen(entry -> input.openMap().project().openTag(entry.tag()));
    gallery.openOnClick();
    reading = new LatestRequest(gallery);
  }

  @Override
  public boolean show(@NonNull InspectorInput next) {
    input = next;
    Tag tag = next.model().orElse(Tag.NONE);
    List<?> now = List.of(next.project(), next.manifest().assets(), next.manifest().changes());
    if (!tag.equals(model)) {
      reading.abandon();
      gallery.show(Optional.empty());
    }
    if (!tag.isNone() && !(tag.equals(model) && now.equals(stored))) {
      reading.start(
          new BackgroundTask<>("Find assets", monitor -> read(next, tag, monitor))
              .onDone(content -> gallery.update(Optional.of(content)))
              .onRefused(refusal -> gallery.show(Optional.empty())));
    }
    model = tag;
    stored = now;
    return !tag.isNone();
  }

  private static GalleryContent read(InspectorInput input, Tag model, IProgressMonitor monitor) {
    Appearance looks = Appearance.of(input.catalog(), input.catalog().entry(model));
    var tags = new HashSet<>(Set.of(model));
    tags.addAll(looks.materials());
    tags.addAll(looks.textures());
    return GalleryContent.of(input.state(), List.of(Map.entry("", tags)), monitor);
  }
}
