package org.dawnsmith.ui.map.internal.editor;

import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.render.internal.tools.Snap;
import org.dawnsmith.ui.internal.Ids;
import org.dawnsmith.ui.map.internal.gizmo.GizmoTool;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Widget;

/** A choice that all map editors share, and that the workspace remembers. */
record MapPreference<T>(String key, T usual, Function<String, T> parser) {
  static final MapPreference<GizmoTool> TOOL =
      new MapPreference<>("tool", GizmoTool.MOVE, GizmoTool::valueOf);
  static final MapPreference<Boolean> LOCAL_AXES = flag("localAxes", false);
  static final MapPreference<Boolean> SHADOWS = flag("shadows", true);
  static final MapPreference<Boolean> SNAPPING = flag("snapping", false);
  static final MapPreference<Float> SNAP_METRES =
      new MapPreference<>("snapMetres", 0.5f, Float::valueOf);
  static final MapPreference<Float> SNAP_DEGREES =
      new MapPreference<>("snapDegrees", 15f, Float::valueOf);
  static final MapPreference<Float> SNAP_FACTOR =
      new MapPreference<>("snapFactor", 0.1f, Float::valueOf);

  private static final String PREFIX = "map.";

  static MapPreference<Boolean> snapsTo(Snap.Target target) {
    return flag("snapTo." + target, target == Snap.Target.GRID);
  }

  static MapPreference<Boolean> flag(String key, boolean usual) {
    return new MapPreference<>(key, usual, Boolean::valueOf);
  }

  /**
   * @param inverted whether the user holds the key that switches snapping for a moment
   */
  static Snap snap(boolean inverted) {
    return SNAPPING.get() != inverted
        ? new Snap(
            SNAP_METRES.get(),
            SNAP_DEGREES.get(),
            SNAP_FACTOR.get(),
            Stream.of(Snap.Target.values())
                .filter(target -> snapsTo(target).get())
                .collect(Collectors.toSet()))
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
