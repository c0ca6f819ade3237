package org.dawnsmith.live.ui.internal.edit;

import jakarta.inject.Inject;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.UnsavedScripts;
import org.dawnsmith.ui.internal.workspace.ProjectHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.commands.IElementUpdater;
import org.eclipse.ui.menus.UIElement;

/** Run, and the link's two switches. */
@NonNullByDefault({})
public final class EditHandler extends ProjectHandler implements IElementUpdater {
  public static final String RUN = "org.dawnsmith.live.ui.run";
  public static final String LINK = "org.dawnsmith.live.ui.link";
  public static final String MODE = "org.dawnsmith.live.ui.editMode";

  private final LiveEdit edit;
  private final GameRuns runs;

  @Inject
  public EditHandler(LiveEdit edit, GameRuns runs) {
    this.edit = edit;
    this.runs = runs;
  }

  @Override
  protected void execute(ProjectSession session, ExecutionEvent event) {
    switch (event.getCommand().getId()) {
      case RUN -> {
        if (UnsavedScripts.allowReading(session, "Run")) {
          runs.run(session, Optional.empty());
        }
      }
      case MODE -> edit.setEditing(!edit.isEditing());
      case LINK -> {
        if (edit.isOn()) {
          edit.turnOff();
        } else {
          edit.turnOn(session);
        }
      }
      default -> RunSettingsDialog.show(session, edit);
    }
  }

  /**
   * The two switches say which they are in a parameter, since an element does not know its command.
   */
  @Override
  public void updateElement(UIElement element, @SuppressWarnings("rawtypes") Map parameters) {
    if (parameters.get("switch") instanceof String which) {
      element.setChecked(which.equals("link") ? edit.isOn() : edit.isEditing());
    }
  }
}
