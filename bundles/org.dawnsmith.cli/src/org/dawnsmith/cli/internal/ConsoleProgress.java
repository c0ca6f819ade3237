package org.dawnsmith.cli.internal;

import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.dawnsmith.model.internal.Texts;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Progress on standard error: nothing for quick work, then one line that is kept up to date. */
@NonNullByDefault({})
public final class ConsoleProgress extends NullProgressMonitor {
  private static final long QUIET_NANOS = TimeUnit.MILLISECONDS.toNanos(1500);
  private static final long REDRAW_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
  private static final long LOG_NANOS = TimeUnit.SECONDS.toNanos(5);
  private static final int WIDTH = 78;

  private final Terminal terminal;
  private final LongSupplier clock;
  private long nextReport;
  private String task = "";
  private String step = "";
  private double total;
  private double done;
  private boolean drawn;

  public ConsoleProgress(Terminal terminal) {
    this(terminal, System::nanoTime);
  }

  ConsoleProgress(Terminal terminal, LongSupplier clock) {
    this.terminal = terminal;
    this.clock = clock;
    nextReport = clock.getAsLong() + QUIET_NANOS;
  }

  @Override
  public synchronized void beginTask(String name, int totalWork) {
    total = totalWork;
    done = 0;
    step = "";
    setTaskName(name);
  }

  @Override
  public synchronized void setTaskName(String name) {
    task = Objects.requireNonNullElse(name, "");
    report();
  }

  @Override
  public synchronized void subTask(String name) {
    step = Objects.requireNonNullElse(name, "");
    report();
  }

  @Override
  public void worked(int work) {
    internalWorked(work);
  }

  @Override
  public synchronized void internalWorked(double work) {
    done += work;
    report();
  }

  /** Work that only waits does nothing but ask this, and must still show. */
  @Override
  public synchronized boolean isCanceled() {
    report();
    return super.isCanceled();
  }

  /** A command that runs on after its slow part has no more progress to show. */
  @Override
  public synchronized void done() {
    task = "";
    step = "";
    clear();
  }

  /** Takes the line away, before other output. */
  synchronized void clear() {
    if (drawn) {
      draw("");
      drawn = false;
    }
  }

  private void report() {
    long now = clock.getAsLong();
    if (now - nextReport < 0 || task.isEmpty() && step.isEmpty()) {
      return;
    }
    String percent = total > 0 ? Math.min(100, Math.round(100 * done / total)) + "% " : "";
    String line =
        Texts.printable(percent + task + (task.isEmpty() || step.isEmpty() ? "" : ": ") + step);
    if (terminal.isInteractive()) {
      draw(line);
      drawn = true;
    } else {
      terminal.err().println(line);
    }
    nextReport = now + (terminal.isInteractive() ? REDRAW_NANOS : LOG_NANOS);
  }

  private void draw(String line) {
    terminal.err().print((line + " ".repeat(WIDTH)).substring(0, WIDTH) + "\r");
    terminal.err().flush();
  }
}
