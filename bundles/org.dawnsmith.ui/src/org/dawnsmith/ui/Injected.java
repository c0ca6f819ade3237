package org.dawnsmith.ui;

import org.dawnsmith.ui.internal.Injection;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExecutableExtension;
import org.eclipse.core.runtime.IExecutableExtensionFactory;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.Status;
import org.eclipse.e4.core.di.InjectionException;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * Has Eclipse create a handler, editor, overlay or other extension with the {@link Ide} injected,
 * as it does by itself only for an {@code e4view}. In plugin.xml, put this class and a colon before
 * your own: {@code defaultHandler="org.dawnsmith.ui.Injected:com.example.MyHandler"}.
 *
 * <p>Your class marks a constructor or fields with {@code jakarta.inject.Inject}. If it is an
 * {@link IExecutableExtension}, it gets whatever follows a second colon.
 */
@NonNullByDefault({})
public final class Injected implements IExecutableExtensionFactory, IExecutableExtension {
  private IConfigurationElement element;
  private String property;
  private String[] classAndData;

  @Override
  public void setInitializationData(IConfigurationElement declaration, String name, Object data) {
    element = declaration;
    property = name;
    classAndData = (data instanceof String text ? text : "").split(":", 2);
  }

  @Override
  public Object create() throws CoreException {
    String bundle = element.getContributor().getName();
    Object made;
    try {
      made = Injection.make(Platform.getBundle(bundle).loadClass(classAndData[0].strip()));
    } catch (ClassNotFoundException | InjectionException e) {
      throw new CoreException(
          Status.error(bundle + " cannot create its class \"" + classAndData[0] + "\": " + e, e));
    }
    if (made instanceof IExecutableExtension extension) {
      extension.setInitializationData(
          element, property, classAndData.length > 1 ? classAndData[1] : null);
    }
    return made;
  }
}
