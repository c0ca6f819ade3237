package org.dawnsmith.team.ui.internal;

import jakarta.inject.Inject;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.team.internal.diff.InstalledValues;
import org.dawnsmith.team.internal.diff.ItemChange;
import org.dawnsmith.team.internal.git.Branches;
import org.dawnsmith.team.internal.git.Comparison;
import org.dawnsmith.team.internal.git.GitProject;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.UserFocus;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.dawnsmith.ui.internal.widgets.LatestRequest;
import org.dawnsmith.ui.internal.widgets.Notice;
import org.dawnsmith.ui.internal.workspace.ButtonTables;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The project's commits, with what each changed by object, and the old poses as ghosts. */
public final class HistoryView {
  private static final Branches.Commit UNCOMMITTED =
      new Branches.Commit("", "Uncommitted changes", "", Instant.EPOCH);
  private static final DateTimeFormatter DATE =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT).withZone(ZoneId.systemDefault());

  private final Composite parent;
  private final UserFocus focus;
  private final Composite offer;
  private final Label offerText;
  private final Button offerButton;
  private final BranchBar branches;
  private final Notice notice;
  private final SashForm lists;
  private final TableViewer commits;
  private final TableViewer differences;
  private final Ghosts ghosts;
  private final LatestRequest repoWork;
  private final LatestRequest diffWork;
  private Shown shown = Shown.NOTHING;

  private record Shown(List<ItemChange> differences, List<Ghost> ghosts) {
    static final Shown NOTHING = new Shown(List.of(), List.of());
  }

  @Inject
  public HistoryView(Composite parent, UserFocus focus, ShownGhosts allGhosts) {
    this.parent = parent;
    this.focus = focus;
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
    offer = Controls.bar(parent, 2);
    offerText = Controls.paragraph(offer);
    offerButton =
        Controls.button(
            offer,
            "",
            () ->
                focus
                    .session()
                    .ifPresent(session -> TeamWork.setUp(session).onEnd(this::reload).start()));
    branches = new BranchBar(parent, focus, this::reload);
    notice = new Notice(parent);
    lists = new SashForm(parent, SWT.HORIZONTAL);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(lists);
    commits = ButtonTables.create(new Composite(lists, SWT.NONE));
    ButtonTables.column(commits, "Commit", 5, Branches.Commit::subject);
    ButtonTables.column(commits, "Author", 2, Branches.Commit::author);
    ButtonTables.column(
        commits,
        "Date",
        4,
        (Branches.Commit commit) -> commit == UNCOMMITTED ? "" : DATE.format(commit.time()));
    differences = ButtonTables.create(new Composite(lists, SWT.NONE));
    ButtonTables.column(differences, "What", 2, ItemChange::title);
    ButtonTables.column(differences, "Change", 3, ItemChange::text);
    ghosts = allGhosts.addView(parent);
    repoWork = new LatestRequest(parent);
    diffWork = new LatestRequest(parent);
    commits.addSelectionChangedListener(event -> compare());
    differences.addSelectionChangedListener(event -> showGhosts());
    differences.addDoubleClickListener(
        event ->
            focus
                .session()
                .ifPresent(
                    session ->
                        TeamWork.selected(differences, ItemChange.class)
                            .forEach(one -> TeamWork.goTo(session, one.key()))));
    focus.changed().listen(parent, ignored -> reload());
    show(Optional.empty());
    reload();
  }

  /** Git tells nobody of a commit that was made in a terminal. */
  @Focus
  void takeFocus() {
    commits.getTable().setFocus();
    reload();
  }

  private void reload() {
    if (!parent.isDisposed()) {
      focus
          .session()
          .ifPresentOrElse(
              session ->
                  repoWork.start(
                      new BackgroundTask<>(
                              "Read the history", monitor -> Repo.read(session.folder(), monitor))
                          .onDone(this::showLoaded)
                          .onRefused(refusal -> notice.refuse(refusal.getMessage()))),
              () -> {
                repoWork.abandon();
                show(Optional.empty());
                notice.inform("Open a mod project to see its history.");
              });
    }
  }

  private void showLoaded(Optional<Repo> repo) {
    show(repo);
    Optional<String> fault = repo.flatMap(Repo::setupFault);
    Controls.setText(
        offerText,
        fault
            .map(why -> "Git is not set up: " + why + ".")
            .orElse("This project is not in a Git repository."));
    offerButton.setText(repo.isEmpty() ? "Create Repository" : "Merge by Object");
    offerButton.requestLayout();
    Controls.setShown(offer, repo.isEmpty() || fault.isPresent());
  }

  private void show(Optional<Repo> repo) {
    notice.clear();
    Controls.setShown(offer, false);
    Controls.setShown(lists, repo.isPresent());
    branches.show(repo);
    List<Branches.Commit> rows =
        repo.map(known -> Stream.concat(Stream.of(UNCOMMITTED), known.commits().stream()).toList())
            .orElse(List.of());
    List<Branches.Commit> selected = TeamWork.selected(commits, Branches.Commit.class);
    commits.setInput(rows);
    commits.setSelection(
        new StructuredSelection(
            !selected.isEmpty() && rows.containsAll(selected)
                ? selected
                : rows.stream().limit(1).toList()));
  }

  private void compare() {
    List<Branches.Commit> selected = TeamWork.selected(commits, Branches.Commit.class);
    if (selected.isEmpty() || !(focus.session().orElse(null) instanceof ProjectSession session)) {
      diffWork.abandon();
      show(Shown.NOTHING);
      return;
    }
    diffWork.start(
        new BackgroundTask<>(
                "Compare versions", monitor -> compare(session, selected.getFirst(), monitor))
            .onDone(
                result -> {
                  notice.clear();
                  show(result);
                })
            .onRefused(
                refusal -> {
                  show(Shown.NOTHING);
                  notice.refuse(refusal.getMessage());
                }));
  }

  private static Shown compare(
      ProjectSession session, Branches.Commit commit, IProgressMonitor monitor) {
    try (GitProject git = GitProject.open(session.folder(), monitor)) {
      Comparison versions =
          commit == UNCOMMITTED ? Comparison.uncommitted(git) : Comparison.madeBy(git, commit.id());
      InstalledValues installed = TeamWork.installed(session);
      Manifest none = Manifest.named("");
      return new Shown(
          versions.differences(installed),
          Ghost.between(
              versions.before().orElse(none), versions.after().orElse(none), installed, Ghost.OLD));
    }
  }

  private void show(Shown next) {
    shown = next;
    differences.setInput(next.differences);
    showGhosts();
  }

  private void showGhosts() {
    ghosts.show(
        focus.session().map(ProjectSession::folder).orElse(Path.of("")),
        shown.ghosts,
        TeamWork.selected(differences, ItemChange.class).stream()
            .map(ItemChange::key)
            .collect(Collectors.toSet()));
  }
}
