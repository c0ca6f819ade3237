package org.dawnsmith.team.ui.internal;

import java.util.List;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * Takes compare editors out of the saved layout before it shows. They cannot be restored, and only
 * an orderly exit closes them.
 */
@NonNullByDefault({})
public final class LeftoverComparisons {
  private static final List<String> TAGS = List.of("org.eclipse.compare.CompareEditor");

  @Execute
  void remove(MApplication layout, EModelService models) {
    for (MPart tab : models.findElements(layout, null, MPart.class, TAGS)) {
      if (tab.getParent().getSelectedElement() == tab) {
        tab.getParent().setSelectedElement(null);
      }
      tab.getParent().getChildren().remove(tab);
    }
  }
}
