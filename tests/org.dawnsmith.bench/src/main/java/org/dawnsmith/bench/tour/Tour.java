package org.dawnsmith.bench.tour;

import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.Sessions;
import org.dawnsmith.ui.internal.UserFocus;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PlatformUI;

/** Runs inside the IDE: visits the large map twice, writes the figures down, and exits. */
public final class Tour implements IStartup {
  static final String RESULTS_VARIABLE = "TOUR_RESULTS";

  /** In the first, the IDE still loads and compiles its code. */
  static final List<String> TOURS = List.of("first tour", "second tour");

  static final List<String> STAGES =
      List.of("opening", "flying", "picking", "dragging", "undoing", "copying");
  static final List<String> EDITS = List.of("a copy", "a deletion");
  static final String OPENING_TIME = " opening time";
  static final String LISTING_TIME = " listing time";
  static final String ROWS = " rows";
  static final String OBJECTS = " objects";

  @Override
  public void earlyStartup() {
    IWorkbench workbench = PlatformUI.getWorkbench();
    try {
      Sessions sessions = workbench.getService(Sessions.class);
      while (sessions.all().isEmpty()) {
        Thread.sleep(100);
      }
      ProjectSession session = sessions.all().getFirst();
      Tag mission = session.worlds(Progress.none()).missions().getFirst().tag();
      // As a user would, it starts when the project has been opened and checked.
      do {
        Thread.sleep(1000);
      } while (Job.getJobManager().find(ResourcesPlugin.FAMILY_AUTO_BUILD).length > 0);
      Properties results = workbench.getDisplay().syncCall(() -> visit(session, mission));
      try (OutputStream out = Files.newOutputStream(Path.of(System.getenv(RESULTS_VARIABLE)))) {
        results.store(out, null);
      }
    } catch (Exception | LinkageError failure) {
      failure.printStackTrace();
    }
    workbench.getDisplay().asyncExec(workbench::close);
  }

  private static Properties visit(ProjectSession session, Tag mission) throws Exception {
    var outline = new OutlineMeter(UserFocus.page().orElseThrow());
    var results = new Properties();
    for (String tour : TOURS) {
      new MapVisit(session, outline, TOURS.indexOf(tour))
          .run(mission)
          .forEach((key, value) -> results.setProperty(tour + key, value.toString()));
    }
    return results;
  }
}
