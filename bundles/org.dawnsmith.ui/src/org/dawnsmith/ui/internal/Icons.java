package org.dawnsmith.ui.internal;

import java.net.URL;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.ImageRegistry;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.graphics.Image;

/** Icons, by the names of the SVG files in a bundle's {@code icons} folder. */
public final class Icons {
  private static final String IN_PLUGIN = ":";
  private static final Map<String, Boolean> FOUND = new ConcurrentHashMap<>();

  private Icons() {}

  /** The name by which the other methods know an image at any path of a plugin. */
  public static String inPlugin(String bundle, String path) {
    return bundle + IN_PLUGIN + path;
  }

  /** Any thread may ask. */
  public static boolean exists(String name) {
    return FOUND.computeIfAbsent(name, unknown -> find(Ids.BUNDLE, name).isPresent());
  }

  public static ImageDescriptor descriptor(String name) {
    return descriptor(Ids.BUNDLE, name);
  }

  public static ImageDescriptor descriptor(String bundle, String name) {
    return find(bundle, name)
        .map(ImageDescriptor::createFromURL)
        .orElseGet(ImageDescriptor::getMissingImageDescriptor);
  }

  /** A shared image, which the caller does not dispose. */
  public static Image image(String name) {
    return image(Ids.BUNDLE, name);
  }

  public static Image image(String bundle, String name) {
    ImageRegistry images = JFaceResources.getImageRegistry();
    String key = bundle + "/" + name;
    if (images.getDescriptor(key) == null) {
      images.put(key, descriptor(bundle, name));
    }
    return images.get(key);
  }

  private static Optional<URL> find(String bundle, String name) {
    String[] place =
        name.contains(IN_PLUGIN)
            ? name.split(IN_PLUGIN, 2)
            : new String[] {bundle, "icons/" + name + ".svg"};
    return Optional.ofNullable(Platform.getBundle(place[0]).getEntry(place[1]));
  }
}
