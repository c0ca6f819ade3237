package org.dawnsmith.ui.internal.workspace;

import jakarta.inject.Inject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.UserFolders;
import org.dawnsmith.games.KnownGames;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.sample.internal.Sample;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.Ids;
import org.dawnsmith.ui.internal.ModNature;
import org.dawnsmith.ui.internal.Navigation;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.Sessions;
import org.dawnsmith.ui.internal.UserFocus;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.e4.core.di.annotations.Creatable;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.dialogs.PreferencesUtil;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.navigator.CommonViewer;

/** Brings projects into the workspace, and shows them. For the UI thread. */
@Creatable
public final class Projects {
  private final Sessions sessions;
  private final UserFocus focus;

  @Inject
  Projects(Sessions sessions, UserFocus focus) {
    this.sessions = sessions;
    this.focus = focus;
  }

  /** Opens again the projects whose game is another one now. Any thread may ask. */
  public void gamesChanged() {
    sessions.gamesChanged();
  }

  /** Where the sample goes unless the user chooses. */
  public static Path sampleFolder() {
    return UserFolders.data().resolve("sample");
  }

  /** Imports a project in the background, unless it is there already, and selects it. */
  public void open(Path folder) {
    new BackgroundTask<>("Open Project", monitor -> ModNature.addToWorkspace(folder, monitor))
        .onDone(this::reveal)
        .start();
  }

  /**
   * Imports the sample, written first if the folder does not hold it yet, and opens its mission.
   */
  public void openSample(Path folder) {
    new BackgroundTask<>("Open the Sample", monitor -> addSample(folder, monitor))
        .onDone(this::showSample)
        .start();
  }

  /** Whether a folder holds a sample that was written earlier. */
  public static boolean holdsSample(Path folder) {
    return ProjectFolder.isProject(folder.resolve("project"))
        && Files.isDirectory(GameFiles.in(folder.resolve("game")).packages());
  }

  /** Selects a project in the Project Explorer, which gives it the focus. */
  public void reveal(IProject project) {
    focus.choose(project);
    UserFocus.page()
        .map(page -> page.findView(IPageLayout.ID_PROJECT_EXPLORER))
        .map(view -> view.getAdapter(CommonViewer.class))
        .ifPresent(
            viewer -> {
              viewer.refresh();
              viewer.setSelection(new StructuredSelection(project), true);
              viewer.expandToLevel(project, 1);
              Stream.of(viewer.getTree().getSelection()).forEach(viewer.getTree()::setTopItem);
            });
  }

  public static void openDetails(IProject project) {
    try {
      IDE.openEditor(
          UserFocus.page().orElseThrow(), project.getFile(ProjectFolder.MANIFEST), Ids.MOD_EDITOR);
    } catch (PartInitException e) {
      ILog.get().log(e.getStatus());
    }
  }

  /** Opens the preferences for game installations. */
  public static void chooseGames() {
    PreferencesUtil.createPreferenceDialogOn(null, Ids.GAMES_PAGE, null, null).open();
  }

  /**
   * Not for the UI thread. A second call waits, since the first may still be writing the folder.
   */
  public static synchronized IProject addSample(Path folder, IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, 10);
    Path game = GameFiles.in(folder.resolve("game")).folder();
    if (KnownGames.namedBy(System.getenv()).filter(named -> !named.equals(game)).isPresent()) {
      throw new Refusal(
          "The sample needs its own game, but "
              + KnownGames.VARIABLE
              + " names another for every project. Start Dawnsmith without it to explore the sample");
    }
    if (!holdsSample(folder)) {
      Sample.write(folder, progress.split(9));
    }
    KnownGames.ofUser().remember(folder.resolve("project"), game);
    return ModNature.addToWorkspace(folder.resolve("project"), progress.split(1));
  }

  /** Selects the sample's project and opens its mission. */
  public void showSample(IProject project) {
    reveal(project);
    ProjectSession session = sessions.of(project);
    session
        .read(
            "Find Maps",
            (state, monitor) -> session.worlds(monitor).missions().stream().findFirst())
        .onDone(
            first ->
                first.ifPresent(
                    mission -> Navigation.openMapUnasked(session, mission.tag(), mission.label())))
        .start();
  }
}
