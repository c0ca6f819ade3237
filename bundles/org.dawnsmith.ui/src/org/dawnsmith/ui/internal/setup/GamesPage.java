package org.dawnsmith.ui.internal.setup;

import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.games.KnownGames;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.Sessions;
import org.dawnsmith.ui.internal.workspace.ButtonTables;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.preference.PreferencePage;
import org.eclipse.swt.SWT;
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

  private final Sessions sessions;
  private final KnownGames known = KnownGames.ofUser();

  /** By project folder; a project that is not here uses the default. */
  private final Map<Path, Path> chosen = new HashMap<>();

  private final Map<Path, Combo> choosers = new LinkedHashMap<>();
  private Optional<Path> defaultGame = Optional.empty();
  private GameTable table;
  private int listed;

  @Inject
  public GamesPage(Sessions sessions) {
    this.sessions = sessions;
  }

  @Override
  public void init(IWorkbench workbench) {
    noDefaultButton();
    setDescription(
        "Dawnsmith reads your own copy of the game, and never changes its packages. These choices stay on this computer, outside your projects."
            + KnownGames.namedBy(System.getenv())
                .map(
                    game ->
                        " While "
                            + KnownGames.VARIABLE
                            + " is set, every project uses "
                            + game
                            + ".")
                .orElse(""));
  }

  /** Lists a folder, as the default if it is the first. */
  public void add(Path folder) {
    table.choose(folder);
  }

  @Override
  protected Control createContents(Composite parent) {
    var body = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).applyTo(body);
    table = new GameTable(body, fault -> setErrorMessage(fault.orElse(null)));
    ButtonTables.<Path>column(
        table.viewer(), "Default", 1, game -> defaultGame.equals(Optional.of(game)) ? "yes" : "");
    table.button(
        "&Make Default",
        game -> {
          defaultGame = Optional.of(game);
          update();
        });
    table.button("&Remove", table::remove);
    createChoosers(body);
    try {
      table.show(known.games());
      defaultGame = known.defaultGame();
      choosers
          .keySet()
          .forEach(
              project -> known.ownGameOf(project).ifPresent(game -> chosen.put(project, game)));
    } catch (Refusal e) {
      setErrorMessage(e.getMessage());
    }
    table.viewer().addSelectionChangedListener(event -> followList());
    update();
    return body;
  }

  @Override
  public boolean performOk() {
    if (table == null) {
      return true;
    }
    List<Path> games = table.games();
    try {
      table.rememberFiles();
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
    sessions.gamesChanged();
    return true;
  }

  private void createChoosers(Composite body) {
    List<ProjectSession> open = sessions.all();
    if (open.isEmpty()) {
      return;
    }
    var group = new Group(body, SWT.NONE);
    group.setText("The game of each project");
    GridLayoutFactory.swtDefaults().numColumns(2).applyTo(group);
    GridDataFactory.fillDefaults().span(2, 1).applyTo(group);
    for (ProjectSession session : open) {
      new Label(group, SWT.NONE)
          .setText(LegacyActionTools.escapeMnemonics(session.resource().getName()));
      var combo = new Combo(group, SWT.READ_ONLY);
      GridDataFactory.fillDefaults().grab(true, false).hint(0, SWT.DEFAULT).applyTo(combo);
      combo.addListener(
          SWT.Selection,
          event ->
              chosen.compute(
                  session.folder(),
                  (project, old) ->
                      combo.getSelectionIndex() > 0
                          ? table.games().get(combo.getSelectionIndex() - 1)
                          : null));
      choosers.put(session.folder(), combo);
    }
  }

  /** A game that is gone is nobody's, and the first one to be added is the default. */
  private void followList() {
    List<Path> games = table.games();
    chosen.values().retainAll(games);
    defaultGame = defaultGame.filter(games::contains);
    if (games.size() > listed) {
      defaultGame = defaultGame.or(() -> Optional.of(games.getLast()));
    }
    update();
  }

  private void update() {
    List<Path> games = table.games();
    listed = games.size();
    table.viewer().update(games.toArray(), null);
    choosers.forEach(
        (project, combo) -> {
          combo.setItems(
              Stream.concat(Stream.of(DEFAULT_GAME), games.stream().map(Path::toString))
                  .toArray(String[]::new));
          combo.select(chosen.containsKey(project) ? games.indexOf(chosen.get(project)) + 1 : 0);
        });
  }
}
