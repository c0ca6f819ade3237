package org.dawnsmith.ui.internal.setup;

import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.core.internal.UserFolders;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.operations.ModSettings;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.model.internal.Validators;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.ui.internal.workspace.Projects;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** Creates a project, as the {@code new} command does. */
@NonNullByDefault({})
public final class NewProjectWizard extends ProjectWizard {
  private Text name;
  private Text modId;
  private FolderField folder;
  private FolderField game;
  private String suggested = "";
  private Optional<Path> offeredGame = Optional.empty();

  @Inject
  public NewProjectWizard(Projects projects) {
    super(
        projects,
        "New Mod Project",
        "A project holds only your changes to the game, and is made to be kept in Git.");
  }

  /** With that game filled in. */
  NewProjectWizard forGame(Path chosen) {
    offeredGame = Optional.of(chosen);
    return this;
  }

  @Override
  protected void createFields(Composite body) {
    name = textField(body, "&Name", "");
    modId = textField(body, "Mod &id", "such as dev.example.demo; installing needs one");
    folder = new FolderField(body, "F&older", List.of(), this::validate);
    game = firstGameField(body);
    offeredGame.ifPresent(game::set);
    name.addListener(SWT.Modify, event -> suggestFolder());
  }

  @Override
  protected Optional<Function<IProgressMonitor, IProject>> plan() {
    String title = Texts.trim(name.getText());
    Optional<Path> place = folder.folder();
    Optional<Path> chosenGame = game(game);
    if (title.isEmpty() || place.isEmpty()) {
      return Optional.empty();
    }
    String id = modId.getText().strip();
    ModDetails mod = id.isEmpty() ? null : ModSettings.initial(id, title);
    Validators.firstError(Manifest.named(title))
        .or(
            () ->
                Stream.ofNullable(mod).flatMap(details -> details.problems().stream()).findFirst())
        .ifPresent(
            problem -> {
              throw new Refusal(problem);
            });
    new ProjectFolder(place.get(), SafeFiles.LOCAL).requireRoom();
    return Optional.of(
        monitor -> {
          Project.create(place.get(), title, mod, ChosenGame.NONE);
          return addToWorkspace(place.get(), chosenGame, monitor);
        });
  }

  @Override
  void finished(IProject project) {
    super.finished(project);
    Projects.openDetails(project);
  }

  /** The folder follows the name until the user chooses one. */
  private void suggestFolder() {
    if (folder.text().equals(suggested)) {
      String plain = name.getText().strip().replaceAll("[^\\p{L}\\p{N}_-]+", "-");
      folder.set(UserFolders.home().resolve("Dawnsmith").resolve(plain));
      suggested = folder.text();
    }
  }
}
