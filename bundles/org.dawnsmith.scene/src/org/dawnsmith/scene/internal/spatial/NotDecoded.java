package org.dawnsmith.scene.internal.spatial;

import java.util.List;
import java.util.function.Function;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * A pick on the UI thread has met geometry that is not decoded yet. Its answer would be a guess, so
 * the caller has a job {@link #decode} that, and then asks again.
 */
public final class NotDecoded extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Function<IProgressMonitor, List<?>> work;

  public NotDecoded(Function<IProgressMonitor, List<?>> work) {
    super("A pick needs geometry that is not decoded yet");
    this.work = work;
  }

  /** For any thread. What it answers stays decoded for as long as the caller holds it. */
  public List<?> decode(IProgressMonitor monitor) {
    return work.apply(monitor);
  }
}
