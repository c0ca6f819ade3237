package org.dawnsmith.cli.internal;

import java.util.Objects;
import java.util.stream.IntStream;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Runs the command line inside Equinox. */
@NonNullByDefault({})
public final class Application implements IApplication {
  /** Set by the launcher script, because Equinox takes arguments such as "-clean" for its own. */
  private static final String ARGUMENT = "dawnsmith.argument.";

  @Override
  public Object start(IApplicationContext context) {
    StateFolder.claimForThisProduct();
    String[] passed =
        IntStream.iterate(0, i -> i + 1)
            .mapToObj(i -> System.getProperty(ARGUMENT + i))
            .takeWhile(Objects::nonNull)
            .toArray(String[]::new);
    int code =
        Cli.runOnConsole(
            passed.length > 0
                ? passed
                : (String[]) context.getArguments().get(IApplicationContext.APPLICATION_ARGS));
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
