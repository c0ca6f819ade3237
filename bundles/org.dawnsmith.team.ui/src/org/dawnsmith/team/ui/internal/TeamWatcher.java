package org.dawnsmith.team.ui.internal;

import jakarta.inject.Inject;
import java.util.Collections;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import org.dawnsmith.store.internal.git.UnmergedFiles;
import org.dawnsmith.team.internal.git.GitProject;
import org.dawnsmith.team.internal.git.GitSetup;
import org.dawnsmith.team.internal.resolve.Resolver;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.UserFocus;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.PlatformUI;

/**
 * Offers to set up a clone that lacks the merge driver, and brings up conflicts when they appear.
 */
public final class TeamWatcher implements IStartup {
  private final UserFocus focus;
  private final RepoEvents events;
  private final Set<ProjectSession> asked = Collections.newSetFromMap(new WeakHashMap<>());
  private final Set<ProjectSession> failing = Collections.newSetFromMap(new WeakHashMap<>());
  private final Set<ProjectSession> merging = Collections.newSetFromMap(new WeakHashMap<>());

  @Inject
  public TeamWatcher(UserFocus focus, RepoEvents events) {
    this.focus = focus;
    this.events = events;
  }

  @Override
  public void earlyStartup() {
    BackgroundTask.onUi(
        () -> {
          focus.changed().listen(ignored -> focus.session().ifPresent(this::look));
          focus.session().ifPresent(this::look);
          events.changed().listen(ignored -> focus.session().ifPresent(this::showIfFilesConflict));
        });
  }

  private void look(ProjectSession session) {
    if (asked.add(session)) {
      checkSetup(session);
    }
    if (session.failure().isEmpty()) {
      failing.remove(session);
    } else if (!failing.contains(session)) {
      showIfForResolve(session);
    }
  }

  /** A conflict in a script does not stop the project from opening. */
  private void showIfFilesConflict(ProjectSession session) {
    BackgroundTask<Boolean> work =
        session.inTurn("Look for conflicts", monitor -> hasFileConflicts(session));
    work.job().setSystem(true);
    work.onRefused(refusal -> {})
        .onDone(
            has -> {
              if (!has) {
                merging.remove(session);
              } else if (merging.add(session)) {
                TeamWork.showConflicts();
              }
            })
        .start();
  }

  private static boolean hasFileConflicts(ProjectSession session) {
    return UnmergedFiles.in(session.folder()).stream()
        .anyMatch(path -> !UnmergedFiles.isOwnFile(path));
  }

  /** Why else a project does not open is for the Problems view to tell. */
  private void showIfForResolve(ProjectSession session) {
    session
        .inTurn(
            "Look for conflicts",
            monitor -> new Resolver(session.folder(), TeamWork.game(session)).hasWork())
        .onRefused(refusal -> {})
        .onDone(
            hasWork -> {
              if (hasWork && session.failure().isPresent() && failing.add(session)) {
                TeamWork.showConflicts();
              }
            })
        .start();
  }

  /** Nobody asked for this, so a failure is for the views to tell. */
  private static void checkSetup(ProjectSession session) {
    var work =
        new BackgroundTask<>("Look at the Git repository", monitor -> setupFault(session, monitor));
    work.job().setSystem(true);
    work.onRefused(refusal -> {})
        .onDone(found -> found.ifPresent(fault -> offer(session, fault)))
        .start();
  }

  /** A project that only happens to lie inside some repository is left alone. */
  private static Optional<String> setupFault(ProjectSession session, IProgressMonitor monitor) {
    if (!(GitProject.find(session.folder(), monitor).orElse(null) instanceof GitProject git)) {
      return Optional.empty();
    }
    try (git) {
      return git.isCommitted() ? new GitSetup(git).fault() : Optional.empty();
    }
  }

  private static void offer(ProjectSession session, String fault) {
    String question =
        "Git is not set up for "
            + session.resource().getName()
            + ": "
            + fault
            + ".\n\nHave Git merge it by object? This changes the clone's configuration and the project's "
            + GitSetup.ATTRIBUTES
            + ".";
    var dialog =
        new MessageDialog(
            PlatformUI.getWorkbench().getModalDialogShellProvider().getShell(),
            "Set Up Git",
            null,
            LegacyActionTools.escapeMnemonics(question),
            MessageDialog.QUESTION,
            0,
            "Set Up",
            "Not Now") {
          @Override
          protected void buttonPressed(int button) {
            super.buttonPressed(button);
            if (button == OK) {
              TeamWork.setUp(session).start();
            }
          }
        };
    dialog.setBlockOnOpen(false);
    dialog.open();
  }
}
