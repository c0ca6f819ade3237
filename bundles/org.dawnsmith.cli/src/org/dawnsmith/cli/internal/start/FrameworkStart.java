package org.dawnsmith.cli.internal.start;

import java.io.File;
import java.nio.file.Path;

/**
 * The launchers' main class for commands that need Equinox. It runs before any bundle is there, so
 * it uses nothing but Java itself.
 */
public final class FrameworkStart {
  private static final String EQUINOX = "org.eclipse.equinox.launcher.Main";
  private static final String CLASS_PATH = "java.class.path";

  /** What Equinox ends with when it fails. No command does. */
  private static final String FAILED = "13";

  private FrameworkStart() {}

  /** Takes the arguments of Equinox's launcher. */
  public static void main(String[] equinoxArguments) throws ReflectiveOperationException {
    // The IDE and the simulated game are started with -jar and this property.
    String firstJar = System.getProperty(CLASS_PATH).split(File.pathSeparator)[0];
    System.setProperty(CLASS_PATH, firstJar);
    if (System.getProperty("dawnsmith.state") instanceof String state) {
      var cache = new FrameworkCache(Path.of(state, "osgi"));
      cache.check(false);
      Runtime.getRuntime()
          .addShutdownHook(
              new Thread(() -> cache.check(FAILED.equals(System.getProperty("eclipse.exitcode")))));
    }
    Class.forName(EQUINOX)
        .getMethod("main", String[].class)
        .invoke(null, (Object) equinoxArguments);
  }
}
