package org.dawnsmith.debug.ui.internal;

import org.dawnsmith.debug.internal.wire.ScriptPlace;
import org.dawnsmith.lua.ui.internal.ScriptFile;
import org.dawnsmith.ui.internal.Icons;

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
}
