package org.dawnsmith.ui.internal.setup;

import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.ui.internal.workspace.Projects;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Composite;

/** Writes the sample game with its project, or opens one that was written before. */
@NonNullByDefault({})
public final class SampleWizard extends ProjectWizard {
  private FolderField folder;

  @Inject
  public SampleWizard(Projects projects) {
    super(
        projects,
        "Sample Project",
        "A small original world in the game's formats, with a mod to try things on. It needs no copy of the game.");
  }

  @Override
  protected void createFields(Composite body) {
    folder = new FolderField(body, "F&older", List.of(Projects.sampleFolder()), this::validate);
    folder.set(Projects.sampleFolder());
  }

  @Override
  protected Optional<Function<IProgressMonitor, IProject>> plan() {
    Optional<Path> place = folder.folder();
    if (place.isPresent()
        && !Projects.holdsSample(place.get())
        && !SafeFiles.list(place.get()).isEmpty()) {
      throw new Refusal("Choose a folder that is empty, does not exist yet, or holds the sample.");
    }
    return place.map(path -> monitor -> Projects.addSample(path, monitor));
  }

  @Override
  void finished(IProject project) {
    projects.showSample(project);
  }
}
