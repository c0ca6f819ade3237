package org.dawnsmith.dropins.internal;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;
import org.osgi.framework.connect.ConnectContent;
import org.osgi.framework.connect.ConnectModule;
import org.osgi.framework.connect.FrameworkUtilHelper;
import org.osgi.framework.connect.ModuleConnector;
import org.osgi.framework.namespace.HostNamespace;
import org.osgi.framework.wiring.BundleWiring;

/**
 * Shows the jars of Java's own class path to Equinox as bundles, through OSGi Connect. Plugins are
 * wired to them as to any other, and get the classes that the command already runs on.
 */
@NonNullByDefault({})
public final class ClassPathBundles
    implements ModuleConnector, BundleActivator, FrameworkUtilHelper {
  private static final String PREFIX = "classpath:";

  /** Static, because OSGi makes a helper of its own from this class. */
  private static volatile BundleContext framework;

  static String locationOf(Path jar) {
    return PREFIX + jar;
  }

  @Override
  public void initialize(File storage, Map<String, String> configuration) {
    // It stores nothing.
  }

  @Override
  public Optional<ConnectModule> connect(String location) {
    return location.startsWith(PREFIX) ? Optional.of(() -> new Jar(location)) : Optional.empty();
  }

  @Override
  public Optional<BundleActivator> newBundleActivator() {
    return Optional.of(this);
  }

  @Override
  public void start(BundleContext context) {
    framework = context;
  }

  @Override
  public void stop(BundleContext context) {
    framework = null;
  }

  @Override
  public Optional<Bundle> getBundle(Class<?> type) {
    String file = type.getName().replace('.', '/') + ".class";
    return Stream.ofNullable(framework)
        .flatMap(context -> Stream.of(context.getBundles()))
        .filter(bundle -> bundle.getLocation().startsWith(PREFIX) && bundle.getEntry(file) != null)
        .findFirst();
  }

  private static final class Jar implements ConnectContent {
    private final String location;
    private ZipFile zip;

    Jar(String location) {
      this.location = location;
    }

    @Override
    public void open() throws IOException {
      zip = new ZipFile(location.substring(PREFIX.length()));
    }

    @Override
    public void close() throws IOException {
      zip.close();
    }

    @Override
    public Optional<Map<String, String>> getHeaders() {
      return Optional.empty(); // Those of its manifest.
    }

    @Override
    public Iterable<String> getEntries() {
      return zip.stream().map(ZipEntry::getName).toList();
    }

    @Override
    public Optional<ConnectEntry> getEntry(String name) {
      return Optional.ofNullable(zip.getEntry(name)).map(entry -> new JarItem(zip, entry));
    }

    /** Java's own, and after it any plugin that is a fragment of this bundle. */
    @Override
    public Optional<ClassLoader> getClassLoader() {
      URL[] fragments =
          framework
              .getBundle(location)
              .adapt(BundleWiring.class)
              .getProvidedWires(HostNamespace.HOST_NAMESPACE)
              .stream()
              .map(wire -> wire.getRequirer().getBundle().getEntry("/"))
              .toArray(URL[]::new);
      return Optional.of(new URLClassLoader(fragments, ClassLoader.getSystemClassLoader()));
    }
  }

  private record JarItem(ZipFile zip, ZipEntry entry) implements ConnectContent.ConnectEntry {
    @Override
    public String getName() {
      return entry.getName();
    }

    @Override
    public long getContentLength() {
      return entry.getSize();
    }

    @Override
    public long getLastModified() {
      return entry.getTime();
    }

    @Override
    public InputStream getInputStream() throws IOException {
      return zip.getInputStream(entry);
    }
  }
}
