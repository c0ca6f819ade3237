package org.dawnsmith.dropins.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.stream.Collectors;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.Sha256;
import org.eclipse.osgi.launch.EquinoxFactory;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleEvent;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.SynchronousBundleListener;
import org.osgi.framework.hooks.bundle.FindHook;
import org.osgi.framework.launch.Framework;

/**
 * The Equinox in which a command runs when there are plugins. It has all the bundles of the IDE's,
 * but those of commands are {@link ClassPathBundles}, and it starts only what plugins use.
 */
public final class CommandFramework {
  private static final String BUNDLE_LIST =
      "configuration/org.eclipse.equinox.simpleconfigurator/bundles.info";
  private static final String SERVICES = "org.apache.felix.scr";

  /** The product's bundles whose components are of use without a workbench. */
  private static final List<String> HEADLESS =
      List.of("org.eclipse.core.contenttype", "org.eclipse.equinox.event");

  private final QuickJar product;
  private final List<Plugin> plugins;

  /** Each set of plugins has its own, as commands that run at once may have different ones. */
  private final FrameworkCache cache;

  public CommandFramework(QuickJar product, Path state, List<Plugin> plugins) {
    this.product = product;
    this.plugins = plugins;
    String stamps =
        plugins.stream().map(plugin -> plugin.jar().stamp()).collect(Collectors.joining("\n"));
    cache = new FrameworkCache(state.resolve("commands").resolve(Sha256.of(stamps).substring(48)));
  }

  /**
   * @return the command's exit code
   * @throws Refusal if Equinox cannot start
   */
  public int run(IntSupplier command) throws BundleException, InterruptedException {
    cache.beforeStart();
    cache.dropUnusedNeighbours();
    Framework framework = start();
    int code = command.getAsInt();
    framework.stop();
    framework.waitForStop(0);
    cache.afterEnd(code);
    return code;
  }

  private Framework start() {
    Map<String, String> configuration =
        Map.of(
            Constants.FRAMEWORK_STORAGE,
            cache.folder().toString(),
            "osgi.framework",
            "file:" + product.beside("framework").toFile().toURI().getPath(),
            "osgi.install.area",
            System.getProperty("osgi.install.area"),
            "osgi.instance.area",
            "@none",
            "osgi.framework.activeThreadType",
            "daemon",
            "osgi.compatibility.bootdelegation",
            "true", // As Eclipse's launcher sets it.
            "eclipse.stateSaveDelayInterval",
            "-1"); // Only at the end, when it is whole.
    try {
      Framework framework =
          new EquinoxFactory().newFramework(configuration, new ClassPathBundles());
      framework.start();
      BundleContext context = framework.getBundleContext();
      if (context.getBundles().length == 1) {
        installProduct(context);
      }
      startPlugins(context);
      return framework;
    } catch (BundleException | IOException | RuntimeException e) {
      cache.afterEnd(FrameworkCache.FAILED);
      throw Refusal.in(cache.folder(), "Equinox, which loads the plugins, does not start: " + e);
    }
  }

  private void installProduct(BundleContext context) throws IOException, BundleException {
    List<String> onClassPath = product.text("classPath").lines().toList();
    for (String line : Files.readAllLines(product.file().resolveSibling(BUNDLE_LIST))) {
      String[] columns = line.split(",", -1); // The id, the version and the file come first.
      if (!line.startsWith("#") && !columns[0].equals(context.getBundle().getSymbolicName())) {
        Path file = product.file().resolveSibling(columns[2]);
        context.installBundle(
            onClassPath.contains(columns[0])
                ? ClassPathBundles.locationOf(file)
                : "reference:" + file.toUri());
      }
    }
  }

  private void startPlugins(BundleContext context) {
    List<Plugin> installed = Dropins.installAll(context, plugins);
    start(context, "org.eclipse.equinox.common", "org.eclipse.equinox.registry");
    context.registerService(FindHook.class, CommandFramework::hideIdleBundles, null);
    // Declarative services are slow to start, and only the platform and some plugins have any.
    context.addBundleListener(
        (SynchronousBundleListener)
            event -> {
              if (event.getType() == BundleEvent.STARTED
                  && event.getBundle().getSymbolicName().equals("org.eclipse.core.runtime")) {
                start(context, SERVICES);
              }
            });
    if (Dropins.bundlesIn(context).stream()
        .anyMatch(bundle -> bundle.getHeaders("").get("Service-Component") != null)) {
      start(context, SERVICES);
    }
    Dropins.startAll(context, installed);
  }

  /** Declarative services then read the IDE's components only once a plugin uses their bundle. */
  private static void hideIdleBundles(BundleContext asker, Collection<Bundle> found) {
    if (SERVICES.equals(asker.getBundle().getSymbolicName())) {
      found.removeIf(
          bundle ->
              bundle.getState() == Bundle.STARTING
                  && !PluginJar.isOwnId(bundle.getSymbolicName())
                  && !HEADLESS.contains(bundle.getSymbolicName()));
    }
  }

  private static void start(BundleContext context, String... ids) {
    for (Bundle bundle : context.getBundles()) {
      try {
        if (List.of(ids).contains(bundle.getSymbolicName())) {
          bundle.start(Bundle.START_TRANSIENT);
        }
      } catch (BundleException e) {
        throw new IllegalStateException(e);
      }
    }
  }
}
