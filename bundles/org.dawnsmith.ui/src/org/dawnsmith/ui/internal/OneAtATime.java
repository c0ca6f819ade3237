package org.dawnsmith.ui.internal;

import org.eclipse.core.runtime.jobs.ISchedulingRule;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Jobs that share one of these run one after the other. */
@NonNullByDefault({})
public final class OneAtATime implements ISchedulingRule {
  @Override
  public boolean contains(ISchedulingRule rule) {
    return rule == this;
  }

  @Override
  public boolean isConflicting(ISchedulingRule rule) {
    return rule == this;
  }
}
