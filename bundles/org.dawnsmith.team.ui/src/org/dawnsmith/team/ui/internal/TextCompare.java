package org.dawnsmith.team.ui.internal;

import java.util.Optional;
import org.dawnsmith.team.internal.git.FileVersion;
import org.dawnsmith.team.internal.git.GitProject;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.ProjectSession;
import org.eclipse.compare.CompareConfiguration;
import org.eclipse.compare.CompareEditorInput;
import org.eclipse.compare.CompareUI;
import org.eclipse.compare.CompareViewerPane;
import org.eclipse.compare.structuremergeviewer.DiffNode;
import org.eclipse.compare.structuremergeviewer.ICompareInput;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.jface.viewers.Viewer;
import org.eclipse.swt.widgets.Composite;

/** Two versions of a text in Eclipse's compare editor. Neither can be edited. */
@NonNullByDefault({})
class TextCompare extends CompareEditorInput {
  private static final String SWAP = "org.eclipse.compare.switchLeftAndRight";

  final DiffNode texts;

  /** While the sides are swapped, Eclipse drops the edits to the one that is editable. */
  private static final class Unswapped extends CompareConfiguration {
    @Override
    public void setProperty(String key, Object value) {
      if (!MIRRORED.equals(key)) {
        super.setProperty(key, value);
      }
    }

    @Override
    public boolean isMirrored() {
      return false;
    }
  }

  TextCompare(String title, String leftLabel, String rightLabel, DiffNode texts) {
    super(new Unswapped());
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
            monitor -> TeamWork.withGit(session, monitor, (git, attended) -> read(git, commit, path)))
        .onDone(
            texts ->
                CompareUI.openCompareEditor(
                    new TextCompare(
                        "Changes to " + fileName(path),
                        commit.isPresent() ? "Before the commit" : "Last commit",
                        commit.isPresent() ? "After the commit" : "Saved file",
                        texts)))
        .start();
  }

  private static DiffNode read(GitProject git, Optional<String> commit, String path) {
    return ComparedText.pair(
        path,
        FileVersion.at(git, commit.map(id -> id + "^").orElse("HEAD"), path),
        commit
            .map(id -> FileVersion.at(git, id, path))
            .orElseGet(() -> FileVersion.onDisk(git.folder(), path)));
  }

  static String fileName(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  @Override
  public Viewer findContentViewer(Viewer old, ICompareInput input, Composite parent) {
    Viewer viewer = super.findContentViewer(old, input, parent);
    ToolBarManager tools = CompareViewerPane.getToolBarManager(parent);
    for (IContributionItem item : tools.getItems()) {
      if (item instanceof ActionContributionItem tool
          && SWAP.equals(tool.getAction().getActionDefinitionId())) {
        item.setVisible(false);
      }
    }
    tools.update(true);
    return viewer;
  }

  @Override
  protected Object prepareInput(IProgressMonitor monitor) {
    return texts;
  }
}
