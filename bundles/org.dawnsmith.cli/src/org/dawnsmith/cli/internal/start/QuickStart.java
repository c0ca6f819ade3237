package org.dawnsmith.cli.internal.start;

import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.dawnsmith.cli.internal.Cli;
import org.dawnsmith.cli.internal.CommonOptions;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.ClassPathRegistry;
import org.dawnsmith.dropins.internal.FrameworkCache;
import org.dawnsmith.dropins.internal.PlainPlugins;
import org.dawnsmith.dropins.internal.QuickJar;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.RegistryFactory;
import picocli.CommandLine;

/**
 * The main class of {@code quick.jar}, which the launchers run for every command. Equinox takes
 * longer to start than most commands take to run, so they run on this plain class path, where
 * Java's class cache holds their classes and lambdas ready. Only a plugin can call for Equinox.
 */
public final class QuickStart {
  private static final String CLASS_PATH = "java.class.path";

  private QuickStart() {}

  /** The command line comes as {@link Arguments}. */
  public static void main(String[] none) throws Exception {
    if (load(new QuickJar(Path.of(System.getProperty(CLASS_PATH)).toAbsolutePath()))) {
      end(Cli.runOnConsole(Arguments.fromLauncher()));
    } else {
      runInEquinox();
    }
  }

  /**
   * {@code System.exit} opens every jar in search of a logger. So a success ends by returning,
   * unless some thread still keeps Java alive.
   */
  private static void end(int code) {
    if (code != 0
        || Thread.getAllStackTraces().keySet().stream().filter(thread -> !thread.isDaemon()).count()
            > 1) {
      System.exit(code);
    }
  }

  /** Makes the product and its plugins ready to run here; false if a plugin needs Equinox. */
  public static boolean load(QuickJar jar)
      throws CoreException, ExecutionException, InterruptedException {
    var reading = new FutureTask<>(() -> readContributions(jar));
    Thread.ofPlatform().name("Read contributions").daemon().start(reading);
    Path state = Path.of(System.getProperty("dawnsmith.state")).toAbsolutePath();
    new StateFolder(state).claimFor(jar.file().getParent());
    new ClassCache(state.resolve("classes.jsa"), jar).makeIfMissing();
    describeProduct(jar, state);
    Optional<PlainPlugins> plugins = PlainPlugins.find(jar);
    if (plugins.isEmpty()) {
      return false;
    }
    // Meanwhile, picocli does its slow first reflection.
    new CommandLine(new CommonOptions()).getCommandSpec();
    ClassPathRegistry registry = reading.get();
    RegistryFactory.setDefaultRegistryProvider(registry::registry);
    plugins.get().addTo(registry);
    System.setProperty("swt.library.path", jar.file().resolveSibling("natives").toString());
    return true;
  }

  private static ClassPathRegistry readContributions(QuickJar jar)
      throws ReflectiveOperationException {
    // The platform would open every jar in search of translations, which the product does not have.
    Field endings = Class.forName("org.eclipse.osgi.util.NLS").getDeclaredField("nlSuffixes");
    endings.setAccessible(true);
    endings.set(null, new String[] {".properties"});
    return new ClassPathRegistry(jar.contributions());
  }

  /** Sets the properties that Equinox would, from which the IDE and a plugin's trial start too. */
  private static void describeProduct(QuickJar jar, Path state) {
    Path product = jar.file().getParent();
    System.setProperty("osgi.install.area", "file:" + product.toFile().toURI().getPath());
    System.setProperty("osgi.configuration.area", state.resolve("osgi").toString());
    System.setProperty("eclipse.buildId", jar.text("build"));
    System.setProperty(CLASS_PATH, product.resolve(jar.text("launcher")).toString());
  }

  private static void runInEquinox() throws ReflectiveOperationException {
    try {
      FrameworkCache.beforeStart();
    } catch (Refusal e) {
      System.err.println("dawnsmith: " + e.getMessage());
      System.exit(1);
    }
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(() -> FrameworkCache.afterEnd(Integer.getInteger("eclipse.exitcode", 0))));
    // Bundles must not find this class path's copies of their classes.
    Thread.currentThread().setContextClassLoader(ClassLoader.getPlatformClassLoader());
    String[] arguments = {
      "-nosplash", "-application", "org.dawnsmith.cli.application", "-data", "@none"
    };
    Class.forName("org.eclipse.equinox.launcher.Main")
        .getMethod("main", String[].class)
        .invoke(null, (Object) arguments);
  }
}
