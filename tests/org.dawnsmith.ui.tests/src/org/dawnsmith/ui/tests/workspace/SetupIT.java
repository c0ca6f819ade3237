package org.dawnsmith.ui.tests.workspace;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.Project;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.games.KnownGames;
import org.dawnsmith.games.internal.GameSearch;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.ui.internal.Ids;
import org.dawnsmith.ui.internal.Injection;
import org.dawnsmith.ui.internal.ModNature;
import org.dawnsmith.ui.internal.Navigation;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.TagInput;
import org.dawnsmith.ui.internal.setup.GamesPage;
import org.dawnsmith.ui.internal.setup.ImportWizard;
import org.dawnsmith.ui.internal.setup.NewProjectWizard;
import org.dawnsmith.ui.internal.setup.WelcomeDialog;
import org.dawnsmith.ui.internal.workspace.Projects;
import org.dawnsmith.ui.tests.IdeTestCase;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.preference.PreferenceDialog;
import org.eclipse.jface.wizard.IWizard;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.dialogs.PreferencesUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SetupIT extends IdeTestCase {
  @Test
  void theWizardsCreateAndImportAProjectWithNoEclipseFilesInIt(@TempDir Path parent)
      throws Exception {
    Path folder = parent.resolve("my mod #1");
    Shell wizard = open(Injection.make(NewProjectWizard.class));
    Widgets.type(wizard, "Name", "Night Market");
    Widgets.type(wizard, "Folder", sample.project());
    assertFalse(Widgets.button(wizard, "Finish").isEnabled());
    Widgets.type(wizard, "Folder", folder);
    Widgets.type(wizard, "Mod id", "Not an id");
    assertFalse(Widgets.button(wizard, "Finish").isEnabled());
    Widgets.type(wizard, "Mod id", "dev.example.market");
    Widgets.type(wizard, "Game", sample.game());
    Widgets.press(wizard, "Finish");

    ProjectSession created = focus.session().orElseThrow();
    assertEquals(List.of(session, created), sessions.all());
    assertEquals(
        "dev.example.market", created.state().orElseThrow().manifest().mod().orElseThrow().id());
    assertEquals(Optional.of(sample.game()), KnownGames.ofUser().ownGameOf(folder));
    assertEquals(Ids.MOD_EDITOR, page.getActiveEditor().getSite().getId());

    created.resource().setDefaultCharset("US-ASCII", null); // Eclipse keeps this in .settings.
    created.resource().delete(false, true, null);
    wizard = open(Injection.make(ImportWizard.class));
    Widgets.type(wizard, "Project", parent);
    assertFalse(Widgets.button(wizard, "Finish").isEnabled());
    Widgets.type(wizard, "Project", folder);
    Widgets.press(wizard, "Finish");

    assertEquals("Night Market", focus.session().orElseThrow().resource().getName());
    assertEquals(Set.of(".gitignore", ProjectFolder.MANIFEST), Set.of(folder.toFile().list()));
  }

  @Test
  void theWelcomeFindsTheGameSaysWhatItLacksAndStartsAModForIt(@TempDir Path home)
      throws Exception {
    Path game = Files.createDirectories(home.resolve("Games/R&D"));
    Folders.write(game.resolve("packages/w64_sandbox_0197_5.pkg"), "");
    Folders.write(GameFiles.in(game).oodleLibrary(), "");
    KnownGames.ofUser().games().forEach(KnownGames.ofUser()::forget);

    Shell welcome = welcome(home.resolve("nowhere"));
    assertTrue(labels(welcome).contains("No installation"), labels(welcome));
    assertFalse(Widgets.button(welcome, "Open a Mod...").isEnabled());
    assertTrue(Widgets.button(welcome, "New Mod for the Sample...").isEnabled());
    welcome.close();

    welcome = welcome(home);
    TableItem row =
        controls(welcome, org.eclipse.swt.widgets.Table.class).getFirst().getSelection()[0];
    assertEquals(
        List.of(game.toString(), "Sunrise, key file"), List.of(row.getText(0), row.getText(1)));
    assertTrue(labels(welcome).contains("under Wine"), labels(welcome));
    Widgets.press(welcome, "New Mod for This Game...");

    assertEquals(Optional.of(game), KnownGames.ofUser().defaultGame());
    KnownGames.ofUser().forget(game);
    assertTrue(welcome.isDisposed());
    assertTrue(Widgets.shell("New Mod Project").isVisible());
  }

  @Test
  void theSampleThatOpensBehindAWizardLeavesItTheKeys() throws Exception {
    IViewPart explorer = page.showView(IPageLayout.ID_PROJECT_EXPLORER);
    Projects projects = Injection.make(Projects.class);
    open(new NewProjectWizard(projects));

    projects.showSample(session.resource());
    settle();

    assertEquals(Ids.MAP_EDITOR, page.getEditorReferences()[0].getId());
    assertEquals(explorer, page.getActivePart());
  }

  @Test
  void theGamesPageShowsAProjectThatUsesTheDefaultGame() {
    KnownGames.ofUser().useDefault(sample.project());
    PreferenceDialog dialog =
        PreferencesUtil.createPreferenceDialogOn(null, Ids.GAMES_PAGE, null, null);
    dialog.setBlockOnOpen(false);
    dialog.open();

    Combo chooser = controls(dialog.getShell(), Combo.class).getFirst();
    assertEquals("The default game", chooser.getText());
  }

  @Test
  void aNewProjectIsOfferedTheOnlyGameWhileThereIsNoDefault() {
    KnownGames known = KnownGames.ofUser();
    known.games().forEach(known::forget);
    known.remember(sample.project(), sample.game());

    Shell wizard = open(new NewProjectWizard(Injection.make(Projects.class)));

    assertEquals(sample.game().toString(), controls(wizard, Combo.class).getLast().getText());
  }

  @Test
  void theSelectedProjectKeepsTheFocusWhenTheWindowIsActiveAgain(@TempDir Path folder) {
    Project.create(folder, "Other", null, ChosenGame.NONE);
    IProject other = ModNature.addToWorkspace(folder, Progress.none());
    Projects.openDetails(session.resource());
    settle();
    focus.choose(other);

    page.getWorkbenchWindow().getShell().notifyListeners(SWT.Activate, new Event());

    assertEquals(other, focus.session().orElseThrow().resource());
  }

  @Test
  void theExplorerFollowsTheChosenGameAndOpensItsMission(@TempDir Path empty) throws Exception {
    Tree explorer =
        controls(Widgets.part(page.showView(IPageLayout.ID_PROJECT_EXPLORER)), Tree.class)
            .getFirst();
    Widgets.item(explorer, sample.map().toString());
    Files.createDirectory(empty.resolve("packages"));

    chooseGame(empty);
    assertEquals(Optional.of(empty), KnownGames.ofUser().ownGameOf(sample.project()));
    waitUntil(
        "the maps have gone",
        () ->
            !Widgets.item(explorer, "Maps and Missions")
                .getItem(0)
                .getText()
                .contains(sample.map().toString()));

    chooseGame(sample.game());
    KnownGames.ofUser().forget(empty);
    assertEquals(Optional.empty(), KnownGames.ofUser().defaultGame());
    Widgets.doubleClick(Widgets.item(explorer, sample.mission().toString()));
    waitUntil(
        "the mission is open",
        () -> focus.map().filter(map -> map.tag().equals(sample.mission())).isPresent());
  }

  @Test
  void renamingInTheExplorerReachesTheFolderAndKeepsTheProjectOpen() throws Exception {
    Projects.openDetails(session.resource());
    Navigation.openMap(session, sample.map(), "Map");
    page.showView(IPageLayout.ID_PROJECT_EXPLORER);
    Injection.make(Projects.class).reveal(session.resource());
    settle();
    ICommandService commands = PlatformUI.getWorkbench().getService(ICommandService.class);
    assertTrue(commands.getCommand(IWorkbenchCommandConstants.FILE_RENAME).isEnabled());
    assertTrue(commands.getCommand(IWorkbenchCommandConstants.EDIT_DELETE).isEnabled());

    session.resource().getFile(".gitignore").move(IPath.fromOSString("ignored.txt"), true, null);
    IProjectDescription description = session.resource().getDescription();
    description.setName("Other");
    session.resource().move(description, true, null);
    settle();

    assertTrue(Files.exists(sample.project().resolve("ignored.txt")));
    assertFalse(Files.exists(sample.project().resolve(".project")));
    ProjectSession renamed = sessions.all().getFirst();
    assertEquals("Other", renamed.resource().getName());
    assertEquals(savedManifest(), renamed.opened().state().manifest());
    assertEquals(
        List.of("Other", "Map"),
        Stream.of(page.getEditorReferences()).map(IEditorReference::getTitle).toList());
    assertEquals(
        new TagInput(renamed.resource(), sample.map(), "Map"),
        page.getActiveEditor().getEditorInput());
    assertEquals("Map", page.getActiveEditor().getTitle());
  }

  @Test
  void aProjectsMenuHasOnlyWhatAModderNeeds() throws Exception {
    IViewPart explorer = page.showView(IPageLayout.ID_PROJECT_EXPLORER);
    Injection.make(Projects.class).reveal(session.resource());
    settle();
    Menu menu = controls(Widgets.part(explorer), Tree.class).getFirst().getMenu();

    menu.notifyListeners(SWT.Show, new Event());
    List<String> labels =
        Stream.of(menu.getItems())
            .map(item -> item.getText().replaceAll("&|\\t.*", ""))
            .filter(label -> !label.isEmpty())
            .toList();
    menu.notifyListeners(SWT.Hide, new Event());

    assertEquals(
        "New, Show In, Copy, Paste, Delete, Rename..., Build, Build and Install, Run, Refresh, Close Project, Properties",
        String.join(", ", labels));
  }

  private void chooseGame(Path game) {
    PreferenceDialog dialog =
        PreferencesUtil.createPreferenceDialogOn(null, Ids.GAMES_PAGE, null, null);
    dialog.setBlockOnOpen(false);
    dialog.open();
    var games = (GamesPage) dialog.getSelectedPage();
    games.add(game.resolve("elsewhere"));
    assertTrue(games.getErrorMessage().contains("not a game's folder"));
    games.add(game);
    String missing =
        controls(games.getControl(), org.eclipse.swt.widgets.Table.class)
            .getFirst()
            .getSelection()[0]
            .getText(1);
    assertEquals(!game.equals(sample.game()), missing.contains("Sunrise"), missing);
    Combo chooser = controls(games.getControl(), Combo.class).getFirst();
    chooser.select(chooser.indexOf(game.toString()));
    chooser.notifyListeners(SWT.Selection, new Event());
    Widgets.press(dialog.getShell(), "Apply and Close");
  }

  private Shell welcome(Path home) {
    var dialog =
        new WelcomeDialog(
            page.getWorkbenchWindow().getShell(),
            Injection.make(Projects.class),
            new GameSearch(List.of(home), List.of()));
    dialog.open();
    settle();
    return dialog.getShell();
  }

  private static String labels(Shell shell) {
    return controls(shell, Label.class).stream().map(Label::getText).toList().toString();
  }

  private Shell open(IWizard wizard) {
    var dialog = new WizardDialog(page.getWorkbenchWindow().getShell(), wizard);
    dialog.setBlockOnOpen(false);
    dialog.open();
    return dialog.getShell();
  }
}
