package org.dawnsmith.lua.ui.internal;

import org.dawnsmith.ui.internal.Messages;
import org.dawnsmith.ui.internal.UserFocus;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.Command;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.handlers.RegistryToggleState;

/** The menu's switch that has saving a script run Update Running Game. It starts on. */
@NonNullByDefault({})
public final class UpdateOnSave extends AbstractHandler {
  private static final String ID = LuaUi.BUNDLE + ".updateOnSave";

  /** The live link's command, which does nothing while no game is attached. */
  private static final String COMMAND = "org.dawnsmith.live.ui.updateIfAttached";

  /** Save All saves its editors one by one, and should update the game once. */
  private static final int DELAY_MILLIS = 100;

  private static final Runnable UPDATE = UpdateOnSave::update;

  public static void saved(ScriptFile file, UserFocus focus) {
    if (isOn() && file.isInProject() && file.session().equals(focus.session())) {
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
  public Object execute(ExecutionEvent event) throws ExecutionException {
    HandlerUtil.toggleCommandState(event.getCommand());
    return null;
  }

  /** The command holds it, so that the menu shows it before this bundle has started. */
  private static boolean isOn() {
    Command toggle = PlatformUI.getWorkbench().getService(ICommandService.class).getCommand(ID);
    return Boolean.TRUE.equals(toggle.getState(RegistryToggleState.STATE_ID).getValue());
  }
}
