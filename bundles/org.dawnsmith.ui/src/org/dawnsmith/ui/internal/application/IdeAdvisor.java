package org.dawnsmith.ui.internal.application;

import jakarta.inject.Inject;
import org.dawnsmith.ui.internal.Icons;
import org.dawnsmith.ui.internal.Ids;
import org.dawnsmith.ui.internal.Sessions;
import org.dawnsmith.ui.internal.UserFocus;
import org.dawnsmith.ui.internal.UserKeys;
import org.dawnsmith.ui.internal.plugins.PluginsDialog;
import org.dawnsmith.ui.internal.widgets.FieldSelection;
import org.dawnsmith.ui.internal.workspace.Projects;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.TrayDialog;
import org.eclipse.ui.application.IWorkbenchConfigurer;
import org.eclipse.ui.application.IWorkbenchWindowConfigurer;
import org.eclipse.ui.application.WorkbenchWindowAdvisor;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.internal.WorkbenchPlugin;
import org.eclipse.ui.internal.ide.application.IDEWorkbenchAdvisor;
import org.eclipse.ui.internal.registry.ActionSetRegistry;
import org.eclipse.ui.internal.registry.IActionSetDescriptor;
import org.eclipse.ui.keys.IBindingService;
import org.osgi.service.prefs.BackingStoreException;

/** The Eclipse IDE's handling of the workspace, in a window of our own. */
@NonNullByDefault({})
@SuppressWarnings("restriction") // No API declares the IDE's images, or removes an action set.
final class IdeAdvisor extends IDEWorkbenchAdvisor {
  private final Sessions sessions;
  private final UserFocus focus;
  private final Projects projects;

  @Inject
  IdeAdvisor(Sessions sessions, UserFocus focus, Projects projects) {
    this.sessions = sessions;
    this.focus = focus;
    this.projects = projects;
  }

  @Override
  public WorkbenchWindowAdvisor createWorkbenchWindowAdvisor(
      IWorkbenchWindowConfigurer configurer) {
    return new WindowAdvisor(configurer, focus);
  }

  @Override
  public String getInitialWindowPerspectiveId() {
    return Ids.PERSPECTIVE;
  }

  @Override
  public String getMainPreferencePageId() {
    return Ids.GAMES_PAGE;
  }

  @Override
  public void initialize(IWorkbenchConfigurer configurer) {
    super.initialize(configurer);
    dropDebuggersActionSets();
    FieldSelection.install(configurer.getWorkbench().getDisplay());
    TrayDialog.setDialogHelpAvailable(false); // The manual has no page for each dialog.
    configurer.declareImage(IDE.SharedImages.IMG_OBJ_PROJECT, Icons.descriptor("project"), true);
  }

  @Override
  public void postStartup() {
    super.postStartup();
    UserKeys.keep(getWorkbenchConfigurer().getWorkbench().getService(IBindingService.class));
    sessions.workbenchStarted();
    EditorTabs.keepDistinct(getWorkbenchConfigurer().getWorkbench());
    FirstStart.run(sessions, projects);
    PluginsDialog.showNewFailures(focus);
  }

  @Override
  public void postShutdown() {
    try {
      // The platform saves the preferences only of a bundle whose activator is a Plugin.
      InstanceScope.INSTANCE.getNode(Ids.BUNDLE).flush();
    } catch (BackingStoreException e) {
      ILog.get().warn("The IDE's settings were not saved", e);
    }
    super.postShutdown();
  }

  /** The Debug view turns one on whenever it shows, which would bring Eclipse's Run menu. */
  private static void dropDebuggersActionSets() {
    ActionSetRegistry registry = WorkbenchPlugin.getDefault().getActionSetRegistry();
    for (IActionSetDescriptor set : registry.getActionSets()) {
      if (set.getId().startsWith("org.eclipse.debug.ui.")) {
        registry.removeExtension(
            set.getConfigurationElement().getDeclaringExtension(), new Object[] {set});
      }
    }
  }
}
