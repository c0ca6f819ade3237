package org.dawnsmith.live.ui.internal.edit;

import jakarta.inject.Inject;
import java.nio.file.Path;
import org.dawnsmith.ui.internal.UserFocus;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.ide.IDE;

/** The commands that need a game on the socket link. */
@NonNullByDefault({})
public final class GameHandler extends GameStateHandler {
  public static final String PAUSE = "org.dawnsmith.live.ui.pause";
  public static final String STEP = "org.dawnsmith.live.ui.step";
  public static final String SPEED = "org.dawnsmith.live.ui.speed";
  public static final String CAMERA = "org.dawnsmith.live.ui.gameCamera";
  public static final String DIAGNOSTICS = "org.dawnsmith.live.ui.diagnostics";

  private final LiveEdit edit;
  private final GameConsole console;

  @Inject
  public GameHandler(LiveEdit edit, GameConsole console) {
    super(edit.changed());
    this.edit = edit;
    this.console = console;
  }

  @Override
  public Object execute(ExecutionEvent event) {
    edit.live()
        .ifPresent(
            link -> {
              switch (event.getCommand().getId()) {
                case PAUSE -> link.togglePause();
                case STEP -> link.step();
                case SPEED -> link.setSpeed(Integer.parseInt(event.getParameter("percent")));
                case CAMERA -> edit.takeCamera(link);
                case DIAGNOSTICS ->
                    LiveEdit.whenAnswered(
                        "View Diagnostics Log", link.fetchDiagnostics(), this::open);
                default -> link.restartScreen();
              }
            });
    return null;
  }

  @Override
  public boolean isEnabled() {
    return edit.live().isPresent();
  }

  private void open(Path log) {
    console.say("The diagnostics log is " + log);
    try {
      IDE.openEditor(
          UserFocus.page().orElseThrow(),
          new org.eclipse.ui.ide.FileStoreEditorInput(
              EFS.getLocalFileSystem().getStore(log.toUri())),
          "org.eclipse.ui.DefaultTextEditor");
    } catch (PartInitException e) {
      ILog.get().log(e.getStatus());
    }
  }
}
