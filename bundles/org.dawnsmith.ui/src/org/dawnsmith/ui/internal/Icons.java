package org.dawnsmith.ui.internal;

import org.eclipse.core.runtime.Platform;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.ImageRegistry;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.graphics.Image;

/** The SVG icons of a bundle, by their names in its {@code icons} folder. */
public final class Icons {
  private Icons() {}

  public static ImageDescriptor descriptor(String name) {
    return descriptor(Ids.BUNDLE, name);
  }

  public static ImageDescriptor descriptor(String bundle, String name) {
    return ImageDescriptor.createFromURL(
        Platform.getBundle(bundle).getEntry("icons/" + name + ".svg"));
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
}
