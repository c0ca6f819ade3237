package org.dawnsmith.lua.ui.internal;

import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.lua.internal.SdkMission;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.ui.OpenProject;
import org.dawnsmith.ui.overlays.Overlay;
import org.dawnsmith.ui.overlays.OverlayCanvas;

/**
 * Marks where the squads of the shown mission spawn. Only the SDK has these places, so they cannot
 * be edited.
 */
public final class AnchorsOverlay implements Overlay {
  private static final int COLOUR = 0xFFD9645A;
  private static final float DIAMETER = 9;
  private static final Vec3 POLE = new Vec3(0, 0, 1.8f);

  private final ScriptWorkspace workspace;
  private List<SdkMission.Anchor> anchors = List.of();
  private Optional<Catalog> readFor = Optional.empty();

  @Inject
  public AnchorsOverlay(ScriptWorkspace workspace) {
    this.workspace = workspace;
  }

  @Override
  public void draw(OverlayCanvas canvas) {
    if (readFor.orElse(null) != canvas.catalog()) {
      readFor = Optional.of(canvas.catalog());
      read(canvas.openMap().project(), canvas.map(), canvas.redrawer());
    }
    for (SdkMission.Anchor anchor : anchors) {
      Vec3 top = anchor.position().plus(POLE);
      canvas.line(anchor.position(), top, COLOUR, 2);
      canvas.marker(top, COLOUR, DIAMETER);
    }
  }

  private void read(OpenProject project, Tag mission, Runnable redraw) {
    LuaUi.quietly(
            "Read squad anchors",
            monitor ->
                workspace
                    .of(project)
                    .scripts()
                    .mission(mission)
                    .map(SdkMission::anchors)
                    .orElse(List.of()))
        .onDone(
            found -> {
              if (!found.equals(anchors)) {
                anchors = found;
                redraw.run();
              }
            })
        .start();
  }
}
