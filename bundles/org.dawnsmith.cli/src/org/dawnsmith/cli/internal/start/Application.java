package org.dawnsmith.cli.internal.start;

import org.dawnsmith.cli.internal.Cli;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * Runs the command line in an Equinox like the IDE's, for a plugin's trial, the simulated game that
 * Run starts, and a Windows checkout.
 */
@NonNullByDefault({})
public final class Application implements IApplication {
  @Override
  public Object start(IApplicationContext context) {
    var arguments = (String[]) context.getArguments().get(IApplicationContext.APPLICATION_ARGS);
    int code = Cli.runOnConsole(arguments);
    if (code != 0) {
      System.exit(code); // Returning it would make Equinox print a report of its own.
    }
    return EXIT_OK;
  }

  @Override
  public void stop() {
    // Ctrl+C is handled where the command runs.
  }
}
