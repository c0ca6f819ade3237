package org.dawnsmith.ui.internal.application;

import java.nio.file.Path;
import org.dawnsmith.core.internal.IdeLaunch;
import org.dawnsmith.ui.internal.Ids;
import org.dawnsmith.ui.internal.Sessions;
import org.dawnsmith.ui.internal.setup.WelcomeDialog;
import org.dawnsmith.ui.internal.workspace.Projects;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.core.runtime.preferences.InstanceScope;

/**
 * Opens the project that the command line named, or else, in a new workspace, the sample and the
 * welcome.
 */
final class FirstStart {
  /** For tests, which bring their own projects. */
  private static final String SKIP_PROPERTY = "dawnsmith.skipFirstStart";

  private static final String STARTED = "hasStarted";

  private FirstStart() {}

  static void run(Sessions sessions, Projects projects) {
    IEclipsePreferences workspace = InstanceScope.INSTANCE.getNode(Ids.BUNDLE);
    String project = System.getProperty(IdeLaunch.PROJECT_PROPERTY);
    if (project != null) {
      projects.open(Path.of(project));
    } else if (!Boolean.getBoolean(SKIP_PROPERTY)
        && !workspace.getBoolean(STARTED, false)
        && sessions.all().isEmpty()) {
      projects.openSample(Projects.sampleFolder());
      WelcomeDialog.show(projects);
    }
    workspace.putBoolean(STARTED, true);
  }
}
