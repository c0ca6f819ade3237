package org.dawnsmith.team.ui.internal;

import java.util.Optional;
import org.dawnsmith.team.internal.git.FileVersion;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.ProjectSession;
import org.eclipse.compare.CompareConfiguration;
import org.eclipse.compare.CompareEditorInput;
import org.eclipse.compare.CompareUI;
import org.eclipse.compare.structuremergeviewer.DiffNode;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Two versions of a text in Eclipse's compare editor. Neither can be edited. */
@NonNullByDefault({})
class TextCompare extends CompareEditorInput {
  final DiffNode texts;

  TextCompare(String title, String leftLabel, String rightLabel, DiffNode texts) {
    super(new CompareConfiguration());
    this.texts = texts;
    setTitle(title);
    CompareConfiguration configuration = getCompareConfiguration();
    configuration.setLeftLabel(leftLabel);
    configuration.setRightLabel(rightLabel);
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
                TeamWork.withGit(
                    session,
                    monitor,
                    (git, attended) ->
                        ComparedText.pair(
                            path,
                            commit
                                .map(id -> FileVersion.at(git, id, path))
                                .orElseGet(() -> FileVersion.onDisk(git.folder(), path)),
                            FileVersion.at(git, commit.map(id -> id + "^").orElse("HEAD"), path))))
        .onDone(
            texts ->
                CompareUI.openCompareEditor(
                    new TextCompare(
                        "Changes to " + fileName(path),
                        commit.isPresent() ? "After the commit" : "Saved file",
                        commit.isPresent() ? "Before the commit" : "Last commit",
                        texts)))
        .start();
  }

  static String fileName(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  @Override
  protected Object prepareInput(IProgressMonitor monitor) {
    return texts;
  }
}
