package org.dawnsmith.team.ui.internal;

import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.team.internal.diff.InstalledValues;
import org.dawnsmith.team.internal.git.Branches;
import org.dawnsmith.team.internal.git.GitProject;
import org.dawnsmith.team.internal.git.UnfinishedMerge;
import org.dawnsmith.team.internal.merge.Conflict;
import org.dawnsmith.team.internal.merge.Merged;
import org.dawnsmith.team.internal.merge.Side;
import org.dawnsmith.team.internal.resolve.Choices;
import org.dawnsmith.team.internal.resolve.Resolver;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.UnsavedScripts;
import org.dawnsmith.ui.internal.UserFocus;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.dawnsmith.ui.internal.widgets.LatestRequest;
import org.dawnsmith.ui.internal.widgets.Notice;
import org.dawnsmith.ui.internal.workspace.ButtonTables;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** What a merge has left to decide, with both poses in the viewport, to take either. */
public final class ConflictsView {
  private final UserFocus focus;
  private final Label headline;
  private final Button takeOurs;
  private final Button takeTheirs;
  private final Button keepBoth;
  private final Button combine;
  private final Button commit;
  private final Notice notice;
  private final TableViewer table;
  private final Ghosts ghosts;
  private final LatestRequest reading;
  private Shown shown = Shown.NOTHING;

  /**
   * @param otherFiles that Git could not merge, and that are not the manifest's
   * @param message for the commit, if a merge is waiting for one
   * @param hasWork whether Resolve would do anything
   */
  private record Shown(
      List<Conflict> conflicts,
      List<Ghost> ghosts,
      List<String> otherFiles,
      Optional<String> message,
      boolean hasWork) {
    static final Shown NOTHING =
        new Shown(List.of(), List.of(), List.of(), Optional.empty(), false);
  }

