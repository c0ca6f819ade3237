package org.dawnsmith.ui.internal;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.dawnsmith.core.Refusal;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.IJobChangeListener;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;

/** Slow work as a cancellable job, whose outcome arrives on the UI thread. */
public final class BackgroundTask<T> {
  /** The family of all these jobs. */
  public static final Object FAMILY = new Object();

  private final Job job;
  private Consumer<T> onDone = result -> {};
  private Consumer<Refusal> onRefused;
  private Runnable onEnd = () -> {};
  private Optional<InputQueue> held = Optional.empty();
  private boolean abandoned;

  public BackgroundTask(String label, Function<IProgressMonitor, T> task) {
    onRefused = refusal -> Messages.refused(label, refusal);
    job =
        new Job(label) {
          @Override
          protected IStatus run(@Nullable IProgressMonitor monitor) {
            return attempt(task, IProgressMonitor.nullSafe(monitor));
          }

          @Override
          public boolean belongsTo(@Nullable Object family) {
            return family == FAMILY;
          }
        };
    job.addJobChangeListener(
        IJobChangeListener.onDone(
            event -> {
              deliver(() -> onEnd.run());
              held.ifPresent(input -> onUi(input::release));
            }));
  }

  /** Runs later on the UI thread, unless the IDE has closed. */
  public static void onUi(Runnable action) {
    if (PlatformUI.isWorkbenchRunning()) {
      Display display = PlatformUI.getWorkbench().getDisplay();
      if (!display.isDisposed()) {
        display.asyncExec(action);
      }
    }
  }

  public BackgroundTask<T> onDone(Consumer<T> action) {
    onDone = action;
    return this;
  }

  /** Shows a refusal in some other way than the default, a dialog. */
  public BackgroundTask<T> onRefused(Consumer<Refusal> action) {
    onRefused = action;
    return this;
  }

  /** Runs last, whether the work was done, refused, cancelled or failed. */
  public BackgroundTask<T> onEnd(Runnable action) {
    onEnd = action;
    return this;
  }

  /** For settings such as a scheduling rule, before the start. */
  public Job job() {
    return job;
  }

  /** Has input wait from its start until its actions have run. The UI thread must start it. */
  public BackgroundTask<T> holding(InputQueue input) {
    held = Optional.of(input);
    return this;
  }

  public BackgroundTask<T> start() {
    held.ifPresent(InputQueue::hold);
    job.schedule();
    return this;
  }

  /** Cancels work that is no longer wanted; none of its actions will run. For the UI thread. */
  public void abandon() {
    abandoned = true;
    job.cancel();
  }

  private IStatus attempt(Function<IProgressMonitor, T> task, IProgressMonitor monitor) {
    try {
      T result = task.apply(monitor);
      deliver(() -> onDone.accept(result));
    } catch (Refusal refusal) {
      deliver(() -> onRefused.accept(refusal));
    } catch (OperationCanceledException e) {
      return Status.CANCEL_STATUS;
    }
    return Status.OK_STATUS;
  }

  private void deliver(Runnable action) {
    onUi(
        () -> {
          if (!abandoned) {
            action.run();
          }
        });
  }
}
