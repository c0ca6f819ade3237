package org.dawnsmith.dropins.internal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.dawnsmith.core.Refusal;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;

/**
 * Keeps the installed bundles in step with the jars in the {@code dropins} folders, before the
 * extension registry starts. A jar that does not load is reported and skipped.
 */
public final class Dropins implements BundleActivator {
  /** Marks the bundles that came from here. The rest of a location is its jar's stamp. */
  private static final String PREFIX = "dropin:";

  private static volatile List<Plugin> atStart = List.of();

  /** The plugins as they are now, each with what became of it in this process; by id. */
  public static List<Plugin> plugins() {
    return PluginFolders.standard().plugins(atStart);
  }

  @Override
  @NonNullByDefault({})
  public void start(BundleContext context) {
    List<Plugin> found = scan();
    Set<String> wanted =
        found.stream()
            .filter(plugin -> plugin.state() == Plugin.State.NEW)
            .map(Dropins::location)
            .collect(Collectors.toSet());
    for (Bundle bundle : context.getBundles()) {
      if (bundle.getLocation().startsWith(PREFIX) && !wanted.contains(bundle.getLocation())) {
        uninstall(bundle);
      }
    }
    // All are installed before any starts, as one may need another.
    List<Plugin> installed = found.stream().map(plugin -> install(context, plugin)).toList();
    atStart = installed.stream().map(plugin -> start(context, plugin)).toList();
    atStart.stream()
        .filter(plugin -> plugin.state() == Plugin.State.FAILED)
        .forEach(plugin -> warn(plugin.cause()));
  }

  @Override
  public void stop(@Nullable BundleContext context) {
    // The framework stops the plugins.
  }

  private static List<Plugin> scan() {
    try {
      return PluginFolders.standard().scan();
    } catch (Refusal e) {
      warn(e.problem().message());
      return List.of();
    }
  }

  private static Plugin install(BundleContext context, Plugin plugin) {
    PluginJar jar = plugin.jar();
    if (plugin.state() == Plugin.State.NEW && context.getBundle(location(plugin)) == null) {
      try (InputStream in = Files.newInputStream(jar.file())) {
        jar.contributions(); // The registry would pass over a malformed plugin.xml in silence.
        context.installBundle(location(plugin), in);
      } catch (Refusal e) {
        return Plugin.failed(jar, e.problem().message());
      } catch (IOException | BundleException e) {
        return Plugin.failed(jar, jar.file() + ": " + e.getMessage());
      }
    }
    return plugin;
  }

  private static Plugin start(BundleContext context, Plugin plugin) {
    if (plugin.state() != Plugin.State.NEW) {
      return plugin;
    }
    Bundle bundle = context.getBundle(location(plugin));
    try {
      if (bundle.getHeaders().get(Constants.FRAGMENT_HOST) == null) {
        bundle.start(Bundle.START_TRANSIENT | Bundle.START_ACTIVATION_POLICY);
      }
      return new Plugin(plugin.jar(), Plugin.State.LOADED);
    } catch (BundleException e) {
      // Else the registry would offer the contributions of a bundle whose activator failed.
      uninstall(bundle);
      return Plugin.failed(plugin.jar(), plugin.jar().id() + ": " + causeOf(e));
    }
  }

  private static String causeOf(BundleException e) {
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
