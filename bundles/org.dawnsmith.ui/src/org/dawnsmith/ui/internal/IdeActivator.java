package org.dawnsmith.ui.internal;

import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;

/**
 * Owns the IDE's services. Parts have them injected; the static methods are for what Eclipse
 * creates without injection, such as builders and handlers.
 */
public final class IdeActivator implements BundleActivator {
  private static final Sessions SESSIONS = new Sessions();
  private static final Focus FOCUS = new Focus();

  public static Sessions sessions() {
    return SESSIONS;
  }

  public static Focus focus() {
    return FOCUS;
  }

  @Override
  public void start(@Nullable BundleContext context) {
    Objects.requireNonNull(context).registerService(Sessions.class, SESSIONS, null);
    Objects.requireNonNull(context).registerService(Focus.class, FOCUS, null);
    SESSIONS.start();
  }

  @Override
  public void stop(@Nullable BundleContext context) {
    SESSIONS.stop();
  }
}
