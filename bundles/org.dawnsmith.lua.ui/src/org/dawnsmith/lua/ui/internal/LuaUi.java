package org.dawnsmith.lua.ui.internal;

import java.util.function.Function;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.Icons;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.swt.graphics.Image;
import org.eclipse.ui.preferences.ScopedPreferenceStore;

/** The ids and shared things of this bundle. */
public final class LuaUi {
  public static final String BUNDLE = "org.dawnsmith.lua.ui";
  public static final String EDITOR = BUNDLE + ".editor";

  public static final IPreferenceStore PREFERENCES =
      new ScopedPreferenceStore(InstanceScope.INSTANCE, BUNDLE);

  private LuaUi() {}

  public static Image image(String name) {
    return Icons.image(BUNDLE, name);
  }

  /** Work that the user did not ask for, and so is not shown as a job. */
  public static <T> BackgroundTask<T> quietly(String label, Function<IProgressMonitor, T> task) {
    BackgroundTask<T> work = new BackgroundTask<>(label, task).onRefused(refusal -> {});
    work.job().setSystem(true);
    return work;
  }
}
