package org.dawnsmith.bench.start;

import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;

/** The application of {@link EmptyProduct}. */
public final class EmptyApplication implements IApplication {
  @Override
  public Object start(IApplicationContext context) {
    return EXIT_OK;
  }

  @Override
  public void stop() {
    // It has ended already.
  }
}
