package org.dawnsmith.ui.tests;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.games.KnownGames;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.sample.internal.Sample;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.ModNature;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.Sessions;
import org.dawnsmith.ui.internal.UserFocus;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILogListener;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.jobs.IJobManager;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.IHandlerService;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/**
 * A test in the real workbench, on its UI thread, with a fresh sample project. Anything that
 * reaches the error log fails it.
 */
public abstract class IdeTestCase {
  private static final long PATIENCE_SECONDS = 90;
  private static final int DISPATCH_ROUNDS = 6;

  private final List<IStatus> logged = new CopyOnWriteArrayList<>();
  private final ILogListener log = (status, plugin) -> logged.add(status);

  protected final IWorkbenchPage page = UserFocus.page().orElseThrow();
  protected final Sessions sessions = PlatformUI.getWorkbench().getService(Sessions.class);
  protected final UserFocus focus = PlatformUI.getWorkbench().getService(UserFocus.class);
  protected Sample sample;
  protected ProjectSession session;

  @BeforeEach
  final void openSample(@TempDir Path folder) {
    Platform.addLogListener(log);
    sample = Samples.copyInto(folder);
    KnownGames.ofUser().remember(sample.project(), sample.game());
    session = sessions.of(ModNature.addToWorkspace(sample.project(), Progress.none()));
    settle();
  }

  @AfterEach
  final void closeEverything() throws CoreException {
    for (Shell shell : Display.getCurrent().getShells()) {
      if (!shell.isDisposed()
          && shell.getData() instanceof org.eclipse.jface.dialogs.Dialog dialog) {
        dialog.close();
      }
    }
    page.closeAllEditors(false);
    settle();
    for (IProject project : ResourcesPlugin.getWorkspace().getRoot().getProjects()) {
      project.delete(false, true, null);
    }
    settle();
    Platform.removeLogListener(log);
    for (IStatus status : logged) {
      if (status.matches(IStatus.ERROR | IStatus.WARNING)) {
        fail("The error log has: " + status, status.getException());
      }
    }
  }

  /** Takes the one expected entry out of the error log. */
  protected void assertLogged(String part) {
    List<IStatus> found =
        logged.stream().filter(status -> status.getMessage().contains(part)).toList();
    assertEquals(1, found.size(), logged::toString);
    logged.removeAll(found);
  }

  /** The project as it is on disk, read anew. */
  protected Manifest savedManifest() {
    return new ProjectFolder(sample.project(), SafeFiles.LOCAL).read(null).manifest();
  }

  /** Runs the event loop until the IDE's jobs and the builder have nothing left to do. */
  public static void settle() {
    IJobManager jobs = Job.getJobManager();
    BooleanSupplier idle =
        () -> {
          // The workspace waits up to a second before it builds, which would add up to minutes.
          jobs.wakeUp(ResourcesPlugin.FAMILY_AUTO_BUILD);
          jobs.wakeUp(BackgroundTask.FAMILY);
          return jobs.find(BackgroundTask.FAMILY).length
                  + jobs.find(ResourcesPlugin.FAMILY_AUTO_BUILD).length
              == 0;
        };
    // Twice, since a finished job may have left an event that starts another.
    waitUntil("the jobs have finished", idle);
    waitUntil("the jobs have finished", idle);
  }

  /** Runs the event loop until something is so, and fails if it never is. */
  public static void waitUntil(String what, BooleanSupplier condition) {
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
    do {
      assertTrue(System.nanoTime() < deadline, "Gave up waiting until " + what);
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10));
      dispatch(deadline);
    } while (!condition.getAsBoolean());
  }

  /**
   * Serves the waiting events, and for some rounds those that they cause. The queue may never be
   * empty: a map that follows a game has its next frame due before a slow driver ends the last.
   */
  private static void dispatch(long deadline) {
    Display display = Display.getCurrent();
    for (int round = 0; round < DISPATCH_ROUNDS && display.readAndDispatch(); round++) {
      var isServed = new AtomicBoolean();
      display.asyncExec(() -> isServed.set(true));
      while (!isServed.get() && System.nanoTime() < deadline) {
        display.readAndDispatch();
      }
    }
  }

  /** Every control of a type under a parent, in the order of creation. */
  public static <T extends Control> List<T> controls(Control parent, Class<T> type) {
    var found = new ArrayList<T>();
    if (type.isInstance(parent)) {
      found.add(type.cast(parent));
    }
    if (parent instanceof Composite composite) {
      Stream.of(composite.getChildren()).forEach(child -> found.addAll(controls(child, type)));
    }
    return found;
  }

  /** Runs a workbench command as its key or menu item would, and lets it finish. */
  protected void run(String commandId) {
    assertDoesNotThrow(
        () ->
            page.getWorkbenchWindow()
                .getService(IHandlerService.class)
                .executeCommand(commandId, null));
    settle();
  }
}
