package org.dawnsmith.ui.internal.widgets;

import java.util.Optional;
import org.dawnsmith.ui.internal.Work;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Widget;

/** Background work of which only the newest request matters, and none once its view has closed. */
public final class LatestRequest {
  private Optional<Work<?>> running = Optional.empty();

  public LatestRequest(Widget owner) {
    owner.addDisposeListener(event -> abandon());
  }

  public void start(Work<?> work) {
    abandon();
    work.job().setSystem(true);
    work.job().setPriority(Job.SHORT);
    running = Optional.of(work.start());
  }

  public void abandon() {
    running.ifPresent(Work::abandon);
    running = Optional.empty();
  }
}
