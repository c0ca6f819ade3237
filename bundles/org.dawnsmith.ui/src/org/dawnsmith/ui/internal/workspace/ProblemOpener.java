package org.dawnsmith.ui.internal.workspace;

import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.ui.internal.Navigation;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.Sessions;
import org.dawnsmith.ui.internal.UserFocus;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.ui.IEditorLauncher;
import org.eclipse.ui.IPageLayout;

/**
 * Goes to the object or tag of the selected problem. The Problems view can only open a marker's
 * file, so such markers name this launcher as their editor.
 */
@NonNullByDefault({})
public final class ProblemOpener implements IEditorLauncher {
  private final Sessions sessions;

  @Inject
  public ProblemOpener(Sessions sessions) {
    this.sessions = sessions;
  }

  /** Goes to what a KEY or TAG names; any other subject leads to the mod's details. */
  public static void goTo(ProjectSession session, String subject) {
    Optional<Members> members =
        RowKey.parse(subject)
            .map(Members::of)
            .or(() -> PartKey.parse(subject).map(part -> new Members(List.of(), List.of(part))));
    Optional<Tag> tag = Tag.parse(subject);
    if (members.isPresent()) {
      Navigation.goTo(session, members.get());
    } else if (tag.isPresent()) {
      Navigation.openTag(session, tag.get());
    } else if (subject.equals(ProblemMarkers.GAME)) {
      Projects.chooseGames();
    } else {
      Projects.openDetails(session.resource());
    }
  }

  @Override
  public void open(IPath file) {
    if (UserFocus.page().orElseThrow().getSelection(IPageLayout.ID_PROBLEM_VIEW)
            instanceof IStructuredSelection selection
        && Adapters.adapt(selection.getFirstElement(), IMarker.class) instanceof IMarker marker) {
      goTo(
          sessions.of(marker.getResource().getProject()),
          marker.getAttribute(ProblemMarkers.SUBJECT, ""));
    }
  }
}
