package org.dawnsmith.ui.internal.application;

import java.util.HashMap;
import java.util.Iterator;
import org.dawnsmith.ui.internal.Ids;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.Platform;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.ui.MUIElement;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IPageLayout;

/**
 * Points the views of a saved layout at the classes that implement them today. The workbench stores
 * each injected view's bundle and class, and would show an empty tab for one that has moved.
 */
@NonNullByDefault({})
public final class SavedViews {
  @Execute
  public void relink(MApplication layout) {
    var declared = new HashMap<String, IConfigurationElement>();
    for (IConfigurationElement view :
        Platform.getExtensionRegistry().getConfigurationElementsFor("org.eclipse.ui.views")) {
      if (view.getName().equals("e4view")) {
        declared.put(view.getAttribute("id"), view);
      }
    }
    for (Iterator<EObject> all = ((EObject) layout).eAllContents(); all.hasNext(); ) {
      EObject next = all.next();
      // Eclipse's Outline is hidden, and the Script Outline takes its place.
      if (next instanceof MUIElement outline
          && IPageLayout.ID_OUTLINE.equals(outline.getElementId())) {
        outline.setElementId(Ids.SCRIPT_OUTLINE_VIEW);
      } else if (next instanceof MPart part
          && declared.get(part.getElementId()) instanceof IConfigurationElement view) {
        String bundle = view.getContributor().getName();
        part.setContributionURI("bundleclass://" + bundle + "/" + view.getAttribute("class"));
      }
    }
  }
}