  @Inject
  public ConflictsView(Composite parent, UserFocus focus, ShownGhosts allGhosts) {
    this.focus = focus;
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
    Composite bar = Controls.bar(parent, 6);
    headline = Controls.paragraph(bar);
    takeOurs = Controls.button(bar, "Take Ours", () -> resolve(Choices.of(Side.OURS, selected())));
    takeTheirs =
        Controls.button(bar, "Take Theirs", () -> resolve(Choices.of(Side.THEIRS, selected())));
    keepBoth = Controls.button(bar, "Keep Both", () -> resolve(Choices.keepingBoth(selected())));
    keepBoth.setToolTipText("For two objects with one number, or two groups with one name");
    combine = Controls.button(bar, "Resolve", () -> resolve(Choices.NONE));
    combine.setToolTipText(
        "Merge by object, combine byte deltas and renumber assets, wherever no side has to be chosen");
    commit = Controls.button(bar, "Commit Merge", this::commit);
    notice = new Notice(parent);
    var holder = new Composite(parent, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(holder);
    holder.setLayout(new TableColumnLayout());
    table = new TableViewer(holder, SWT.MULTI | SWT.FULL_SELECTION);
    table.getTable().setHeaderVisible(true);
    table.setContentProvider(ArrayContentProvider.getInstance());
    ButtonTables.column(table, "What", 1, Conflict::heading);
    ButtonTables.column(table, "Ours (blue)", 1, Conflict::ours);
    ButtonTables.column(table, "Theirs (pink)", 1, Conflict::theirs);
    ghosts = allGhosts.addView(parent);
    reading = new LatestRequest(parent);
    table.addSelectionChangedListener(event -> followSelection());
    table.addDoubleClickListener(
        event ->
            focus
                .session()
                .ifPresent(
                    session ->
                        selected().stream()
                            .limit(1)
                            .forEach(conflict -> TeamWork.goTo(session, conflict.key()))));
    focus.changed().listen(parent, ignored -> reload());
    show(Shown.NOTHING);
    reload();
  }

  @Focus
  void takeFocus() {
    table.getTable().setFocus();
    reload();
  }

  private void reload() {
    if (notice.isDisposed()) {
      return;
    }
    focus
        .session()
        .ifPresentOrElse(
            session ->
                reading.start(
                    session
                        .inTurn("Read the conflicts", monitor -> read(session))
                        .onDone(this::show)
                        .onRefused(
                            refusal -> {
                              show(Shown.NOTHING);
                              notice.refuse(refusal.getMessage());
                            })),
            () -> show(Shown.NOTHING));
  }

  private static Shown read(ProjectSession session) {
    Merged merged = new Resolver(session.folder(), TeamWork.game(session)).read();
    boolean hasWork =
        session.failure().isPresent()
            || !merged.equals(Merged.of(session.opened().state().manifest()));
    InstalledValues installed = TeamWork.installed(session);
    var ghosts =
        new ArrayList<>(Ghost.between(merged.ours(), merged.theirs(), installed, Ghost.OURS));
    ghosts.addAll(Ghost.between(merged.theirs(), merged.ours(), installed, Ghost.THEIRS));
    if (!(GitProject.find(session.folder()).orElse(null) instanceof GitProject git)) {
      return new Shown(merged.conflicts(), ghosts, List.of(), Optional.empty(), hasWork);
    }
    try (git) {
      var branches = new Branches(git);
      return new Shown(
          merged.conflicts(),
          ghosts,
          new UnfinishedMerge(git).otherFiles(),
          Optional.of(branches.preparedMessage()).filter(message -> branches.isMerging()),
          hasWork);
    }
  }

  private void show(Shown next) {
    List<Conflict> selected = selected();
    boolean isSame = shown.conflicts.equals(next.conflicts);
    shown = next;
    table.setInput(next.conflicts);
    table.setSelection(
        new StructuredSelection(
            isSame && !selected.isEmpty() ? selected : next.conflicts.stream().limit(1).toList()));
    String text;
    if (!next.conflicts.isEmpty()) {
      text =
          Numbers.count(next.conflicts.size(), "conflict") + ". Double-click to go to an object.";
    } else if (!next.otherFiles.isEmpty()) {
      text = "Edit and \"git add\" " + String.join(", ", next.otherFiles);
    } else {
      text =
          next.hasWork
              ? "Resolve can finish this merge by itself."
              : next.message.isPresent() ? "No conflicts are left." : "No conflicts.";
    }
    Controls.setText(headline, text);
    headline.requestLayout();
    combine.setEnabled(next.hasWork || next.message.isPresent());
    commit.setEnabled(
        next.message.isPresent() && next.conflicts.isEmpty() && next.otherFiles.isEmpty());
  }

  private void followSelection() {
    takeOurs.setEnabled(!selected().isEmpty());
    takeTheirs.setEnabled(!selected().isEmpty());
    keepBoth.setEnabled(!selected().isEmpty());
    ghosts.show(
        focus.session().map(ProjectSession::folder).orElse(Path.of("")),
        shown.ghosts,
        selected().stream()
            .flatMap(conflict -> conflict.subjects().stream())
            .collect(Collectors.toSet()));
  }

  private List<Conflict> selected() {
    return TeamWork.selected(table, Conflict.class);
  }

  private void resolve(Choices choices) {
    focus
        .session()
        .filter(session -> UnsavedScripts.allowRewriting(session, "Resolve Conflicts"))
        .ifPresent(
            session ->
                session
                    .inTurn(
                        "Resolve Conflicts",
                        monitor ->
                            new Resolver(session.folder(), TeamWork.game(session))
                                .run(choices, monitor))
                    .onDone(
                        resolution ->
                            notice.inform(
                                resolution.obstacles().entrySet().stream()
                                    .map(one -> one.getKey() + ": " + one.getValue())
                                    .sorted()
                                    .collect(Collectors.joining("\n"))))
                    .onEnd(
                        () -> {
                          session.refresh();
                          reload();
                        })
                    .start());
  }

  private void commit() {
    String message = shown.message.filter(text -> !text.isBlank()).orElse("Merge");
    focus
        .session()
        .filter(session -> UnsavedScripts.allowReading(session, "Commit Merge"))
        .ifPresent(
            session ->
                TeamWork.change(
                        session,
                        "Commit Merge",
                        (git, monitor) -> {
                          // It may have been settled by hand, and so not be staged.
                          new Resolver(session.folder(), TeamWork.game(session))
                              .run(Choices.NONE, monitor);
                          new Branches(git).commit(message, monitor);
                          return message;
                        })
                    .onEnd(this::reload)
                    .start());
  }
}
