package org.dawnsmith.ui.internal.setup;

import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.games.KnownGames;
import org.dawnsmith.games.internal.GameStatus;
import org.dawnsmith.ui.internal.Icons;
import org.dawnsmith.ui.internal.ModNature;
import org.dawnsmith.ui.internal.workspace.Projects;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IImportWizard;
import org.eclipse.ui.INewWizard;
import org.eclipse.ui.IWorkbench;

/** A wizard of one page that ends with a project in the workspace. It checks as the user types. */
@NonNullByDefault({})
public abstract class ProjectWizard extends Wizard implements INewWizard, IImportWizard {
  private static final int COLUMNS = 3;

  final Projects projects;
  private final WizardPage page;

  protected ProjectWizard(Projects projects, String title, String description) {
    this.projects = projects;
    setWindowTitle(title);
    setNeedsProgressMonitor(true);
    page =
        new WizardPage(title, title, Icons.descriptor("banner")) {
          @Override
          public void createControl(Composite parent) {
            var body = new Composite(parent, SWT.NONE);
            GridLayoutFactory.swtDefaults().numColumns(COLUMNS).applyTo(body);
            createFields(body);
            setControl(body);
            validate();
          }
        };
    page.setDescription(description);
  }

  protected abstract void createFields(Composite body);

  /**
   * The work that the fields ask for, which runs off the UI thread; empty while one is blank.
   *
   * @throws Refusal if a field is wrong
   */
  protected abstract Optional<Function<IProgressMonitor, IProject>> plan();

  void finished(IProject project) {
    projects.reveal(project);
  }

  @Override
  public void init(IWorkbench workbench, IStructuredSelection selection) {}

  @Override
  public void addPages() {
    addPage(page);
  }

  @Override
  public boolean performFinish() {
    var made = new AtomicReference<IProject>();
    try {
      Function<IProgressMonitor, IProject> work = plan().orElseThrow();
      getContainer().run(true, true, monitor -> made.set(work.apply(monitor)));
      finished(made.get());
      return true;
    } catch (Refusal e) {
      page.setErrorMessage(e.getMessage());
    } catch (InvocationTargetException e) {
      if (!(e.getCause() instanceof Refusal refusal)) {
        throw new IllegalStateException(e.getCause());
      }
      page.setErrorMessage(refusal.getMessage());
    } catch (InterruptedException cancelled) {
      page.setErrorMessage(null);
    }
    return false;
  }

  protected final void validate() {
    if (page.getControl() == null) {
      return;
    }
    try {
      page.setPageComplete(plan().isPresent());
      page.setErrorMessage(null);
    } catch (Refusal e) {
      page.setPageComplete(false);
      page.setErrorMessage(e.getMessage());
    }
  }

  protected final Text textField(Composite body, String label, String hint) {
    new Label(body, SWT.NONE).setText(label + ":");
    var text = new Text(body, SWT.BORDER);
    text.setMessage(hint);
    GridDataFactory.fillDefaults().span(COLUMNS - 1, 1).applyTo(text);
    text.addListener(SWT.Modify, event -> validate());
    return text;
  }

  /** A field that offers the known games, with a line below it on what a blank one means. */
  protected final FolderField gameField(Composite body, String ifBlank) {
    List<Path> games;
    try {
      games = KnownGames.ofUser().games();
    } catch (Refusal unreadable) {
      games = List.of(); // Finishing reports it.
    }
    var field = new FolderField(body, "&Game", games, this::validate);
    new Label(body, SWT.NONE);
    var note = new Label(body, SWT.NONE);
    note.setText(ifBlank);
    GridDataFactory.fillDefaults().span(COLUMNS - 1, 1).applyTo(note);
    return field;
  }

  /**
   * The game field for a project that has no game yet. A blank one needs a default game, so without
   * that the user's only game is filled in.
   */
  protected final FolderField firstGameField(Composite body) {
    FolderField field =
        gameField(
            body, "The folder that holds \"packages\". Leave it blank for your default game.");
    onlyGameUnlessDefault().ifPresent(field::set);
    return field;
  }

  private static Optional<Path> onlyGameUnlessDefault() {
    KnownGames known = KnownGames.ofUser();
    try {
      List<Path> games = known.games();
      return games.size() == 1 && known.defaultGame().isEmpty()
          ? Optional.of(games.getFirst())
          : Optional.empty();
    } catch (Refusal unreadable) {
      return Optional.empty(); // Finishing reports it.
    }
  }

  protected static Optional<Path> game(FolderField field) {
    Optional<Path> game = field.folder();
    game.flatMap(GameStatus::faultOf)
        .ifPresent(
            fault -> {
              throw new Refusal(fault);
            });
    return game;
  }

  protected final IProject addToWorkspace(
      Path folder, Optional<Path> game, IProgressMonitor monitor) {
    game.ifPresent(chosen -> KnownGames.ofUser().remember(folder, chosen));
    IProject project = ModNature.addToWorkspace(folder, monitor);
    projects.gamesChanged();
    return project;
  }
}
