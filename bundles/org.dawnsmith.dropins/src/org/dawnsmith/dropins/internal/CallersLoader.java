package org.dawnsmith.dropins.internal;

import java.io.IOException;
import java.net.URL;
import java.util.Enumeration;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * A thread's context class loader which, like that of Equinox, answers as the loader of the code
 * that asks. A library inside a plugin finds its services and resources through it.
 */
@NonNullByDefault({})
final class CallersLoader extends ClassLoader {
  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    return ofCaller().loadClass(name);
  }

  @Override
  public URL getResource(String name) {
    return ofCaller().getResource(name);
  }

  @Override
  public Enumeration<URL> getResources(String name) throws IOException {
    return ofCaller().getResources(name);
  }

  private static ClassLoader ofCaller() {
    return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
        .walk(
            frames ->
                frames
                    .map(StackWalker.StackFrame::getDeclaringClass)
                    .filter(type -> type != CallersLoader.class)
                    .map(Class::getClassLoader)
                    .filter(loader -> loader != null && loader != getPlatformClassLoader())
                    .findFirst())
        .filter(PluginLoader.class::isInstance)
        .orElse(getSystemClassLoader());
  }
}
