package org.dawnsmith.team.ui.internal;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import org.dawnsmith.store.internal.git.Askpass;
import org.dawnsmith.team.internal.git.GitProject;
import org.dawnsmith.team.internal.git.Identity;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.jface.dialogs.Dialog;

/** Asks in dialogs what Git would ask for in a terminal. For the thread of a job, which waits. */
final class GitQuestions {
  private static final int POLL_MILLIS = 100;

  private GitQuestions() {}

  /** Runs work under a monitor that has Git's and SSH's questions put to the user. */
  static <T> T attend(IProgressMonitor monitor, Function<IProgressMonitor, T> work) {
    var hasEnded = new AtomicBoolean();
    try (var askpass =
        new Askpass(
            monitor,
            question -> await(answer -> new PasswordDialog(question, answer), hasEnded::get))) {
      return work.apply(askpass);
    } finally {
      hasEnded.set(true);
    }
  }

  /** Sees that Git knows who commits. Declining to say cancels the job. */
  static void requireIdentity(GitProject git, IProgressMonitor monitor) {
    if (!Identity.isKnown(git)) {
      Identity known = Identity.of(git);
      IdentityDialog.Answer given =
          GitQuestions.<IdentityDialog.Answer>await(
                  answer -> new IdentityDialog(known, answer), monitor::isCanceled)
              .orElseThrow(OperationCanceledException::new);
      given.identity().save(git, given.isForAll());
    }
  }

  /** Empty if the dialog is closed without an answer, or the answer is no longer wanted. */
  private static <T> Optional<T> await(
      Function<Consumer<T>, Dialog> create, BooleanSupplier isGivenUp) {
    var answer = new CompletableFuture<Optional<T>>();
    BackgroundTask.onUi(
        () -> {
          Dialog dialog = create.apply(given -> answer.complete(Optional.of(given)));
          dialog.setBlockOnOpen(false);
          dialog.open();
          dialog.getShell().addDisposeListener(event -> answer.complete(Optional.empty()));
          answer.thenRun(() -> BackgroundTask.onUi(dialog::close));
        });
    while (!answer.isDone() && !isGivenUp.getAsBoolean()) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS));
    }
    answer.complete(Optional.empty());
    return answer.join();
  }
}
