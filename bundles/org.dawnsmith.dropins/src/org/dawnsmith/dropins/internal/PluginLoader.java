package org.dawnsmith.dropins.internal;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.security.SecureClassLoader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * Finds a plugin's classes and resources in the order that Equinox does: an imported package in the
 * product alone; any other in the bundles that it requires, then in the plugin, then in Java. So a
 * plugin's own copy of a library wins over the product's, and it sees nothing that it did not ask
 * for.
 */
@NonNullByDefault({})
final class PluginLoader extends SecureClassLoader {
  private final PluginContent content;
  private final PluginWiring.Wires wires;
  private final CodeSource source;

  PluginLoader(PluginJar jar, PluginContent content, PluginWiring.Wires wires) throws IOException {
    super(getPlatformClassLoader());
    this.content = content;
    this.wires = wires;
    source = new CodeSource(jar.file().toUri().toURL(), (CodeSigner[]) null);
  }

  PluginContent content() {
    return content;
  }

  /** The package of a class file or resource, with dots. */
  static String packageOf(String file) {
    return file.substring(0, Math.max(0, file.lastIndexOf('/'))).replace('/', '.');
  }

  /** Whether a file is looked for in the product. */
  boolean asksProductFor(String file) {
    return isImported(file) || wires.required().contains(packageOf(file));
  }

  private boolean isImported(String file) {
    return file.startsWith("java/") || wires.imported().contains(packageOf(file));
  }

  /** The first place on the plugin's own class path that has a file; else an empty one. */
  Map<String, byte[]> placeOf(String file) {
    for (Map<String, byte[]> place : content.classPath()) {
      if (place.containsKey(file)) {
        return place;
      }
    }
    return Map.of();
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    String file = name.replace('.', '/').concat(".class");
    if (findLoadedClass(name) instanceof Class<?> loaded) {
      return loaded;
    } else if (asksProductFor(file)) {
      try {
        return getSystemClassLoader().loadClass(name);
      } catch (ClassNotFoundException e) {
        if (isImported(file)) {
          throw e;
        }
      }
    }
    Map<String, byte[]> place = placeOf(file);
    if (place.get(file) instanceof byte[] code) {
      describePackage(packageOf(file), place.getOrDefault(JarFile.MANIFEST_NAME, new byte[0]));
      return defineClass(name, code, 0, code.length, source);
    } else if (PluginWiring.isOfJava(packageOf(file))) {
      return getParent().loadClass(name);
    }
    throw new ClassNotFoundException(name);
  }

  /** Libraries read their own version from their package. */
  private void describePackage(String name, byte[] manifest) throws ClassNotFoundException {
    if (getDefinedPackage(name) == null) {
      try {
        Attributes headers = new Manifest(new ByteArrayInputStream(manifest)).getMainAttributes();
        definePackage(
            name,
            headers.getValue(Attributes.Name.SPECIFICATION_TITLE),
            headers.getValue(Attributes.Name.SPECIFICATION_VERSION),
            headers.getValue(Attributes.Name.SPECIFICATION_VENDOR),
            headers.getValue(Attributes.Name.IMPLEMENTATION_TITLE),
            headers.getValue(Attributes.Name.IMPLEMENTATION_VERSION),
            headers.getValue(Attributes.Name.IMPLEMENTATION_VENDOR),
            null);
      } catch (IOException e) {
        throw new ClassNotFoundException(name, e);
      }
    }
  }

  @Override
  public URL getResource(String name) {
    try {
      Enumeration<URL> all = getResources(name);
      return all.hasMoreElements() ? all.nextElement() : null;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public Enumeration<URL> getResources(String name) throws IOException {
    String file = name.startsWith("/") ? name.substring(1) : name;
    List<URL> found = new ArrayList<>();
    if (asksProductFor(file)) {
      found.addAll(Collections.list(getSystemResources(file)));
    }
    for (Map<String, byte[]> place : content.classPath()) {
      if (!isImported(file) && place.containsKey(file)) {
        found.add(PluginUrls.of(place, file));
      }
    }
    return found.isEmpty() ? getParent().getResources(file) : Collections.enumeration(found);
  }
}
