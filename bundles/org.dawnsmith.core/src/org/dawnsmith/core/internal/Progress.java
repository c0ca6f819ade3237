package org.dawnsmith.core.internal;

import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;

/** Helpers for progress monitors. */
public final class Progress {
  private Progress() {}

  /** A monitor for callers that show no progress and never cancel. */
  public static IProgressMonitor none() {
    return new NullProgressMonitor();
  }

  public static void checkCanceled(IProgressMonitor monitor) {
    if (monitor.isCanceled()) {
      throw new OperationCanceledException();
    }
  }
}
