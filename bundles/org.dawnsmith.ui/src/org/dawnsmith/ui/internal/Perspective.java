package org.dawnsmith.ui.internal;

import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IFolderLayout;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;
import org.eclipse.ui.PlatformUI;

/**
 * The Modding perspective: what there is on the left, the selection on the right, results below.
 */
@NonNullByDefault({})
public final class Perspective implements IPerspectiveFactory {
  private static final String CONSOLE_VIEW = "org.eclipse.ui.console.ConsoleView";

  /** In pixels, for six rows. */
  private static final int RESULTS_HEIGHT = 215;

  /** Of the window's title, menu, tool bar and status bar. */
  private static final int TRIM_HEIGHT = 120;

  @Override
  public void createInitialLayout(IPageLayout layout) {
    String editors = layout.getEditorArea();
    layout
        .createFolder("projects", IPageLayout.LEFT, 0.21f, editors)
        .addView(IPageLayout.ID_PROJECT_EXPLORER);
    add(
        layout.createFolder("contents", IPageLayout.BOTTOM, 0.34f, "projects"),
        Ids.OUTLINE_VIEW,
        Ids.ASSETS_VIEW);
    add(layout.createFolder("selection", IPageLayout.RIGHT, 0.72f, editors), Ids.INSPECTOR_VIEW);
    add(layout.createFolder("groups", IPageLayout.BOTTOM, 0.7f, "selection"), Ids.GROUPS_VIEW);
    IFolderLayout results =
        layout.createFolder("results", IPageLayout.BOTTOM, editorsShare(), editors);
    add(results, IPageLayout.ID_PROBLEM_VIEW, Ids.CHANGES_VIEW, Ids.BUILD_VIEW);
    Stream.of(
            CONSOLE_VIEW,
            IPageLayout.ID_PROGRESS_VIEW,
            "org.eclipse.search.ui.views.SearchView",
            "org.eclipse.pde.runtime.LogView")
        .forEach(results::addPlaceholder);
    Stream.of(
            IPageLayout.ID_PROJECT_EXPLORER,
            Ids.OUTLINE_VIEW,
            Ids.ASSETS_VIEW,
            Ids.INSPECTOR_VIEW,
            Ids.GROUPS_VIEW,
            IPageLayout.ID_PROBLEM_VIEW,
            Ids.CHANGES_VIEW,
            Ids.BUILD_VIEW,
            CONSOLE_VIEW,
            IPageLayout.ID_PROGRESS_VIEW)
        .forEach(layout::addShowViewShortcut);
    Stream.of(
            Ids.BUNDLE + ".newProject",
            Ids.BUNDLE + ".newSample",
            "org.eclipse.ui.wizards.new.file",
            "org.eclipse.ui.wizards.new.folder")
        .forEach(layout::addNewWizardShortcut);
  }

  /** The views below have a row of tabs and one of buttons, whatever the size of the screen. */
  private static float editorsShare() {
    int screen = Display.getCurrent().getPrimaryMonitor().getClientArea().height;
    return Math.clamp(1 - (float) RESULTS_HEIGHT / (screen - TRIM_HEIGHT), 0.6f, 0.76f);
  }

  private static void add(IFolderLayout folder, String... views) {
    Stream.of(views)
        .filter(id -> PlatformUI.getWorkbench().getViewRegistry().find(id) != null)
        .forEach(folder::addView);
  }
}
