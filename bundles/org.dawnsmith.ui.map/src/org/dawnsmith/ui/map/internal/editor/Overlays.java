package org.dawnsmith.ui.map.internal.editor;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.core.internal.Extensions;
import org.dawnsmith.ui.internal.Ids;
import org.dawnsmith.ui.internal.Messages;
import org.dawnsmith.ui.overlays.Overlay;
import org.dawnsmith.ui.overlays.OverlayCanvas;
import org.eclipse.core.runtime.ILog;

/** The contributed overlays of one editor. Each is created when it first draws. */
final class Overlays {
  private final List<Contribution> all = Extensions.of(Ids.BUNDLE + ".overlays");
  private final Map<Contribution, Overlay> created = new HashMap<>();
  private final Set<Contribution> failed = new HashSet<>();

  List<Contribution> all() {
    return all;
  }

  /** The user's choice of whether an overlay shows. */
  static MapPreference<Boolean> setting(Contribution overlay) {
    return MapPreference.flag(
        "overlay." + overlay.id(),
        overlay.attribute("shown").map(Boolean::parseBoolean).orElse(true));
  }

  void draw(OverlayCanvas canvas) {
    for (Contribution overlay : all) {
      attempt(
          overlay,
          () -> {
            if (setting(overlay).get()) {
              created.computeIfAbsent(overlay, key -> key.create(Overlay.class)).draw(canvas);
            }
          });
    }
  }

  void dispose() {
    failed.clear();
    created.forEach((contribution, overlay) -> attempt(contribution, overlay::dispose));
  }

  private void attempt(Contribution overlay, Runnable code) {
    try {
      if (!failed.contains(overlay)) {
        overlay.run(code);
      }
    } catch (Refusal broken) {
      failed.add(overlay);
      String message =
          "An overlay is left out until its map is opened again. " + broken.getMessage();
      ILog.get().error(message, broken);
      Messages.status(message);
    }
  }
}
