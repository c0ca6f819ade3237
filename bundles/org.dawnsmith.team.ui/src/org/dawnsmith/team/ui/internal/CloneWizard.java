package org.dawnsmith.team.ui.internal;

import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.UserFolders;
import org.dawnsmith.team.internal.git.Cloning;
import org.dawnsmith.team.internal.git.Launcher;
import org.dawnsmith.team.internal.git.RemoteAddress;
import org.dawnsmith.ui.internal.setup.FolderField;
import org.dawnsmith.ui.internal.setup.ProjectWizard;
import org.dawnsmith.ui.internal.workspace.Projects;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.handlers.HandlerUtil;

/** Clones a team's repository, sets Git up for it, and opens its projects. */
@NonNullByDefault({})
public final class CloneWizard extends ProjectWizard {
  private Text address;
  private FolderField folder;
  private FolderField game;
  private String suggested = "";

  /** File > Clone Project. */
  public static final class Handler extends AbstractHandler {
    @Inject private Projects projects;

    @Override
    public Object execute(ExecutionEvent event) {
      var dialog = new WizardDialog(HandlerUtil.getActiveShell(event), new CloneWizard(projects));
      dialog.setBlockOnOpen(false);
      dialog.open();
      return null;
    }
  }

  @Inject
  public CloneWizard(Projects projects) {
    super(
        projects,
        "Clone Project",
        "Copy your team's Git repository to this computer, and open the mod project in it.");
  }

  @Override
  protected void createFields(Composite body) {
    address = textField(body, "&Address", "such as https://example.com/team/mod.git");
    folder = new FolderField(body, "F&older", List.of(), this::validate);
    game = firstGameField(body);
    address.addListener(SWT.Modify, event -> suggestFolder());
  }

  @Override
  protected Optional<Function<IProgressMonitor, IProject>> plan() {
    if (address.getText().isBlank()) {
      return Optional.empty();
    }
    RemoteAddress from = RemoteAddress.parse(address.getText());
    Optional<Path> chosenGame = game(game);
    Optional<Cloning> cloning = folder.folder().map(place -> new Cloning(from, place));
    cloning.ifPresent(Cloning::requireRoom);
    return cloning.map(planned -> monitor -> clone(planned, chosenGame, monitor));
  }

  private IProject clone(Cloning cloning, Optional<Path> chosenGame, IProgressMonitor monitor) {
    monitor.beginTask("Cloning " + cloning.address().text(), IProgressMonitor.UNKNOWN);
    return GitQuestions.attend(monitor, attended -> cloning.run(Launcher.ofThisProduct(), attended))
        .stream()
        .map(project -> addToWorkspace(project, chosenGame, Progress.none()))
        .toList()
        .getFirst();
  }

  /** The folder follows the address until the user chooses one. */
  private void suggestFolder() {
    String name = new RemoteAddress(address.getText().strip()).folderName();
    if (folder.text().equals(suggested) && name.matches("[\\w -][\\w .-]*")) {
      Path place = UserFolders.home().resolve("Dawnsmith").resolve(name);
      suggested = place.toString().strip();
      folder.set(place);
    }
  }
}
