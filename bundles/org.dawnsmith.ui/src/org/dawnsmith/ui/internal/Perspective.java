package org.dawnsmith.ui.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;

/**
 * The Modding perspective: what there is on the left, the selection on the right, results below.
 */
@NonNullByDefault({})
public final class Perspective implements IPerspectiveFactory {
  @Override
  public void createInitialLayout(IPageLayout layout) {
    String editors = layout.getEditorArea();
    layout
        .createFolder("projects", IPageLayout.LEFT, 0.2f, editors)
        .addView(IPageLayout.ID_PROJECT_EXPLORER);
    layout
        .createFolder("results", IPageLayout.BOTTOM, 0.76f, editors)
        .addView(IPageLayout.ID_PROBLEM_VIEW);
  }
}
