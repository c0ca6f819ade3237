package org.dawnsmith.ui.internal;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.ui.internal.workspace.Projects;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.MultiPartInitException;
import org.eclipse.ui.part.FileEditorInput;

/**
 * Opens a project's maps, assets and details again under its new name. The workspace announces a
 * rename as a deletion, which ends the session, and tells the new name only afterwards.
 */
@NonNullByDefault({})
final class RenamedProjects implements IResourceChangeListener {
  static final int EVENTS = IResourceChangeEvent.PRE_DELETE | IResourceChangeEvent.POST_CHANGE;

  private record Tab(TagInput input, String editorId, IMemento state, boolean isOnTop) {}

  /** For the UI thread. */
  private final Map<IProject, List<Tab>> closed = new HashMap<>();

  /** Those whose Mod Details were open. For the UI thread. */
  private final Set<IProject> withDetails = new HashSet<>();

  /**
   * A saved tab finds its project by name when it is first asked, which must be before a rename.
   */
  static void resolveSavedTabs() {
    UserFocus.page().ifPresent(page -> Stream.of(page.getEditorReferences()).forEach(TagInput::of));
  }

  @Override
  public void resourceChanged(IResourceChangeEvent event) {
    if (event.getResource() instanceof IProject project) {
      BackgroundTask.onUi(() -> UserFocus.page().ifPresent(page -> close(page, project)));
      return;
    }
    for (IResourceDelta delta : event.getDelta().getAffectedChildren(IResourceDelta.REMOVED)) {
      IProject project = delta.getResource().getProject();
      IPath renamed = delta.getMovedToPath();
      BackgroundTask.onUi(
          () -> {
            List<Tab> tabs = closed.remove(project);
            boolean hadDetails = withDetails.remove(project);
            if (renamed == null) {
              return;
            }
            IProject next = project.getWorkspace().getRoot().getProject(renamed.lastSegment());
            if (hadDetails) {
              Projects.openDetails(next);
            }
            if (tabs != null) {
              UserFocus.page().ifPresent(page -> reopen(page, next, tabs));
            }
          });
    }
  }

  private void close(IWorkbenchPage page, IProject project) {
    var manifest = new FileEditorInput(project.getFile(ProjectFolder.MANIFEST));
    int match = IWorkbenchPage.MATCH_INPUT | IWorkbenchPage.MATCH_ID;
    IEditorReference[] details = page.findEditors(manifest, Ids.MOD_EDITOR, match);
    if (details.length > 0) {
      withDetails.add(project);
      page.closeEditors(details, false);
    }
    IEditorReference[] open =
        Stream.of(page.getEditorReferences())
            .filter(
                tab ->
                    TagInput.of(tab).filter(input -> input.project().equals(project)).isPresent())
            .toArray(IEditorReference[]::new);
    if (open.length > 0) {
      IMemento[] states = page.getEditorState(open, false);
      closed.put(
          project,
          IntStream.range(0, open.length)
              .mapToObj(
                  i ->
                      new Tab(
                          TagInput.of(open[i]).orElseThrow(),
                          open[i].getId(),
                          states[i],
                          open[i].getEditor(false) == page.getActiveEditor()))
              .toList());
      page.closeEditors(open, false);
    }
  }

  private static void reopen(IWorkbenchPage page, IProject project, List<Tab> tabs) {
    try {
      IEditorReference[] opened =
          page.openEditors(
              tabs.stream()
                  .map(tab -> new TagInput(project, tab.input.tag(), tab.input.label()))
                  .toArray(IEditorInput[]::new),
              tabs.stream().map(Tab::editorId).toArray(String[]::new),
              tabs.stream().map(Tab::state).toArray(IMemento[]::new),
              IWorkbenchPage.MATCH_INPUT | IWorkbenchPage.MATCH_ID,
              tabs.stream().map(Tab::isOnTop).toList().indexOf(true));
      // Only an editor that exists saves its new input with the layout.
      Stream.of(opened).forEach(tab -> tab.getEditor(true));
    } catch (MultiPartInitException e) {
      ILog.get().log(e.getStatus());
    }
  }
}
