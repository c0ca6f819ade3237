package org.dawnsmith.team.ui.internal;

import java.util.Optional;
import org.dawnsmith.team.internal.git.FileVersion;
import org.dawnsmith.team.internal.git.GitProject;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.ProjectSession;
import org.eclipse.compare.CompareConfiguration;
import org.eclipse.compare.CompareEditorInput;
import org.eclipse.compare.CompareUI;
import org.eclipse.compare.structuremergeviewer.DiffNode;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Two versions of a text in Eclipse's compare editor. Neither can be edited. */
@NonNullByDefault({})
class TextCompare extends CompareEditorInput {
  final ProjectSession session;
  final DiffNode texts;

  /** Eclipse calls the newer text "left", and shows it on the right unless the user swaps them. */
  TextCompare(
      ProjectSession session, CompareConfiguration configuration, String title, DiffNode texts) {
    super(configuration);
    this.session = session;
    this.texts = texts;
    setTitle(title);
    configuration.setLeftEditable(false);
    configuration.setRightEditable(false);
  }

  /**
   * Shows what a commit did to a file.
   *
   * @param commit empty for the uncommitted changes
   * @param path in the project
   */
  static void open(ProjectSession session, Optional<String> commit, String path) {
    new BackgroundTask<>(
            "Compare",
            monitor ->
                TeamWork.withGit(session, monitor, (git, attended) -> read(git, commit, path)))
        .onDone(
            texts -> {
              var sides = new CompareConfiguration();
              sides.setLeftLabel(commit.isPresent() ? "After the commit" : "Saved file");
              sides.setRightLabel(commit.isPresent() ? "Before the commit" : "Last commit");
              CompareUI.openCompareEditor(
                  new TextCompare(session, sides, "Changes to " + fileName(path), texts));
            })
        .start();
  }

  private static DiffNode read(GitProject git, Optional<String> commit, String path) {
    return ComparedText.pair(
        path,
        commit
            .map(id -> FileVersion.at(git, id, path))
            .orElseGet(() -> FileVersion.onDisk(git.folder(), path)),
        FileVersion.at(git, commit.map(id -> id + "^").orElse("HEAD"), path));
  }

  static String fileName(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** Its project, for a tab that needs to name it. */
  @Override
  public <T> T getAdapter(Class<T> type) {
    return type == IResource.class ? type.cast(session.resource()) : super.getAdapter(type);
  }

  @Override
  protected Object prepareInput(IProgressMonitor monitor) {
    return texts;
  }
}
