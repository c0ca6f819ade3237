package org.dawnsmith.ui.internal.map;

import java.util.function.Function;
import org.dawnsmith.render.internal.tools.Snap;
import org.dawnsmith.render.internal.tools.Tool;
import org.dawnsmith.ui.internal.Ids;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Widget;

/** A choice that all map editors share, and that the workspace remembers. */
record Setting<T>(String key, T usual, Function<String, T> parser) {
  static final Setting<Tool> TOOL = new Setting<>("tool", Tool.MOVE, Tool::valueOf);
  static final Setting<Boolean> LOCAL_AXES = flag("localAxes", false);
  static final Setting<Boolean> SHADOWS = flag("shadows", true);
  static final Setting<Boolean> SNAPPING = flag("snapping", false);
  static final Setting<Float> SNAP_METRES = new Setting<>("snapMetres", 0.5f, Float::valueOf);
  static final Setting<Float> SNAP_DEGREES = new Setting<>("snapDegrees", 15f, Float::valueOf);
  static final Setting<Float> SNAP_FACTOR = new Setting<>("snapFactor", 0.1f, Float::valueOf);

  private static final String PREFIX = "map.";

  static Setting<Boolean> flag(String key, boolean usual) {
    return new Setting<>(key, usual, Boolean::valueOf);
  }

  /**
   * @param inverted whether the user holds the key that switches snapping for a moment
   */
  static Snap snap(boolean inverted) {
    return SNAPPING.get() != inverted
        ? new Snap(SNAP_METRES.get(), SNAP_DEGREES.get(), SNAP_FACTOR.get())
        : Snap.NONE;
  }

  /** Runs an action when a map editor changes a setting, for as long as a widget exists. */
  static void listen(Widget owner, Runnable action) {
    IEclipsePreferences.IPreferenceChangeListener listener =
        event -> {
          if (event.getKey().startsWith(PREFIX) && Display.getCurrent() != null) {
            action.run();
          }
        };
    node().addPreferenceChangeListener(listener);
    owner.addDisposeListener(event -> node().removePreferenceChangeListener(listener));
  }

  T get() {
    try {
      return parser.apply(node().get(PREFIX + key, String.valueOf(usual)));
    } catch (IllegalArgumentException editedByHand) {
      return usual;
    }
  }

  void set(T value) {
    node().put(PREFIX + key, String.valueOf(value));
  }

  private static IEclipsePreferences node() {
    return InstanceScope.INSTANCE.getNode(Ids.BUNDLE);
  }
}
