package org.dawnsmith.ui.internal.widgets;

import java.util.Optional;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Widget;

/** Background work of which only the newest request matters, and none once its view has closed. */
public final class LatestRequest {
  private Optional<BackgroundTask<?>> running = Optional.empty();

  public LatestRequest(Widget owner) {
    owner.addDisposeListener(event -> abandon());
  }

  public void start(BackgroundTask<?> work) {
    abandon();
    work.job().setSystem(true);
    work.job().setPriority(Job.SHORT);
    running = Optional.of(work.start());
  }

  public void abandon() {
    running.ifPresent(BackgroundTask::abandon);
    running = Optional.empty();
  }
}
