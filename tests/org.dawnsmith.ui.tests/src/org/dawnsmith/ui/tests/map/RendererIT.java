package org.dawnsmith.ui.tests.map;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.render.internal.gl.GlSurface;
import org.dawnsmith.render.internal.gl.Picture;
import org.dawnsmith.render.internal.gl.Renderer;
import org.dawnsmith.render.internal.gl.SurfaceMaker;
import org.dawnsmith.render.internal.view.Camera;
import org.dawnsmith.render.internal.view.Frame;
import org.dawnsmith.render.internal.view.Stage;
import org.dawnsmith.scene.internal.spatial.SpatialIndex;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.dawnsmith.ui.tests.IdeTestCase;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;

/** The renderer alone, on a surface of its own. */
class RendererIT extends IdeTestCase {
  private static final int SIDE = 48;

  @Test
  void aMovedObjectReachesTheDriverAndAFrameAllocatesNothing() {
    Scene scene =
        Scene.load(
            Installation.open(sample.game()),
            SceneSpec.ofMission(sample.map(), sample.mission()),
            Progress.none());
    var stage = new Stage(scene, SpatialIndex.of(scene, Progress.none()));
    RowKey key = sample.landmarks().crate();
    int crate = scene.find(key)[0];
    IntPredicate shown = object -> object == crate;
    Camera camera = Camera.INITIAL.sized(SIDE, SIDE).framing(scene.bounds(crate));
    var shell = new Shell(Display.getCurrent());
    try {
      GlSurface.in(shell);
      var renderer = new Renderer();
      renderer.show(stage);
      Frame frame = Frame.of(camera, shown, crate);
      List<Integer> before = pixels(renderer, frame);

      Pose pose = scene.pose(crate);
      scene.preview(Map.of(key, new Pose(pose.position(), pose.rotation(), pose.scale() / 2)));
      List<Integer> after = pixels(renderer, frame);
      renderer.show(stage);

      assertNotEquals(before, after);
      assertEquals(pixels(renderer, frame), after);
      assertTrue(framesThatAllocate(renderer, camera, shown, crate) < 10);
      renderer.show(null);
    } finally {
      shell.dispose();
    }
  }

  @Test
  void surfacesThatAreMadeByTurnsDrawAlikeWhileOthersCloseHalfMade() {
    Scene scene =
        Scene.load(
            Installation.open(sample.game()),
            SceneSpec.ofMission(sample.map(), sample.mission()),
            Progress.none());
    var stage = new Stage(scene, SpatialIndex.of(scene, Progress.none()));
    int crate = scene.find(sample.landmarks().crate())[0];
    Camera camera = Camera.INITIAL.sized(SIDE, SIDE).framing(scene.bounds(crate));
    Frame frame = Frame.of(camera, object -> object == crate, crate);
    var shell = new Shell(Display.getCurrent());
    try {
      var steps = new ArrayDeque<Runnable>();
      var surfaces = new ArrayList<GlSurface>();
      var closing = new ArrayDeque<Composite>();
      for (int number = 0; number < 5; number++) {
        var parent = new Composite(shell, SWT.NONE);
        Executor unlessClosed =
            step ->
                steps.add(
                    () -> {
                      if (!parent.isDisposed()) {
                        step.run();
                      }
                    });
        SurfaceMaker.start(parent, unlessClosed, surfaces::add, Assertions::fail);
        if (number >= 2) {
          closing.add(parent);
        }
      }
      while (!steps.isEmpty()) {
        for (int left = steps.size(); left > 0; left--) {
          steps.remove().run();
        }
        Optional.ofNullable(closing.poll()).ifPresent(Composite::dispose);
      }

      var pictures = new ArrayList<List<Integer>>();
      for (GlSurface surface : surfaces) {
        surface.makeCurrent();
        var renderer = new Renderer();
        renderer.show(stage);
        pictures.add(pixels(renderer, frame));
      }
      assertEquals(List.of(pictures.getFirst(), pictures.getFirst()), pictures);
      assertTrue(pictures.getFirst().contains(Renderer.OUTLINE & 0xFFFFFF));
    } finally {
      shell.dispose();
    }
  }

  /** Of 40. A few do, while the JVM links and compiles the calls into the driver. */
  private static long framesThatAllocate(
      Renderer renderer, Camera camera, IntPredicate shown, int outlined) {
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    return IntStream.range(0, 40)
        .mapToObj(step -> Frame.of(camera.orbited(camera.target(), step, -30), shown, outlined))
        .filter(
            frame -> {
              long before = threads.getCurrentThreadAllocatedBytes();
              renderer.draw(frame, SIDE, SIDE);
              return threads.getCurrentThreadAllocatedBytes() > before;
            })
        .count();
  }

  private static List<Integer> pixels(Renderer renderer, Frame frame) {
    do {
      renderer.draw(frame, SIDE, SIDE);
    } while (!renderer.isSettled());
    Picture picture = renderer.read();
    return IntStream.range(0, SIDE * SIDE).mapToObj(i -> picture.rgb(i % SIDE, i / SIDE)).toList();
  }
}
