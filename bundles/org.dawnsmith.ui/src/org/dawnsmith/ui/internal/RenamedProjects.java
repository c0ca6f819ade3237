package org.dawnsmith.ui.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.store.internal.ProjectFolder;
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

  private record Tab(
      Function<IProject, IEditorInput> input, String editorId, IMemento state, boolean isOnTop) {}

  /** For the UI thread. */
  private final Map<IProject, List<Tab>> closed = new HashMap<>();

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
            if (renamed != null && tabs != null) {
              IProject next = project.getWorkspace().getRoot().getProject(renamed.lastSegment());
              UserFocus.page().ifPresent(page -> reopen(page, next, tabs));
            }
          });
    }
  }

  private void close(IWorkbenchPage page, IProject project) {
    int match = IWorkbenchPage.MATCH_INPUT | IWorkbenchPage.MATCH_ID;
    var details = List.of(page.findEditors(manifestOf(project), Ids.MOD_EDITOR, match));
    IEditorReference[] open =
        Stream.of(page.getEditorReferences())
            .filter(
                tab ->
                    details.contains(tab)
                        || TagInput.of(tab)
                            .filter(input -> input.project().equals(project))
                            .isPresent())
            .toArray(IEditorReference[]::new);
    if (open.length > 0) {
      IMemento[] states = page.getEditorState(open, false);
      closed.put(
          project,
          IntStream.range(0, open.length)
              .mapToObj(
                  i ->
                      new Tab(
                          inputLike(open[i]),
                          open[i].getId(),
                          states[i],
                          open[i].getEditor(false) == page.getActiveEditor()))
              .toList());
      page.closeEditors(open, false);
    }
  }

  private static Function<IProject, IEditorInput> inputLike(IEditorReference tab) {
    return TagInput.of(tab).orElse(null) instanceof TagInput old
        ? project -> new TagInput(project, old.tag(), old.label())
        : RenamedProjects::manifestOf;
  }

  private static IEditorInput manifestOf(IProject project) {
    return new FileEditorInput(project.getFile(ProjectFolder.MANIFEST));
  }

  private static void reopen(IWorkbenchPage page, IProject project, List<Tab> tabs) {
    try {
      IEditorReference[] opened =
          page.openEditors(
              tabs.stream().map(tab -> tab.input.apply(project)).toArray(IEditorInput[]::new),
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
