package org.dawnsmith.ui.internal.setup;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.internal.KnownGames;
import org.dawnsmith.ui.internal.Ide;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.workspace.Tables;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.preference.PreferencePage;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Group;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPreferencePage;

/** The user's game installations, and which one each project uses. The command line shares them. */
@NonNullByDefault({})
public final class GamesPage extends PreferencePage implements IWorkbenchPreferencePage {
  private static final String DEFAULT_GAME = "The default game";

  private final KnownGames known = KnownGames.ofUser();
  private final List<Path> games = new ArrayList<>();

  /** By project folder; a project that is not here uses the default. */
  private final Map<Path, Path> chosen = new HashMap<>();

  private final Map<Path, Combo> choosers = new LinkedHashMap<>();
  private final List<Button> needSelection = new ArrayList<>();
  private Optional<Path> defaultGame = Optional.empty();
  private TableViewer table;
  private Label details;

  @Override
  public void init(IWorkbench workbench) {
    noDefaultButton();
    setDescription(
        "Dawnsmith reads your own copy of the game, and never changes its packages. These choices stay on this computer, outside your projects.");
  }

  /** Lists a folder, as the default if it is the first. */
  public void add(Path folder) {
    Path game = folder.toAbsolutePath().normalize();
    Optional<String> fault = GameStatus.faultOf(game);
    setErrorMessage(fault.orElse(null));
    if (fault.isEmpty()) {
      if (!games.contains(game)) {
        games.add(game);
      }
      defaultGame = defaultGame.or(() -> Optional.of(game));
      update();
      table.setSelection(new StructuredSelection(game), true);
    }
  }

  @Override
  protected Control createContents(Composite parent) {
    var body = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).applyTo(body);
    createTable(body);
    createButtons(body);
    details = new Label(body, SWT.WRAP);
    GridDataFactory.fillDefaults()
        .span(2, 1)
        .hint(convertWidthInCharsToPixels(70), convertHeightInCharsToPixels(5))
        .applyTo(details);
    createChoosers(body);
    try {
      games.addAll(known.games());
      defaultGame = known.defaultGame();
      choosers
          .keySet()
          .forEach(
              project -> known.ownGameOf(project).ifPresent(game -> chosen.put(project, game)));
    } catch (Refusal e) {
      setErrorMessage(e.getMessage());
    }
    update();
    games.stream()
        .findFirst()
        .ifPresent(first -> table.setSelection(new StructuredSelection(first)));
    return body;
  }

  @Override
  public boolean performOk() {
    if (table == null) {
      return true;
    }
    try {
      known.games().stream().filter(game -> !games.contains(game)).forEach(known::forget);
      games.forEach(known::add);
      defaultGame.ifPresent(known::rememberDefault);
      for (Path project : choosers.keySet()) {
        Optional.ofNullable(chosen.get(project))
            .ifPresentOrElse(
                game -> known.remember(project, game), () -> known.useDefault(project));
      }
    } catch (Refusal e) {
      setErrorMessage(e.getMessage());
      return false;
    }
    Ide.sessions().gamesChanged();
    return true;
  }

  private void createTable(Composite body) {
    var holder = new Composite(body, SWT.NONE);
    GridDataFactory.fillDefaults()
        .grab(true, true)
        .hint(convertWidthInCharsToPixels(70), convertHeightInCharsToPixels(7))
        .applyTo(holder);
    table = Tables.create(holder);
    Tables.column(table, "Folder", 6, Path::toString);
    Tables.<Path>column(
        table, "Default", 1, game -> defaultGame.equals(Optional.of(game)) ? "yes" : "");
    Tables.<Path>column(table, "Missing", 3, game -> GameStatus.of(game).summary());
    table.setInput(games);
    table.addSelectionChangedListener(event -> showSelection());
  }

  private void createButtons(Composite body) {
    var column = new Composite(body, SWT.NONE);
    GridLayoutFactory.fillDefaults().applyTo(column);
    GridDataFactory.fillDefaults().applyTo(column);
    Tables.button(
        column,
        "A&dd...",
        () -> FolderField.browse(getShell(), "The Game's Folder", "").ifPresent(this::add));
    needSelection.add(
        Tables.button(
            column,
            "&Make Default",
            () -> {
              defaultGame = selected();
              update();
            }));
    needSelection.add(Tables.button(column, "&Remove", () -> selected().ifPresent(this::remove)));
  }

  private void createChoosers(Composite body) {
    List<ProjectSession> sessions = Ide.sessions().all();
    if (sessions.isEmpty()) {
      return;
    }
    var group = new Group(body, SWT.NONE);
    group.setText("The game of each project");
    GridLayoutFactory.swtDefaults().numColumns(2).applyTo(group);
    GridDataFactory.fillDefaults().span(2, 1).applyTo(group);
    for (ProjectSession session : sessions) {
      new Label(group, SWT.NONE)
          .setText(LegacyActionTools.escapeMnemonics(session.project().getName()));
      var combo = new Combo(group, SWT.READ_ONLY);
      GridDataFactory.fillDefaults().grab(true, false).hint(0, SWT.DEFAULT).applyTo(combo);
      combo.addListener(
          SWT.Selection,
          event ->
              chosen.compute(
                  session.folder(),
                  (project, old) ->
                      combo.getSelectionIndex() > 0
                          ? games.get(combo.getSelectionIndex() - 1)
                          : null));
      choosers.put(session.folder(), combo);
    }
  }

  private void remove(Path game) {
    games.remove(game);
    chosen.values().removeIf(game::equals);
    defaultGame = defaultGame.filter(games::contains);
    update();
  }

  private void update() {
    table.refresh();
    choosers.forEach(
        (project, combo) -> {
          combo.setItems(
              Stream.concat(Stream.of(DEFAULT_GAME), games.stream().map(Path::toString))
                  .toArray(String[]::new));
          combo.select(games.indexOf(chosen.get(project)) + 1);
        });
    showSelection();
  }

  private void showSelection() {
    needSelection.forEach(button -> button.setEnabled(selected().isPresent()));
    details.setText(
        LegacyActionTools.escapeMnemonics(
            selected().map(game -> GameStatus.of(game).details()).orElse("")));
  }

  private Optional<Path> selected() {
    return Optional.ofNullable((Path) table.getStructuredSelection().getFirstElement());
  }
}
