package org.dawnsmith.ui.assets.internal.editor;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.dawnsmith.browsing.internal.AssetUses;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.ui.assets.internal.gallery.Gallery;
import org.dawnsmith.ui.assets.internal.gallery.GalleryContent;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.Navigation;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.widgets.LatestRequest;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;

/** What a tag uses and what uses it. The search can take long, so it waits until the page shows. */
final class UsesPage extends TagPage {
  private final Gallery gallery;
  private final LatestRequest searching;
  private Optional<LoadedTag> due = Optional.empty();

  private record Found(GalleryContent content, String remark) {}

  UsesPage(CTabFolder tabs, ProjectSession session) {
    super(tabs, "Uses", session);
    gallery = new Gallery(body(), SWT.V_SCROLL, Gallery.LARGE);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(gallery);
    gallery.onOpen(entry -> Navigation.openTag(session, entry.tag()));
    searching = new LatestRequest(body());
    notice().inform("Searching the game\u2026");
    body().addListener(SWT.Show, event -> search());
  }

  @Override
  void show(LoadedTag loaded) {
    due = Optional.of(loaded);
    if (body().isVisible()) {
      search();
    }
  }

  private void search() {
    due.ifPresent(
        loaded ->
            searching.start(
                new BackgroundTask<>("Find uses", monitor -> find(loaded, monitor))
                    .onDone(
                        found -> {
                          notice().inform(found.remark);
                          gallery.update(Optional.of(found.content));
                        })
                    .onRefused(refusal -> notice().refuse(refusal.getMessage()))));
    due = Optional.empty();
  }

  private static Found find(LoadedTag loaded, IProgressMonitor monitor) {
    var usage = new AssetUses(loaded.catalog(), loaded.manifest());
    Set<Tag> users = usage.usersOf(loaded.tag(), monitor);
    Set<Tag> used = usage.usedBy(loaded.tag());
    int placed = usage.placementsOf(loaded.tag()).size();
    return new Found(
        GalleryContent.of(
            loaded.state(), List.of(Map.entry("Uses", used), Map.entry("Used by", users)), monitor),
        placed > 0
            ? "The project places it " + Numbers.count(placed, "time") + "."
            : users.isEmpty() ? "Nothing uses it, among the classes that Dawnsmith can read." : "");
  }
}
