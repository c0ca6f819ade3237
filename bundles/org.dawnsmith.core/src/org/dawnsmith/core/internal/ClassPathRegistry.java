package org.dawnsmith.core.internal;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.jar.JarFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.core.runtime.IExtensionRegistry;
import org.eclipse.core.runtime.RegistryFactory;
import org.eclipse.core.runtime.spi.RegistryContributor;
import org.eclipse.core.runtime.spi.RegistryStrategy;

/**
 * An extension registry over the {@code plugin.xml} files on a plain class path, so that tests and
 * benchmarks find contributions exactly as the product does, without starting OSGi.
 */
public final class ClassPathRegistry {
  private static final Pattern BUNDLE = Pattern.compile("Bundle-SymbolicName: *([\\w.-]+)");

  private final Object token = new Object();
  private final IExtensionRegistry registry =
      RegistryFactory.createRegistry(new RegistryStrategy(null, null), token, token);

  private static final class Shared {
    static final IExtensionRegistry INSTANCE = new ClassPathRegistry().registry();

    private Shared() {}
  }

  public ClassPathRegistry() {
    try {
      for (URL xml : Collections.list(getClass().getClassLoader().getResources("plugin.xml"))) {
        String manifest = xml.toString().replaceFirst("plugin\\.xml$", JarFile.MANIFEST_NAME);
        Matcher bundle = BUNDLE.matcher(read(URI.create(manifest).toURL()));
        // The platform's own contributions need OSGi.
        if (bundle.find() && !bundle.group(1).startsWith("org.eclipse.")) {
          add(bundle.group(1), read(xml));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static IExtensionRegistry shared() {
    return Shared.INSTANCE;
  }

  /** Adds the {@code plugin.xml} of one more bundle, whose classes are on the class path. */
  public ClassPathRegistry add(String bundle, String pluginXml) {
    var contributor = new RegistryContributor(bundle, bundle, null, null);
    var xml = new ByteArrayInputStream(pluginXml.getBytes(StandardCharsets.UTF_8));
    registry.addContribution(xml, contributor, false, bundle, null, token);
    return this;
  }

  public IExtensionRegistry registry() {
    return registry;
  }

  private static String read(URL url) throws IOException {
    try (InputStream in = url.openStream()) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
  }
}
