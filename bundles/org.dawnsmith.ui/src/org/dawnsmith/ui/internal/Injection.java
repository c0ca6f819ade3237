package org.dawnsmith.ui.internal;

import org.eclipse.e4.core.contexts.ContextInjectionFactory;
import org.eclipse.e4.core.contexts.EclipseContextFactory;
import org.osgi.framework.FrameworkUtil;

/** Where injection starts, for what the workbench does not create itself. */
public final class Injection {
  private Injection() {}

  /** A new object with its services injected; for a {@code Singleton}, the one that all share. */
  public static <T> T make(Class<T> type) {
    return ContextInjectionFactory.make(
        type,
        EclipseContextFactory.getServiceContext(
            FrameworkUtil.getBundle(Injection.class).getBundleContext()));
  }
}
