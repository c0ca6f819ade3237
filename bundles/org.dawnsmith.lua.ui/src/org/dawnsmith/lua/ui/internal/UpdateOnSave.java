package org.dawnsmith.lua.ui.internal;

import java.util.Map;
import org.dawnsmith.ui.internal.Messages;
import org.dawnsmith.ui.internal.UserFocus;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.commands.IElementUpdater;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.menus.UIElement;

/** The menu's switch that has saving a script run Update Running Game. It starts on. */
@NonNullByDefault({})
public final class UpdateOnSave extends AbstractHandler implements IElementUpdater {
  private static final String PREFERENCE = "updateOnSave";

  /** The live link's command, which does nothing while no game is attached. */
  private static final String COMMAND = "org.dawnsmith.live.ui.updateIfAttached";

  /** Save All saves its editors one by one, and should update the game once. */
  private static final int DELAY_MILLIS = 100;

  private static final Runnable UPDATE = UpdateOnSave::update;

  static {
    LuaUi.PREFERENCES.setDefault(PREFERENCE, true);
  }

  public static void saved(ScriptFile file, UserFocus focus) {
    if (LuaUi.PREFERENCES.getBoolean(PREFERENCE)
        && file.isInProject()
        && file.session().equals(focus.session())) {
      Display.getCurrent().timerExec(DELAY_MILLIS, UPDATE);
    }
  }

  private static void update() {
    try {
      PlatformUI.getWorkbench().getService(IHandlerService.class).executeCommand(COMMAND, null);
    } catch (CommandException e) {
      Messages.status("The game was not updated: " + e.getMessage());
    }
  }

  @Override
  public Object execute(ExecutionEvent event) {
    LuaUi.PREFERENCES.setValue(PREFERENCE, !LuaUi.PREFERENCES.getBoolean(PREFERENCE));
    LuaUi.savePreferences();
    PlatformUI.getWorkbench()
        .getService(ICommandService.class)
        .refreshElements(event.getCommand().getId(), null);
    return null;
  }

  @Override
  @SuppressWarnings("rawtypes")
  public void updateElement(UIElement element, Map parameters) {
    element.setChecked(LuaUi.PREFERENCES.getBoolean(PREFERENCE));
  }
}
