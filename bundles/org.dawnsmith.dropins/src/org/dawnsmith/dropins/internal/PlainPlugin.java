package org.dawnsmith.dropins.internal;

import java.net.URL;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.internal.Contribution;
import org.w3c.dom.Element;

/**
 * A plugin that a command has loaded without Equinox.
 *
 * @param declarations the elements in the root of its {@code plugin.xml}
 */
record PlainPlugin(PluginJar jar, PluginLoader loader, List<Element> declarations, QuickJar product)
    implements LoadedPlugin {
  /** Whether only the IDE reads the contributions to a point. */
  static boolean isOfIde(String point) {
    return !point.startsWith(Contribution.BUILT_IN)
        || point.startsWith(Contribution.BUILT_IN + "ui.");
  }

  @Override
  public String id() {
    return jar.id();
  }

  @Override
  public boolean isFragment() {
    return false;
  }

  @Override
  public boolean has(String resource) {
    return loader.getResource(resource) != null;
  }

  @Override
  public Class<?> loadClass(String name) throws ClassNotFoundException {
    return loader.loadClass(name);
  }

  @Override
  public List<String> points() {
    return product.text("points").lines().toList();
  }

  @Override
  public Optional<URL> schemaOf(String point) {
    return Optional.ofNullable(ClassLoader.getSystemResource("product/schemas/" + point));
  }

  @Override
  public boolean isOfClosedIde(String point) {
    return isOfIde(point);
  }

  @Override
  public Class<?> loadApi(String point, String type) throws ClassNotFoundException {
    return ClassLoader.getSystemClassLoader().loadClass(type);
  }
}
