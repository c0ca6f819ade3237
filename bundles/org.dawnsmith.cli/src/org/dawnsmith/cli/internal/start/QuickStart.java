package org.dawnsmith.cli.internal.start;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.zip.ZipFile;
import org.dawnsmith.cli.internal.Cli;
import org.dawnsmith.cli.internal.CommonOptions;
import org.dawnsmith.core.internal.ClassPathRegistry;
import org.dawnsmith.dropins.internal.PluginFolders;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IExtensionRegistry;
import org.eclipse.core.runtime.RegistryFactory;
import picocli.CommandLine;

/**
 * The main class of {@code quick.jar}, which the launcher runs for commands that take less time
 * than Equinox does to start. Only plugins need the framework, so without any the command runs on
 * this plain class path, where Java's class cache holds its classes and lambdas ready.
 */
public final class QuickStart {

  /** Written into the jar by the build: bundle ids and their plugin.xml, each followed by a NUL. */
  private static final String CONTRIBUTIONS = "contributions";

  private QuickStart() {}

  /** Takes the arguments of Equinox's launcher. */
  public static void main(String[] equinoxArguments)
      throws CoreException, ExecutionException, InterruptedException, ReflectiveOperationException {
    Path jar = Path.of(System.getProperty("java.class.path")).toAbsolutePath();
    if (PluginFolders.of(Optional.of(jar.getParent())).areEmpty()) {
      StateFolder.claimFor(jar.getParent());
      var reading = new FutureTask<>(() -> builtInContributions(jar));
      new Thread(reading, "Read contributions").start();
      // Meanwhile, picocli does its slow first reflection.
      new CommandLine(new CommonOptions()).getCommandSpec();
      IExtensionRegistry registry = reading.get();
      RegistryFactory.setDefaultRegistryProvider(() -> registry);
      String[] arguments = Arguments.fromLauncher();
      int code = Cli.runOnConsole(arguments);
      ClassCache.afterRun(arguments, code, false);
      System.exit(code);
    } else {
      // Bundles must not find this class path's copies of their classes.
      Thread.currentThread().setContextClassLoader(ClassLoader.getPlatformClassLoader());
      FrameworkStart.main(equinoxArguments);
    }
  }

  private static IExtensionRegistry builtInContributions(Path jar) throws IOException {
    // Not as a resource, which is first looked for in each of Java's own modules.
    try (var zip = new ZipFile(jar.toFile());
        InputStream in = zip.getInputStream(zip.getEntry(CONTRIBUTIONS))) {
      String[] parts = new String(in.readAllBytes(), StandardCharsets.UTF_8).split("\0", -1);
      var pluginXmls = new LinkedHashMap<String, String>();
      for (int i = 0; i + 1 < parts.length; i += 2) {
        pluginXmls.put(parts[i], parts[i + 1]);
      }
      return new ClassPathRegistry(pluginXmls).registry();
    }
  }
}
