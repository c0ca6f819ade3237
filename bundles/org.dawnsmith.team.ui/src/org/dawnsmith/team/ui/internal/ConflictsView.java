package org.dawnsmith.team.ui.internal;

import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.team.internal.git.FileConflict;
import org.dawnsmith.team.internal.git.FileMerge;
import org.dawnsmith.team.internal.git.Underway;
import org.dawnsmith.team.internal.merge.Conflict;
import org.dawnsmith.team.internal.merge.Side;
import org.dawnsmith.team.internal.resolve.Choices;
import org.dawnsmith.team.internal.resolve.Resolution;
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
  private static final String RESOLVE = "Resolve Conflicts";

  private final UserFocus focus;
  private final Label headline;
  private final Button takeOurs;
  private final Button takeTheirs;
  private final Button keepBoth;
  private final Button combine;
  private final Button compare;
  private final Button markSettled;
  private final Button commit;
  private final Button abort;
  private final Notice notice;
  private final TableViewer table;
  private final Ghosts ghosts;
  private final LatestRequest reading;
  private OpenConflicts shown = OpenConflicts.NONE;

  /** What was selected for the last decision. If that is refused, the next click means the same. */
  private List<Object> beingSettled = List.of();

  @Inject
  public ConflictsView(
      Composite parent, UserFocus focus, ShownGhosts allGhosts, RepoEvents events) {
    this.focus = focus;
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
    Composite bar = Controls.bar(parent, 9);
    headline = Controls.paragraph(bar);
    compare = Controls.button(bar, "Compare", this::openSelected);
    markSettled =
        Controls.button(
            bar, "Mark Settled", () -> decide(selectedFiles(), FileConflicts::markSettled));
    markSettled.setToolTipText("Use the file as you have edited and saved it");
    keepBoth = Controls.button(bar, "Keep Both", () -> resolve(Choices.keepingBoth(selected())));
    keepBoth.setToolTipText("For two objects with one number, or two groups with one name");
    combine = Controls.button(bar, "Resolve", () -> resolve(Choices.NONE));
    combine.setToolTipText(
        "Merge by object, combine byte deltas and renumber assets, wherever no side has to be chosen");
    takeOurs = Controls.button(bar, "Take Ours", () -> take(Side.OURS));
    takeTheirs = Controls.button(bar, "Take Theirs", () -> take(Side.THEIRS));
    commit = Controls.button(bar, "Commit Merge", this::finish);
    abort =
        Controls.button(
            bar,
            "Abort...",
            () ->
                focus
                    .session()
                    .ifPresent(
                        session ->
                            shown
                                .underway()
                                .ifPresent(stopped -> Merging.askToAbort(session, stopped))));
    abort.setToolTipText("Stop the merge or rebase, and go back to where you were before it began");
    notice = new Notice(parent);
    var holder = new Composite(parent, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(holder);
    holder.setLayout(new TableColumnLayout());
    table = new TableViewer(holder, SWT.MULTI | SWT.FULL_SELECTION);
    table.getTable().setHeaderVisible(true);
    table.setContentProvider(ArrayContentProvider.getInstance());
    column("What", Conflict::inWords, FileConflict::path);
    column("Ours (blue)", Conflict::ours, file -> file.describe(Side.OURS));
    column("Theirs (pink)", Conflict::theirs, file -> file.describe(Side.THEIRS));
    TeamWork.showCellsOnHover(table);
    ghosts = allGhosts.addView(parent);
    reading = new LatestRequest(parent);
    table.addSelectionChangedListener(event -> followSelection());
    table.addDoubleClickListener(event -> openSelected());
    events.changed().listen(parent, ignored -> reload());
    show(OpenConflicts.NONE);
    headline.setText("Looking for conflicts...");
    reload();
  }

  private void column(
      String title, Function<Conflict, String> ofData, Function<FileConflict, String> ofFile) {
    ButtonTables.column(
        table,
        title,
        1,
        (Object row) ->
            row instanceof FileConflict file ? ofFile.apply(file) : ofData.apply((Conflict) row));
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
                        .inTurn("Read the conflicts", monitor -> OpenConflicts.read(session))
                        .onDone(this::show)
                        .onRefused(
                            refusal -> {
                              show(OpenConflicts.NONE);
                              notice.refuse(refusal.getMessage());
                            })),
            () -> show(OpenConflicts.NONE));
  }

  private void show(OpenConflicts next) {
    List<Object> selected = TeamWork.selected(table, Object.class);
    List<Object> rows = next.rows();
    List<Object> remaining =
        (selected.isEmpty() ? beingSettled : selected).stream().filter(rows::contains).toList();
    beingSettled = List.of();
    if (next.fault().isPresent() || shown.fault().isPresent()) {
      notice.refuse(next.fault().map(Refusal::getMessage).orElse(""));
    }
    shown = next;
    table.setInput(rows);
    table.setSelection(
        new StructuredSelection(remaining.isEmpty() ? rows.stream().limit(1).toList() : remaining));
    Controls.setText(headline, next.headline());
    headline.requestLayout();
    combine.setEnabled(next.hasWork() || next.underway().isPresent());
    commit.setEnabled(next.underway().isPresent() && rows.isEmpty());
    commit.setText(Merging.finishLabel(next.underway().orElse(Underway.MERGE)));
    commit.requestLayout();
    abort.setEnabled(next.underway().isPresent());
  }

  private void followSelection() {
    boolean isAny = !table.getSelection().isEmpty();
    boolean isOfFiles = isAny && selected().isEmpty();
    takeOurs.setEnabled(isAny);
    takeTheirs.setEnabled(isAny);
    keepBoth.setEnabled(!selected().isEmpty());
    Stream.of(compare, markSettled).forEach(button -> Controls.setShown(button, isOfFiles));
    Stream.of(keepBoth, combine).forEach(button -> Controls.setShown(button, !isOfFiles));
    ghosts.show(
        focus.session().map(ProjectSession::folder).orElse(Path.of("")),
        shown.ghosts(),
        selected().stream()
            .flatMap(conflict -> conflict.subjects().stream())
            .collect(Collectors.toSet()));
  }

  private List<Conflict> selected() {
    return TeamWork.selected(table, Conflict.class);
  }

  private List<FileConflict> selectedFiles() {
    return TeamWork.selected(table, FileConflict.class);
  }

  private void openSelected() {
    if (focus.session().orElse(null) instanceof ProjectSession session) {
      switch (table.getStructuredSelection().getFirstElement()) {
        case FileConflict file -> ConflictCompare.open(session, file);
        case Conflict conflict -> TeamWork.goTo(session, conflict.key());
        case null, default -> {}
      }
    }
  }

  private void take(Side side) {
    List<FileConflict> files = selectedFiles();
    if (selected().isEmpty() || resolve(Choices.of(side, selected()))) {
      decide(files, file -> FileConflicts.take(file, side));
    }
  }

  /**
   * Takes rows out at once, as Git needs a moment. None is selected until then, so that a second
   * click does not decide the next one unseen.
   */
  private void showAsSettling(List<?> decided) {
    reading.abandon();
    if (!table.getSelection().isEmpty()) {
      beingSettled = TeamWork.selected(table, Object.class);
    }
    table.setInput(
        ((List<?>) table.getInput()).stream().filter(row -> !decided.contains(row)).toList());
    table.setSelection(StructuredSelection.EMPTY);
    headline.setText("Settling...");
  }

  private void decide(List<FileConflict> files, Consumer<FileMerge> decision) {
    if (focus
        .session()
        .filter(session -> FileConflicts.decide(session, files, decision))
        .isPresent()) {
      showAsSettling(files);
    }
  }

  /** Answers whether the work has started. */
  private boolean resolve(Choices choices) {
    if (!(focus.session().orElse(null) instanceof ProjectSession session)
        || !UnsavedScripts.allowRewriting(session, RESOLVE)) {
      return false;
    }
    session
        .inTurn(
            RESOLVE,
            monitor -> new Resolver(session.folder(), TeamWork.game(session)).run(choices, monitor))
        .onDone(
            resolution ->
                notice.inform(
                    resolution.obstacles().entrySet().stream()
                        .map(one -> nameOf(one.getKey(), resolution) + ": " + one.getValue())
                        .sorted()
                        .collect(Collectors.joining("\n"))))
        .onEnd(
            () -> {
              session.refresh();
              reload();
            })
        .start();
    showAsSettling(choices.equals(Choices.NONE) ? List.of() : selected());
    return true;
  }

  private static String nameOf(String key, Resolution resolution) {
    return resolution.conflicts().stream()
        .filter(conflict -> conflict.key().equals(key))
        .map(Conflict::inWords)
        .findFirst()
        .orElse(key);
  }

  private void finish() {
    if (focus.session().orElse(null) instanceof ProjectSession session) {
      shown.underway().ifPresent(stopped -> Merging.finish(session, stopped, shown.message()));
    }
  }
}
