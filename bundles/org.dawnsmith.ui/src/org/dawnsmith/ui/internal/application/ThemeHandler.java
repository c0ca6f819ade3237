package org.dawnsmith.ui.internal.application;

import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.ui.internal.Messages;
import org.dawnsmith.ui.internal.UnsavedScripts;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.e4.ui.css.swt.theme.IThemeEngine;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.ui.PlatformUI;

/**
 * Switches between the light and the dark theme, with a restart: widgets that exist would keep some
 * old colours.
 */
@NonNullByDefault({})
@SuppressWarnings("restriction") // The theme engine has no other API.
public final class ThemeHandler extends AbstractHandler {
  private static final String DARK = "org.eclipse.e4.ui.css.theme.e4_dark";
  private static final String LIGHT = "org.eclipse.e4.ui.css.theme.e4_default";

  @Override
  public Object execute(ExecutionEvent event) {
    Optional.ofNullable(PlatformUI.getWorkbench().getService(IThemeEngine.class))
        .ifPresentOrElse(
            ThemeHandler::toggle,
            () ->
                Messages.refused(
                    "Switch Theme",
                    new Refusal(
                        "Theming is turned off. Turn it on in Preferences > General > Appearance")));
    return null;
  }

  private static void toggle(IThemeEngine themes) {
    boolean isDark =
        themes.getActiveTheme() != null && themes.getActiveTheme().getId().startsWith(DARK);
    String question =
        "Dawnsmith restarts to show the "
            + (isDark ? "light" : "dark")
            + " theme. Your work and your editors stay, but the undo history of scripts does not.";
    if (MessageDialog.open(
                MessageDialog.CONFIRM,
                null,
                "Switch Theme",
                question,
                SWT.NONE,
                "&Restart",
                IDialogConstants.CANCEL_LABEL)
            == 0
        && UnsavedScripts.allowRestart("Switch Theme")) {
      themes.setTheme(isDark ? LIGHT : DARK, true);
      PlatformUI.getWorkbench().restart();
    }
  }
}
