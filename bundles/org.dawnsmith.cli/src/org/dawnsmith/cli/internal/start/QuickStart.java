package org.dawnsmith.cli.internal.start;

import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntSupplier;
import org.dawnsmith.cli.internal.Cli;
import org.dawnsmith.cli.internal.CommonOptions;
import org.dawnsmith.cli.internal.TemporaryFolder;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.ClassPathRegistry;
import org.dawnsmith.dropins.internal.CommandFramework;
import org.dawnsmith.dropins.internal.Dropins;
import org.dawnsmith.dropins.internal.Plugin;
import org.dawnsmith.dropins.internal.QuickJar;
import org.eclipse.core.runtime.RegistryFactory;
import picocli.CommandLine;

/**
 * The main class of {@code quick.jar}, which the launchers run for every command. Commands run on
 * this plain class path, where Java's class cache holds their classes and lambdas ready. Equinox
 * joins them only if there are plugins.
 */
public final class QuickStart {
  private static final String CLASS_PATH = "java.class.path";

  private QuickStart() {}

  public static void main(String[] arguments) throws Exception {
    var jar = new QuickJar(Path.of(System.getProperty(CLASS_PATH)).toAbsolutePath());
    try {
      end(run(jar, () -> Cli.runOnConsole(arguments)));
    } catch (Refusal e) {
      System.err.println("dawnsmith: " + e.getMessage());
      end(1);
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

  /** Runs a command with the product and its plugins ready, and answers its exit code. */
  public static int run(QuickJar jar, IntSupplier command) throws Exception {
    // Meanwhile, picocli does its slow first reflection.
    Thread.ofPlatform().daemon().start(() -> new CommandLine(new CommonOptions()).getCommandSpec());
    Path state = Path.of(System.getProperty("dawnsmith.state")).toAbsolutePath();
    new StateFolder(state).claimFor(jar.file().getParent());
    new ClassCache(state.resolve("classes.jsa"), jar).makeIfMissing();
    describeProduct(jar, state);
    // The platform would open every jar in search of translations, which the product does not have.
    Field endings = Class.forName("org.eclipse.osgi.util.NLS").getDeclaredField("nlSuffixes");
    endings.setAccessible(true);
    endings.set(null, new String[] {".properties"});
    List<Plugin> plugins = Dropins.scan();
    if (plugins.isEmpty()) {
      RegistryFactory.setDefaultRegistryProvider(
          new ClassPathRegistry(jar.contributions())::registry);
      return command.getAsInt();
    } else if (Files.isWritable(state)) {
      return new CommandFramework(jar, state, plugins).run(command);
    }
    try (var temporary = TemporaryFolder.create("plugins")) {
      return new CommandFramework(jar, temporary.path(), plugins).run(command);
    }
  }

  /** Sets the properties that Equinox would, from which the IDE and a plugin's trial start too. */
  private static void describeProduct(QuickJar jar, Path state) {
    Path product = jar.file().getParent();
    System.setProperty("osgi.install.area", "file:" + product.toFile().toURI().getPath());
    System.setProperty("osgi.configuration.area", state.resolve("osgi").toString());
    System.setProperty("eclipse.buildId", jar.text("build"));
    System.setProperty(CLASS_PATH, jar.beside("launcher").toString());
    System.setProperty("swt.library.path", product.resolve("natives").toString());
  }
}
