package org.dawnsmith.dropins.internal;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;

/**
 * Keeps the installed bundles in step with the jars in the user's and the product's {@code dropins}
 * folders, before the extension registry starts. A jar that does not load is reported and skipped.
 */
@NonNullByDefault({})
public final class Dropins implements BundleActivator {
  /**
   * Marks the bundles that came from here. The rest of a location changes whenever its jar does.
   */
  private static final String PREFIX = "dropin:";

  private static volatile List<Bundle> loaded = List.of();

  /** The plugins that work in this process, by id. */
  public static List<Bundle> loaded() {
    return loaded;
  }

  @Override
  public void start(BundleContext context) {
    Map<String, Path> wanted = wanted(context);
    var plugins = new ArrayList<Bundle>();
    for (Bundle bundle : context.getBundles()) {
      if (wanted.remove(bundle.getLocation()) != null) {
        plugins.add(bundle);
      } else if (bundle.getLocation().startsWith(PREFIX)) {
        uninstall(bundle);
      }
    }
    wanted.forEach((location, jar) -> install(context, location, jar).ifPresent(plugins::add));
    loaded =
        plugins.stream()
            .filter(Dropins::start)
            .sorted(Comparator.comparing(Bundle::getSymbolicName))
            .toList();
  }

  @Override
  public void stop(BundleContext context) {
    // The framework stops the plugins.
  }

  private static Map<String, Path> wanted(BundleContext context) {
    // Equinox gives this URL unescaped, so it is no valid URI.
    Path product =
        new File(context.getProperty("osgi.install.area").substring("file:".length())).toPath();
    var wanted = new LinkedHashMap<String, Path>();
    for (PluginFolder folder :
        List.of(PluginFolder.ofUser(), new PluginFolder(product.resolve("dropins")))) {
      try {
        folder
            .jars()
            .forEach(
                jar ->
                    wanted.put(
                        PREFIX
                            + jar
                            + "@"
                            + jar.toFile().lastModified()
                            + "+"
                            + jar.toFile().length(),
                        jar));
      } catch (Refusal e) {
        warn(e.getMessage());
      }
    }
    return wanted;
  }

  private static Optional<Bundle> install(BundleContext context, String location, Path jar) {
    try (InputStream in = Files.newInputStream(PluginJar.read(jar).file())) {
      return Optional.of(context.installBundle(location, in));
    } catch (Refusal e) {
      warn(e.getMessage());
    } catch (IOException | BundleException e) {
      warn(jar + ": " + e.getMessage());
    }
    return Optional.empty();
  }

  private static boolean start(Bundle bundle) {
    try {
      if (bundle.getHeaders().get("Fragment-Host") == null) {
        bundle.start(Bundle.START_TRANSIENT | Bundle.START_ACTIVATION_POLICY);
      }
      return true;
    } catch (BundleException e) {
      warn(bundle.getSymbolicName() + ": " + e.getMessage().replaceAll("\\s+", " "));
      return false;
    }
  }

  private static void uninstall(Bundle bundle) {
    try {
      bundle.uninstall();
    } catch (BundleException e) {
      warn(bundle.getSymbolicName() + ": its old version cannot be removed: " + e.getMessage());
    }
  }

  private static void warn(String cause) {
    System.err.println("warning: a plugin is not loaded: " + cause);
  }
}
