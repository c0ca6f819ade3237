package org.dawnsmith.ui.internal.build;

import jakarta.inject.Inject;
import org.dawnsmith.ui.internal.Ids;
import org.dawnsmith.ui.internal.Navigation;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.UnsavedScripts;
import org.dawnsmith.ui.internal.workspace.ProjectHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExecutableExtension;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * Starts the {@link BuildStep} that follows its class name in plugin.xml, and shows the Build view.
 */
@NonNullByDefault({})
public final class BuildHandler extends ProjectHandler implements IExecutableExtension {
  private final Builds builds;
  private BuildStep step;

  @Inject
  public BuildHandler(Builds builds) {
    this.builds = builds;
  }

  @Override
  public void setInitializationData(IConfigurationElement element, String property, Object data) {
    step = BuildStep.valueOf((String) data);
  }

  @Override
  protected void execute(ProjectSession session, ExecutionEvent event) {
    if (step != BuildStep.UNINSTALL && !UnsavedScripts.allowReading(session, step.label)) {
      return;
    }

    builds.start(session, step);
    Navigation.revealView(Ids.BUILD_VIEW);
  }
}
