package org.dawnsmith.ui.internal;

import org.dawnsmith.model.AssetGroup;
import org.eclipse.jface.dialogs.DialogSettings;
import org.eclipse.jface.dialogs.IDialogSettings;
import org.eclipse.ui.PlatformUI;
import org.osgi.framework.FrameworkUtil;

/**
 * How each model was last imported, by the names of the dialog's fields. Paths are the user's own,
 * so this is kept in the workspace and not in the project.
 */
public final class ImportChoices {
  /** The field for the model's own file. */
  public static final String FILE = "File";

  private ImportChoices() {}

  /** Empty for a model that was imported elsewhere. */
  public static IDialogSettings of(ProjectSession session, AssetGroup model) {
    return DialogSettings.getOrCreateSection(all(), keyOf(session, model));
  }

  /** Forgets the earlier choices, and gives the place for the new ones. */
  public static IDialogSettings renew(ProjectSession session, AssetGroup model) {
    return all().addNewSection(keyOf(session, model));
  }

  private static String keyOf(ProjectSession session, AssetGroup model) {
    return "model " + session.resource().getName() + "/" + model.head().id();
  }

  private static IDialogSettings all() {
    return PlatformUI.getDialogSettingsProvider(FrameworkUtil.getBundle(ImportChoices.class))
        .getDialogSettings();
  }
}
