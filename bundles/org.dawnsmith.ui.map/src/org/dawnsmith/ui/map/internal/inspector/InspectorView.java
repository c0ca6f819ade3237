package org.dawnsmith.ui.map.internal.inspector;

import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.internal.Extensions;
import org.dawnsmith.ui.internal.Ids;
import org.dawnsmith.ui.internal.UserFocus;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.internal.document.MapSelection;
import org.dawnsmith.ui.internal.widgets.LatestRequest;
import org.dawnsmith.ui.internal.widgets.Notice;
import org.dawnsmith.ui.internal.widgets.ScrolledPage;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.swt.widgets.Composite;

/** Shows the selection of the map that has the focus, in the contributed sections. */
public final class InspectorView {
  private static final String SECTIONS = Ids.BUNDLE + ".inspectorSections";

  private final UserFocus focus;
  private final Composite page;
  private final Notice notice;
  private final LatestRequest reading;
  private final List<SectionHost> sections = new ArrayList<>();

  @Inject
  public InspectorView(Composite parent, UserFocus focus) {
    this.focus = focus;
    page = new ScrolledPage(parent).content();
    notice = new Notice(page);
    reading = new LatestRequest(page);
    Extensions.of(SECTIONS)
        .forEach(contribution -> sections.add(new SectionHost(page, contribution)));
    focus.changed().listen(page, ignored -> inspect());
    focus
        .mapEvents()
        .listen(
            page,
            event -> {
              if (event == MapDocument.Event.SELECTION || event == MapDocument.Event.EDITED) {
                inspect();
              }
            });
    inspect();
  }

  @Focus
  public void setFocus() {
    page.forceFocus();
  }

  private void inspect() {
    if (page.isDisposed()) {
      return;
    }
    Optional<MapDocument> map =
        focus
            .map()
            .filter(document -> document.content().isPresent() && !document.selection().isEmpty());
    // Sections go through every selected object on the UI thread.
    if (map.filter(document -> !document.selection().isHuge()).isPresent()) {
      reading.start(
          Inspection.of(map.get(), this::inspect)
              .onDone(this::show)
              .onRefused(
                  refusal -> {
                    sections.forEach(SectionHost::hide);
                    notice.refuse(refusal.getMessage());
                  }));
    } else {
      reading.abandon();
      sections.forEach(SectionHost::hide);
      notice.inform(
          map.isEmpty()
              ? "Select an object in the map or in the Outline."
              : map.get().selection().objects().size()
                  + " objects are selected. The Inspector shows up to "
                  + MapSelection.HUGE
                  + ".");
    }
  }

  private void show(Inspection inspection) {
    if (!inspection.isOutdated()) {
      notice.clear();
      sections.forEach(section -> section.show(inspection));
    }
  }
}
