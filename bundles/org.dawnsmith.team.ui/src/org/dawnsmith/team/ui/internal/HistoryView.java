package org.dawnsmith.team.ui.internal;

import jakarta.inject.Inject;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.team.internal.diff.ItemChange;
import org.dawnsmith.team.internal.git.Branches;
import org.dawnsmith.team.internal.git.Comparison;
import org.dawnsmith.team.internal.git.GitProject;
import org.dawnsmith.team.internal.git.Underway;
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
import org.eclipse.swt.custom.StackLayout;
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
  private final Composite tools;
  private final SashForm lists;
  private final TableViewer commits;
  private final StackLayout onTop = new StackLayout();
  private final TableViewer differences;
  private final CommitPane uncommitted;
  private final Ghosts ghosts;
  private final LatestRequest repoWork;
  private final LatestRequest diffWork;
  private ChangeRows shown = ChangeRows.NONE;
  private Optional<Repo> shownRepo = Optional.empty();

  @Inject
  public HistoryView(Composite parent, UserFocus focus, ShownGhosts allGhosts, RepoEvents events) {
    this.parent = parent;
    this.focus = focus;
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
    offer = Controls.bar(parent, 2);
    offerText = Controls.paragraph(offer);
    offerButton = Controls.button(offer, "Create Repository", this::takeOffer);
    notice = new Notice(parent);
    tools = Controls.grid(parent, 2);
    GridLayoutFactory.fillDefaults().numColumns(2).equalWidth(true).spacing(0, 0).applyTo(tools);
    branches = new BranchBar(half(tools), focus, events::tell);

    lists = new SashForm(parent, SWT.HORIZONTAL);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(lists);
    commits = ButtonTables.create(new Composite(lists, SWT.NONE));
    LineLabels.addColumn(
        commits, "Commit", Branches.Commit.class, Branches.Commit::subject, HistoryView::originOf);
    var changes = new Composite(lists, SWT.NONE);
    changes.setLayout(onTop);
    differences = ButtonTables.create(new Composite(changes, SWT.NONE));
    uncommitted = new CommitPane(half(tools), changes, focus);
    lists.setWeights(2, 3);
    for (TableViewer table : List.of(differences, uncommitted.table())) {
      LineLabels.addColumn(
          table, "Change", ItemChange.class, ItemChange::toString, ItemChange::place);
      table.addSelectionChangedListener(event -> showGhosts());
      table.addDoubleClickListener(event -> selectedChanges().forEach(this::open));
    }
    // On a small screen the headings would leave room for one row.
    Stream.of(commits, differences, uncommitted.table())
        .forEach(
            table -> {
              table.getTable().setHeaderVisible(false);
              TeamWork.showCellsOnHover(table);
            });
    ghosts = allGhosts.addView(parent);
    repoWork = new LatestRequest(parent);
    diffWork = new LatestRequest(parent);
    commits.addSelectionChangedListener(event -> compare());
    events.changed().listen(parent, ignored -> reload());
    show(Optional.empty());
    reload();
  }

  private static Composite half(Composite row) {
    var half = new Composite(row, SWT.NONE);
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(half);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(half);
    return half;
  }

  private static String originOf(Branches.Commit commit) {
    return commit == UNCOMMITTED ? "" : commit.author() + ", " + DATE.format(commit.time());
  }

  /** Another program may have saved a file that the workspace has not looked at yet. */
  @Focus
  void takeFocus() {
    commits.getTable().setFocus();
    reload();
  }

  private boolean isMerging() {
    return shownRepo.filter(Repo::isMerging).isPresent();
  }

  private void takeOffer() {
    if (isMerging()) {
      TeamWork.showConflicts();
    } else {
      focus.session().ifPresent(session -> TeamWork.setUp(session).onEnd(this::reload).start());
    }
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
    if (repo.isPresent() && repo.equals(shownRepo)) {
      compare(); // After a save, only the uncommitted changes are new.
      return;
    }
    show(repo);
    if (repo.isEmpty()) {
      offer("This project is not in a Git repository.", "Create Repository");
    } else if (repo.get().underway().orElse(null) instanceof Underway stopped) {
      offer(
          "A " + stopped.noun() + " is under way. Finish it or abort it in the Conflicts view.",
          "Show Conflicts");
    } else {
      repo.get()
          .setupFault()
          .ifPresent(why -> offer("Git is not set up: " + why + ".", "Merge by Object"));
    }
  }

  private void offer(String text, String button) {
    Controls.setText(offerText, text);
    offerButton.setText(button);
    offerButton.requestLayout();
    Controls.setShown(offer, true);
  }

  private void show(Optional<Repo> repo) {
    notice.clear();
    Controls.setShown(offer, false);
    Controls.setShown(tools, repo.isPresent());
    Controls.setShown(lists, repo.isPresent());
    branches.show(repo);
    boolean wasMerging = isMerging();
    shownRepo = repo;
    var rows = new ArrayList<>(repo.map(Repo::commits).orElse(List.of()));
    if (repo.isPresent() && !isMerging()) {
      rows.addFirst(UNCOMMITTED);
    }
    List<Branches.Commit> selected = TeamWork.selected(commits, Branches.Commit.class);
    commits.setInput(rows);
    commits.setSelection(
        new StructuredSelection(
            !selected.isEmpty() && rows.containsAll(selected) && wasMerging == isMerging()
                ? selected
                : rows.stream().limit(1).toList()));
  }

  private Optional<Branches.Commit> selectedCommit() {
    return TeamWork.selected(commits, Branches.Commit.class).stream().findFirst();
  }

  private void compare() {
    if (!(selectedCommit().orElse(null) instanceof Branches.Commit commit)
        || !(focus.session().orElse(null) instanceof ProjectSession session)) {
      diffWork.abandon();
      show(ChangeRows.NONE);
      return;
    }
    diffWork.start(
        new BackgroundTask<>("Compare versions", monitor -> compare(session, commit, monitor))
            .onDone(
                result -> {
                  notice.refuse(result.fault().map(Refusal::getMessage).orElse(""));
                  show(result);
                })
            .onRefused(
                refusal -> {
                  show(ChangeRows.NONE);
                  notice.refuse(refusal.getMessage());
                }));
  }

  private static ChangeRows compare(
      ProjectSession session, Branches.Commit commit, IProgressMonitor monitor) {
    try (GitProject git = GitProject.open(session.folder(), monitor)) {
      return commit == UNCOMMITTED
          ? ChangeRows.uncommitted(git, session)
          : ChangeRows.of(Comparison.madeBy(git, commit.id()), session);
    }
  }

  private void show(ChangeRows next) {
    shown = next;
    if (selectedCommit().equals(Optional.of(UNCOMMITTED))) {
      uncommitted.show(next);
      differences.setInput(List.of());
      onTop.topControl = uncommitted.control();
    } else {
      if (!next.rows().equals(differences.getInput())) {
        differences.setInput(next.rows());
      }
      onTop.topControl = differences.getTable().getParent();
    }
    uncommitted.showBar(onTop.topControl == uncommitted.control());
    onTop.topControl.getParent().layout();
    showGhosts();
  }

  private List<ItemChange> selectedChanges() {
    return TeamWork.selected(
        onTop.topControl == uncommitted.control() ? uncommitted.table() : differences,
        ItemChange.class);
  }

  private void open(ItemChange change) {
    if (!(focus.session().orElse(null) instanceof ProjectSession session)) {
      return;
    }
    if (shown.isOfFile(change)) {
      TextCompare.open(
          session,
          selectedCommit().filter(commit -> commit != UNCOMMITTED).map(Branches.Commit::id),
          change.key());
    } else {
      change.singly().limit(1).forEach(one -> TeamWork.goTo(session, one.key()));
    }
  }

  private void showGhosts() {
    ghosts.show(
        focus.session().map(ProjectSession::folder).orElse(Path.of("")),
        shown.ghosts(),
        selectedChanges().stream()
            .flatMap(ItemChange::singly)
            .map(ItemChange::key)
            .collect(Collectors.toSet()));
  }
}
