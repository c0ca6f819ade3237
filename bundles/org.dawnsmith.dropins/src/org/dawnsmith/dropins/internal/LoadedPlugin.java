package org.dawnsmith.dropins.internal;

import java.net.URL;
import java.util.List;
import java.util.Optional;

/** A running plugin and the extension points around it, as its audit sees them. */
sealed interface LoadedPlugin permits FrameworkPlugin, PlainPlugin {
  String id();

  boolean isFragment();

  boolean has(String resource);

  Class<?> loadClass(String name) throws ClassNotFoundException;

  /** The ids of all extension points, those of the IDE too. */
  List<String> points();

  Optional<URL> schemaOf(String point);

  /** Whether the classes of a point need a workbench, which this process does not have. */
  boolean isOfClosedIde(String point);

  /** A type as the bundle of that point knows it. */
  Class<?> loadApi(String point, String type) throws ClassNotFoundException;
}
