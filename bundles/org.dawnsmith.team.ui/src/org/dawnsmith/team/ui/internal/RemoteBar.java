package org.dawnsmith.team.ui.internal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.team.internal.git.RemoteAddress;
import org.dawnsmith.team.internal.git.Remotes;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.Messages;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.UserFocus;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.dawnsmith.ui.internal.widgets.Question;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.ProgressMonitorWrapper;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The History view's buttons that fetch, pull and push, and the row that shows their progress. */
final class RemoteBar {
  private static final int TICK_MILLIS = 30_000;

  private final UserFocus focus;
  private final QuietFetch quiet;
  private final Runnable changed;
  private final Button fetch;
  private final Button pull;
  private final Button push;
  private final Composite activity;
  private final Label progress;
  private Optional<Repo> shown = Optional.empty();
  private Optional<Job> running = Optional.empty();

  /**
   * @param bar gets three buttons
   * @param changed run after each command, whatever came of it
   */
  RemoteBar(Composite bar, UserFocus focus, Runnable changed) {
    this.focus = focus;
    this.changed = changed;
    fetch = Controls.button(bar, "Fetch", () -> focus.session().ifPresent(this::fetch));
    pull = Controls.button(bar, "Pull", () -> focus.session().ifPresent(this::pull));
    push = Controls.button(bar, "Push", () -> focus.session().ifPresent(this::push));
    activity = Controls.bar(bar.getParent(), 2);
    progress = Controls.stretched(Controls.label(activity, ""));
    Controls.button(activity, "Cancel", () -> running.ifPresent(Job::cancel));
    quiet = new QuietFetch(bar);
    update();
    tick();
  }

  void show(Optional<Repo> repo) {
    shown = repo;
    update();
    fetchIfDue();
  }

  void fetchAutomatically(boolean isOn) {
    quiet.turn(isOn);
    fetchIfDue();
  }

  private void tick() {
    if (!activity.isDisposed()) {
      fetchIfDue();
      activity.getDisplay().timerExec(TICK_MILLIS, this::tick);
    }
  }

  private void fetchIfDue() {
    if (running.isEmpty() && standing().isPresent()) {
      focus.session().ifPresent(quiet::startIfDue);
    }
  }

  private Optional<Remotes.Standing> standing() {
    return shown.flatMap(Repo::standing);
  }

  private void update() {
    boolean isIdle = running.isEmpty();
    boolean isFree = isIdle && shown.filter(Repo::isMerging).isEmpty();
    int behind = standing().map(Remotes.Standing::behind).orElse(0);
    int ahead = standing().map(Remotes.Standing::ahead).orElse(0);
    fetch.setEnabled(isIdle && standing().isPresent());
    fetch.setToolTipText("Learn what the others have pushed, without changing your files");
    pull.setEnabled(isFree && standing().isPresent());
    pull.setText(behind == 0 ? "Pull" : "Pull (" + behind + ")");
    pull.setToolTipText(
        "Fetch and merge. The last fetch found " + Numbers.count(behind, "new commit"));
    push.setEnabled(isFree);
    push.setText(ahead == 0 ? "Push" : "Push (" + ahead + ")");
    push.setToolTipText(
        "Send " + (ahead == 0 ? "your branch" : Numbers.count(ahead, "commit")) + " to the remote");
    push.requestLayout();
    pull.requestLayout();
    Controls.setShown(activity, !isIdle);
  }

  private void fetch(ProjectSession session) {
    run(
        session,
        "Fetch",
        Remotes::fetch,
        now ->
            Messages.status(
                now.behind() == 0
                    ? "There is nothing new to pull."
                    : "You can pull " + Numbers.count(now.behind(), "new commit") + "."));
  }

  private void pull(ProjectSession session) {
    run(
        session,
        "Pull",
        Remotes::fetch,
        now -> {
          if (now.incoming().isEmpty()) {
            Messages.status(
                "The remote does not have this branch yet, so there is nothing to pull.");
          } else if (now.behind() == 0) {
            Messages.status("There is nothing new to pull.");
          } else {
            merge(session, "Pull", now.incoming().get());
          }
        });
  }

  /** With its progress in this bar. */
  void merge(ProjectSession session, String command, String branch) {
    Merging.of(session, command, branch).ifPresent(work -> start(work, "Merging " + branch));
  }

  private void push(ProjectSession session) {
    if (standing().isEmpty()) {
      askForAddress(this::send);
    } else {
      send(session);
    }
  }

  private void send(ProjectSession session) {
    run(
        session,
        "Push",
        Remotes::push,
        pushed -> {
          switch (pushed) {
            case SENT -> Messages.status("Pushed.");
            case NOTHING_NEW -> Messages.status("The remote has all your commits already.");
            case REJECTED ->
                Question.ask(
                    "Push",
                    "Nothing was pushed, because the remote has commits that you lack. Pull them, and then push again.",
                    List.of(Map.entry("Pull", () -> pull(session))));
          }
        });
  }

  void askForAddress() {
    askForAddress(session -> {});
  }

  private void askForAddress(Consumer<ProjectSession> then) {
    if (!(focus.session().orElse(null) instanceof ProjectSession session)) {
      return;
    }
    var dialog =
        new InputDialog(
            push.getShell(),
            "Remote",
            "The address of the team's repository, such as https://example.com/team/mod.git, or the path of a bare repository:",
            standing().map(Remotes.Standing::address).orElse(""),
            RemoteBar::faultOf) {
          @Override
          protected void okPressed() {
            super.okPressed();
            setAddress(session, RemoteAddress.parse(getValue()), then);
          }
        };
    dialog.setBlockOnOpen(false);
    dialog.open();
  }

  private void setAddress(
      ProjectSession session, RemoteAddress address, Consumer<ProjectSession> then) {
    // The one that is shown lacks any user name, which confirming it must not drop.
    if (standing().filter(known -> known.address().equals(address.text())).isEmpty()) {
      run(
          session,
          "Set the Remote",
          remotes -> {
            remotes.setAddress(address);
            return session;
          },
          then);
    }
  }

  private static @Nullable String faultOf(String typed) {
    try {
      RemoteAddress.parse(typed);
      return null;
    } catch (Refusal e) {
      return e.getMessage();
    }
  }

  /** Beside the project's edits, which need not wait for the network. */
  private <T> void run(
      ProjectSession session, String label, Function<Remotes, T> command, Consumer<T> done) {
    var work =
        new BackgroundTask<>(
            label,
            monitor ->
                TeamWork.withGit(
                    session,
                    reporting(monitor, label),
                    (git, attended) -> command.apply(new Remotes(git))));
    quiet.yieldTo(session, work.job());
    start(work.onDone(done), label);
  }

  private void start(BackgroundTask<?> work, String label) {
    running = Optional.of(work.job());
    report(label + "...");
    if (!activity.isDisposed()) {
      update();
    }
    work.onEnd(
            () -> {
              running = running.filter(job -> job != work.job());
              if (!activity.isDisposed()) {
                update();
              }
              changed.run();
            })
        .start();
  }

  private IProgressMonitor reporting(IProgressMonitor monitor, String label) {
    return new ProgressMonitorWrapper(monitor) {
      @Override
      public void subTask(@Nullable String step) {
        super.subTask(step);
        BackgroundTask.onUi(() -> report(label + ": " + step));
      }
    };
  }

  private void report(String text) {
    if (!progress.isDisposed()) {
      Controls.setText(progress, text);
    }
  }
}
