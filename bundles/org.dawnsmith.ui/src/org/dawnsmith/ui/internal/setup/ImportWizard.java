package org.dawnsmith.ui.internal.setup;

import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.ui.internal.workspace.Projects;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Composite;

/** Adds a project that exists to the workspace, where it is. */
@NonNullByDefault({})
public final class ImportWizard extends ProjectWizard {
  private FolderField folder;
  private FolderField game;

  @Inject
  public ImportWizard(Projects projects) {
    super(
        projects,
        "Import Mod Project",
        "Open a project of Dawnsmith or Sunrise Studio. It stays where it is, and no file is added to it.");
  }

  @Override
  protected void createFields(Composite body) {
    folder = new FolderField(body, "&Project", List.of(), this::validate);
    game =
        gameField(
            body, "Leave it blank for the game that the project had, or else your default game.");
  }

  @Override
  protected Optional<Function<IProgressMonitor, IProject>> plan() {
    Optional<Path> place =
        folder
            .folder()
            .map(path -> path.endsWith(ProjectFolder.MANIFEST) ? path.getParent() : path);
    if (place.isPresent() && !ProjectFolder.isProject(place.get())) {
      throw new Refusal("Choose the folder that holds " + ProjectFolder.MANIFEST + ".");
    }
    Optional<Path> chosenGame = game(game);
    return place.map(path -> monitor -> addToWorkspace(path, chosenGame, monitor));
  }
}
