package org.dawnsmith.ui.map.internal.editor;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.render.internal.view.Frame;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.ui.OpenMap;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.overlays.OverlayCanvas;
import org.eclipse.jdt.annotation.NonNull;

/** Lets overlays draw into the sketches of a frame. */
record FrameCanvas(MapDocument document, Scene scene, Frame frame, @NonNull Runnable redrawer)
    implements OverlayCanvas {
  private static final float GHOST_MARKER = 12;

  @Override
  public Path projectFolder() {
    return document.session().folder();
  }

  @Override
  public Tag map() {
    return document.tag();
  }

  @Override
  public OpenMap openMap() {
    return document;
  }

  @Override
  public Catalog catalog() {
    return scene.catalog();
  }

  @Override
  public Vec3 eye() {
    return frame.camera().eye();
  }

  @Override
  public Vec3 target() {
    return frame.camera().target();
  }

  @Override
  public List<RowKey> selection() {
    return document.selected().objects();
  }

  @Override
  public List<Pose> poses(RowKey key) {
    return IntStream.of(scene.find(key)).filter(frame.shown()).mapToObj(scene::worldPose).toList();
  }

  @Override
  public void line(Vec3 from, Vec3 to, int colour, float width) {
    frame.among().line(from, to, colour, width);
  }

  @Override
  public void marker(Vec3 at, int colour, float diameter) {
    frame.above().dot(at, colour, diameter);
  }

  @Override
  public void ghost(RowKey key, Pose pose, int colour) {
    for (int object : scene.find(key)) {
      Pose world = scene.ownerPose(object).compose(pose);
      if (scene.shape(object) == Scene.NONE || scene.isMarker(object)) {
        marker(world.position(), colour, GHOST_MARKER);
      } else {
        frame.among().ghost(scene.shape(object), world, colour);
      }
    }
  }
}
