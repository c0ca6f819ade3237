package org.dawnsmith.debug.ui.internal;

import org.dawnsmith.debug.internal.wire.ScriptPlace;
import org.dawnsmith.lua.ui.internal.ScriptFile;
import org.dawnsmith.ui.internal.Icons;
import org.dawnsmith.ui.internal.UserFocus;
import org.eclipse.core.runtime.ILog;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;

/** The ids and shared things of this bundle. */
public final class DebugUi {
  /** Also the id of the debug model. */
  public static final String BUNDLE = "org.dawnsmith.debug.ui";

  private DebugUi() {}

  /** The name by which {@link Icons} knows one of this bundle's icons. */
  public static String icon(String name) {
    return Icons.inPlugin(BUNDLE, "icons/" + name + ".svg");
  }

  /** Opens a script at a line, and answers whether the place is known. */
  public static boolean open(ScriptPlace place) {
    if (place.isKnown()) {
      ScriptFile.show(place.path(), place.line());
    }
    return place.isKnown();
  }

  /** Brings a view to the front, and leaves the keyboard where it is. */
  static void reveal(String view) {
    try {
      UserFocus.page().orElseThrow().showView(view, null, IWorkbenchPage.VIEW_VISIBLE);
    } catch (PartInitException e) {
      ILog.get().log(e.getStatus());
    }
  }
}
