package org.dawnsmith.team.ui.internal;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.dawnsmith.team.internal.git.FileVersion;
import org.dawnsmith.team.internal.git.GitProject;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.UserFocus;
import org.eclipse.compare.CompareConfiguration;
import org.eclipse.compare.CompareEditorInput;
import org.eclipse.compare.CompareUI;
import org.eclipse.compare.structuremergeviewer.DiffNode;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IEditorPart;

/** Two versions of a text in Eclipse's compare editor. Neither can be edited. */
@NonNullByDefault({})
class TextCompare extends CompareEditorInput {
  final ProjectSession session;
  final DiffNode texts;

  /** What is compared, so that asking again gives no second tab. */
  final Object subject;

  /** Eclipse calls the newer text "left", and shows it on the right unless the user swaps them. */
  TextCompare(
      ProjectSession session,
      Object subject,
      CompareConfiguration configuration,
      String title,
      DiffNode texts) {
    super(configuration);
    this.session = session;
    this.subject = subject;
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
              List<Object> subject = List.of(commit, path);
              editors(session, subject::equals)
                  .forEach(old -> old.getSite().getPage().closeEditor(old, false));
              var sides = new CompareConfiguration();
              sides.setLeftLabel(commit.isPresent() ? "After the commit" : "Saved file");
              sides.setRightLabel(commit.isPresent() ? "Before the commit" : "Last commit");
              CompareUI.openCompareEditor(
                  new TextCompare(session, subject, sides, "Changes to " + fileName(path), texts));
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

  /** The open comparisons of a project, by their subjects. */
  static List<IEditorPart> editors(ProjectSession session, Predicate<Object> wanted) {
    return UserFocus.page().stream()
        .flatMap(page -> Stream.of(page.getEditorReferences()))
        .map(reference -> reference.getEditor(false))
        .filter(
            editor ->
                editor != null
                    && editor.getEditorInput() instanceof TextCompare input
                    && input.session == session
                    && wanted.test(input.subject))
        .toList();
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
