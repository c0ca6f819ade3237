package org.dawnsmith.ui.internal.setup;

import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.games.KnownGames;
import org.dawnsmith.games.internal.GameSearch;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.Icons;
import org.dawnsmith.ui.internal.UserFocus;
import org.dawnsmith.ui.internal.workspace.Projects;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.TitleAreaDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.wizard.IWizard;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;

/**
 * Offers the sample or the user's own game. It does not block, so the sample can open behind it.
 */
@NonNullByDefault({})
public final class WelcomeDialog extends TitleAreaDialog {
  private static final int SAMPLE = IDialogConstants.CLIENT_ID;
  private static final int NEW_MOD = SAMPLE + 1;
  private static final int OPEN_MOD = SAMPLE + 2;
  private static final String FOR_SAMPLE = "&New Mod for the Sample...";

  private final Projects projects;
  private final GameSearch search;
  private GameTable games;
  private Label outcome;

  public WelcomeDialog(Shell parent, Projects projects, GameSearch search) {
    super(parent);
    this.projects = projects;
    this.search = search;
    setShellStyle(SWT.DIALOG_TRIM | SWT.RESIZE | SWT.MODELESS);
    setBlockOnOpen(false);
  }

  /** Help > Welcome. */
  public static final class Handler extends AbstractHandler {
    @Inject private Projects projects;

    @Override
    public Object execute(ExecutionEvent event) {
      show(projects);
      return null;
    }
  }

  public static void show(Projects projects) {
    UserFocus.page()
        .ifPresent(
            page ->
                new WelcomeDialog(
                        page.getWorkbenchWindow().getShell(),
                        projects,
                        GameSearch.in(System.getenv()))
                    .open());
  }

  @Override
  protected void configureShell(Shell shell) {
    super.configureShell(shell);
    shell.setText("Welcome");
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    setTitle("Welcome to Dawnsmith");
    setMessage(
        "Explore the sample, which needs no game, or make a mod for your own installation. Dawnsmith never changes the game's packages.");
    setTitleImage(Icons.image("banner"));
    var area = (Composite) super.createDialogArea(parent);
    var body = new Composite(area, SWT.NONE);
    GridLayoutFactory.swtDefaults().numColumns(2).margins(10, 10).applyTo(body);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(body);
    outcome = new Label(body, SWT.NONE);
    outcome.setText("Looking for your game...");
    GridDataFactory.fillDefaults().span(2, 1).applyTo(outcome);
    games = new GameTable(body, fault -> setErrorMessage(fault.orElse(null)));
    games.viewer().addSelectionChangedListener(event -> offerMods());
    BackgroundTask<List<Path>> looking =
        new BackgroundTask<List<Path>>("Look for the Game", this::find)
            .onDone(this::found)
            .onRefused(
                refusal -> {
                  found(List.of());
                  setErrorMessage(refusal.getMessage());
                })
            .start();
    body.addListener(SWT.Dispose, event -> looking.abandon());
    return area;
  }

  @Override
  protected void createButtonsForButtonBar(Composite parent) {
    createButton(parent, NEW_MOD, FOR_SAMPLE, false);
    createButton(parent, OPEN_MOD, "&Open a Mod...", false);
    createButton(parent, SAMPLE, "Explore the &Sample", true).setFocus();
    games.show(List.of());
  }

  @Override
  protected void buttonPressed(int button) {
    if (button == SAMPLE) {
      close();
      projects.openSample(Projects.sampleFolder());
      return;
    }
    if (!(games.selected().orElse(null) instanceof Path game)) {
      startModForSample();
      return;
    }
    try {
      games.rememberFiles();
      KnownGames.ofUser().rememberDefault(game);
    } catch (Refusal e) {
      setErrorMessage(e.getMessage());
      return;
    }
    projects.gamesChanged();
    close();
    open(button == NEW_MOD ? new NewProjectWizard(projects) : new ImportWizard(projects));
  }

  private void startModForSample() {
    close();
    Path sample = Projects.sampleFolder();
    new BackgroundTask<>("Open the Sample", monitor -> Projects.addSample(sample, monitor))
        .onDone(added -> open(new NewProjectWizard(projects).forGame(sample.resolve("game"))))
        .start();
  }

  private void open(IWizard wizard) {
    var dialog = new WizardDialog(getParentShell(), wizard);
    dialog.setBlockOnOpen(false);
    dialog.open();
  }

  /** Not every remembered game, since each demo leaves one. */
  private List<Path> find(IProgressMonitor monitor) {
    Path sample = SafeFiles.realPath(Projects.sampleFolder());
    Optional<Path> chosen =
        KnownGames.namedBy(System.getenv()).or(KnownGames.ofUser()::defaultGame);
    return Stream.concat(chosen.stream(), search.run(monitor).stream())
        .filter(game -> !SafeFiles.realPath(game).startsWith(sample))
        .toList();
  }

  private void found(List<Path> folders) {
    games.show(folders);
    outcome.setText(
        folders.isEmpty()
            ? "No installation is in the usual places. If you have one, add the folder that holds \"packages\"."
            : "Your installations:");
  }

  private void offerMods() {
    boolean hasGame = games.selected().isPresent();
    getButton(NEW_MOD).setText(hasGame ? "&New Mod for This Game..." : FOR_SAMPLE);
    getButton(OPEN_MOD).setEnabled(hasGame);
  }
}
