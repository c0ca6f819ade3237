package org.dawnsmith.dropins.internal;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.internal.PluginMistakes;
import org.dawnsmith.core.internal.PluginVersions;
import org.dawnsmith.core.internal.SafeFiles;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.FrameworkEvent;
import org.osgi.framework.wiring.BundleRevision;
import org.osgi.framework.wiring.FrameworkWiring;
import org.w3c.dom.Element;

/**
 * Keeps the installed bundles in step with the plugins, before the extension registry starts. One
 * that does not load is reported and skipped.
 *
 * <p>Processes that run at once share the framework's folder, and may have different plugins. So
 * bundles are installed by reference, which writes nothing there that another process could delete.
 */
public final class Dropins implements BundleActivator {
  /** Marks the bundles that came from here. The rest of a location is its jar's stamp. */
  private static final String PREFIX = "dropin:";

  private static final Map<String, Bundle> LOADED = new ConcurrentHashMap<>();

  private static volatile List<Plugin> atStart = List.of();

  /** The plugins as they are now, each with what became of it in this process; by id. */
  public static List<Plugin> plugins() {
    return PluginFolders.standard().plugins(atStart);
  }

  /** What a plugin declares in vain, if it is loaded. It loads the plugin's classes. */
  public static List<Problem> audit(Plugin plugin) {
    return plugin.state() == Plugin.State.LOADED
            && LOADED.get(plugin.jar().id()) instanceof Bundle loaded
        ? new PluginAudit(loaded).run(plugin.jar().declarations())
        : List.of();
  }

  @Override
  @NonNullByDefault({})
  public void start(BundleContext context) {
    startAll(context, installAll(context, scan()));
  }

  /** All are installed before any starts, as one may need another. */
  static List<Plugin> installAll(BundleContext context, List<Plugin> found) {
    Set<String> wanted =
        found.stream()
            .filter(plugin -> plugin.state() == Plugin.State.NEW)
            .map(Dropins::location)
            .collect(Collectors.toSet());
    List<Bundle> known = bundlesIn(context);
    if (!wanted.equals(known.stream().map(Bundle::getLocation).collect(Collectors.toSet()))) {
      // All of them, as one that stayed would stay wired to the old version of another.
      known.forEach(Dropins::uninstall);
    }
    List<Plugin> installed = found.stream().map(plugin -> install(context, plugin)).toList();
    resolveAll(context);
    return installed;
  }

  /** A fragment joins or leaves its host only as that is resolved, so hosts are resolved again. */
  private static void resolveAll(BundleContext context) {
    var wiring = context.getBundle(Constants.SYSTEM_BUNDLE_ID).adapt(FrameworkWiring.class);
    var outdated = new ArrayList<>(wiring.getRemovalPendingBundles());
    bundlesIn(context).stream()
        .filter(bundle -> bundle.getState() == Bundle.INSTALLED)
        .map(bundle -> bundle.adapt(BundleRevision.class))
        .flatMap(revision -> revision.getRequirements(BundleRevision.HOST_NAMESPACE).stream())
        .flatMap(host -> wiring.findProviders(host).stream())
        .forEach(host -> outdated.add(host.getRevision().getBundle()));
    // That would stop the bundle that runs this code.
    outdated.removeIf(
        bundle -> wiring.getDependencyClosure(List.of(bundle)).contains(context.getBundle()));
    if (!outdated.isEmpty()) {
      var refreshed = new CompletableFuture<FrameworkEvent>();
      wiring.refreshBundles(outdated, refreshed::complete);
      refreshed.join();
    }
    wiring.resolveBundles(null);
  }

  static void startAll(BundleContext context, List<Plugin> installed) {
    atStart = installed.stream().map(plugin -> start(context, plugin)).toList();
    atStart.stream()
        .filter(plugin -> plugin.state() == Plugin.State.FAILED)
        .forEach(plugin -> warn(plugin.cause()));
  }

