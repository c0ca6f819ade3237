package org.dawnsmith.ui.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IFileEditorInput;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.MultiPartInitException;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.part.FileEditorInput;

/**
 * Opens a project's tabs again under its new name, unless they follow by themselves. The workspace
 * announces a rename as a deletion, which ends the session, and tells the new name only afterwards.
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
    IEditorReference[] open =
        Stream.of(page.getEditorReferences())
            .filter(tab -> isLeftBehind(tab, project))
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

  /** A text editor follows its file, but only once it is loaded, which a saved tab is not. */
  private static boolean isLeftBehind(IEditorReference tab, IProject project) {
    boolean isOfProject = fileOf(tab).filter(file -> file.getProject().equals(project)).isPresent();
    return isOfProject && (tab.getEditor(false) == null || Ids.MOD_EDITOR.equals(tab.getId()))
        || TagInput.of(tab).filter(input -> input.project().equals(project)).isPresent();
  }

  private static Function<IProject, IEditorInput> inputLike(IEditorReference tab) {
    if (TagInput.of(tab).orElse(null) instanceof TagInput old) {
      return project -> new TagInput(project, old.tag(), old.label());
    }
    IPath path = fileOf(tab).orElseThrow().getProjectRelativePath();
    return project -> new FileEditorInput(project.getFile(path));
  }

  private static Optional<IFile> fileOf(IEditorReference tab) {
    try {
      return tab.getEditorInput() instanceof IFileEditorInput input
          ? Optional.of(input.getFile())
          : Optional.empty();
    } catch (PartInitException gone) {
      return Optional.empty();
    }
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
