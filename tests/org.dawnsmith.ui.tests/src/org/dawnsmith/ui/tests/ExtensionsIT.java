package org.dawnsmith.ui.tests;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.eclipse.core.commands.IHandler;
import org.eclipse.core.runtime.ContributorFactoryOSGi;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExtension;
import org.eclipse.core.runtime.Platform;
import org.junit.jupiter.api.Test;

/** No compiler reads plugin.xml, where a class that lacks its factory would fail only when used. */
class ExtensionsIT extends IdeTestCase {
  private static final List<String> BUNDLES =
      List.of("ui", "ui.map", "ui.assets", "lua.ui", "debug.ui", "live.ui", "team.ui");
  private static final List<String> CLASS_ATTRIBUTES =
      List.of("class", "defaultHandler", "launcher", "delegate", "contentProvider", "run");

  @Test
  void everyDeclaredClassIsCreatedWithItsServices() throws CoreException {
    for (String bundle : BUNDLES) {
      int created = 0;
      for (IExtension extension :
          Platform.getExtensionRegistry()
              .getExtensions(
                  ContributorFactoryOSGi.createContributor(
                      Platform.getBundle("org.dawnsmith." + bundle)))) {
        for (IConfigurationElement element : extension.getConfigurationElements()) {
          created += element.getName().equals("e4view") ? 0 : create(element);
        }
      }
      assertTrue(created > 0, bundle);
    }
  }

  private static int create(IConfigurationElement element) throws CoreException {
    int created = 0;
    for (String attribute : CLASS_ATTRIBUTES) {
      if (element.getAttribute(attribute) != null) {
        if (element.createExecutableExtension(attribute) instanceof IHandler handler) {
          handler.isEnabled(); // Throws if a field was not injected.
          handler.dispose();
        }
        created++;
      }
    }
    for (IConfigurationElement child : element.getChildren()) {
      created += create(child);
    }
    return created;
  }
}