  @Override
  public void stop(@Nullable BundleContext context) {
    // The framework stops the plugins.
  }

  static List<Bundle> bundlesIn(BundleContext context) {
    return Stream.of(context.getBundles())
        .filter(bundle -> bundle.getLocation().startsWith(PREFIX))
        .toList();
  }

  /** Every plugin that this process is to load, or cannot. */
  public static List<Plugin> scan() {
    try {
      return PluginFolders.standard().scan();
    } catch (Refusal e) {
      warn(e.problem().message());
      return List.of();
    }
  }

  private static Plugin install(BundleContext context, Plugin plugin) {
    if (plugin.state() != Plugin.State.NEW) {
      return plugin;
    }
    PluginJar jar = plugin.jar();
    try {
      jar.declarations(); // The registry would pass over a malformed plugin.xml in silence.
      Path content =
          Files.isDirectory(jar.file())
              ? jar.file()
              : PluginFolders.copyForLoading(jar, context.getDataFile("").toPath());
      if (!Files.isDirectory(content)) {
        // The classes in a folder can change while they load.
        PluginVersions.loadedContent(
            jar.id(), () -> Sha256.of(SafeFiles.read(content, PluginFolders.LARGEST_JAR)));
      }
      if (context.getBundle(location(plugin)) == null) {
        try (InputStream in = URI.create("reference:" + content.toUri()).toURL().openStream()) {
          context.installBundle(location(plugin), in);
        }
      }
      return plugin;
    } catch (Refusal e) {
      return Plugin.failed(jar, e.problem().message());
    } catch (IOException | BundleException e) {
      return Plugin.failed(jar, jar.file() + ": " + causeOf(e));
    }
  }

  private static Plugin start(BundleContext context, Plugin plugin) {
    if (plugin.state() != Plugin.State.NEW) {
      return plugin;
    }
    Bundle bundle = context.getBundle(location(plugin));
    try {
      String host = bundle.getHeaders("").get(Constants.FRAGMENT_HOST);
      if (host == null) {
        bundle.start(Bundle.START_TRANSIENT | Bundle.START_ACTIVATION_POLICY);
      } else if (bundle.getState() == Bundle.INSTALLED) {
        throw new BundleException(
            "it cannot join its host "
                + host
                + ", which is missing or already runs, or it imports a package that is missing");
      }
      PluginJar jar = plugin.jar();
      List<Element> declarations = jar.declarations(); // Now, as the file may be replaced later.
      LOADED.put(jar.id(), bundle);
      PluginVersions.loaded(jar.id(), bundle.getVersion().toString());
      PluginMistakes.register(jar.id(), () -> new PluginAudit(bundle).ofBuilds(declarations));
      return new Plugin(jar, Plugin.State.LOADED);
    } catch (BundleException e) {
      if (bundle.getState() != Bundle.INSTALLED) {
        // Else the registry would offer the contributions of a bundle whose activator failed.
        uninstall(bundle);
      }
      return Plugin.failed(plugin.jar(), plugin.jar().id() + ": " + causeOf(e));
    }
  }

  private static String causeOf(Exception e) {
    String message = String.valueOf(e.getMessage());
    String[] parts = message.split("Unresolved requirement:", 2);
    if (parts.length == 2) {
      return "it needs what neither this Dawnsmith nor another plugin has:" + parts[1];
    }
    return e.getCause() == null ? message : message + " " + e.getCause();
  }

  private static void uninstall(Bundle bundle) {
    try {
      bundle.uninstall();
    } catch (BundleException e) {
      warn(bundle.getSymbolicName() + ": its old version cannot be removed: " + e.getMessage());
    }
  }

  private static String location(Plugin plugin) {
    return PREFIX + plugin.jar().stamp();
  }

  private static void warn(String cause) {
    System.err.println("warning: a plugin is not loaded: " + cause);
  }
}
