package org.dawnsmith.ui.internal;

import org.dawnsmith.ui.Ide;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;

/** Publishes the IDE's services, which everything else has injected. */
@NonNullByDefault({})
public final class IdeActivator implements BundleActivator {
  private final Sessions sessions = new Sessions();

  @Override
  public void start(BundleContext context) {
    var focus = new UserFocus(sessions);
    context.registerService(Sessions.class, sessions, null);
    context.registerService(UserFocus.class, focus, null);
    context.registerService(Ide.class, focus, null);
    sessions.start();
  }

  @Override
  public void stop(BundleContext context) {
    sessions.stop();
  }
}
