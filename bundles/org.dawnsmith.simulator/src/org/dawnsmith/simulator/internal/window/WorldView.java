package org.dawnsmith.simulator.internal.window;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.render.internal.gl.GlSurface;
import org.dawnsmith.render.internal.gl.Renderer;
import org.dawnsmith.render.internal.tools.Picker;
import org.dawnsmith.render.internal.view.Frame;
import org.dawnsmith.render.internal.view.Stage;
import org.dawnsmith.render.internal.view.Style;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.simulator.internal.Simulation;
import org.dawnsmith.simulator.internal.edit.LinkedGame;
import org.dawnsmith.simulator.internal.edit.LiveObjects;
import org.dawnsmith.simulator.internal.world.GameObject;
import org.dawnsmith.simulator.internal.world.RunningLevel;
import org.dawnsmith.simulator.internal.world.SpawnedActor;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/**
 * Draws a world from its camera, as a player would see it, and outlines the triggers that are
 * waiting.
 */
final class WorldView {
  private static final int TRIGGER_COLOUR = 0xFFFFD95A;

  private static final int ADDED_COLOUR = 0xE08FD0FF;

  private final Simulation game;
  private final RunningLevel world;
  private final Stage stage;
  private final GlSurface surface;
  private final Renderer renderer;
  private final FigurePainter figures;
  private final IntPredicate shown = this::isShown;
  private int revisionDrawn;

  WorldView(Simulation game, Composite parent) {
    this.game = game;
    world = game.world();
    stage = new Stage(world.level().scene(), world.level().index());
    figures = new FigurePainter(stage.scene().catalog());
    surface = GlSurface.in(parent);
    // Frames follow each other anyway, so an arrival needs no redraw.
    renderer = new Renderer();
    renderer.show(stage, ForkJoinPool.commonPool(), () -> {});
  }

  Canvas canvas() {
    return surface.canvas();
  }

  Picker picker() {
    return new Picker(
        stage,
        shown.or(object -> world.triggers().awaited().anyMatch(trigger -> trigger == object)));
  }

  void draw() {
    Point size = canvas().getSize();
    world.camera().resize(size.x, size.y);
    if (revisionDrawn != world.revision()) {
      revisionDrawn = world.revision();
      renderer.filterChanged();
    }
    Point pixels = surface.pixelSize();
    surface.makeCurrent();
    if (renderer.isSoftware()) {
      renderer.draft(frame(), pixels.x, pixels.y);
    } else {
      renderer.draw(frame(), pixels.x, pixels.y);
    }
    surface.present(renderer);
  }

  private Frame frame() {
    Scene scene = stage.scene();
    Optional<LinkedGame> editing = game.linked().filter(any -> game.isEditing());
    List<RowKey> selection = editing.map(LinkedGame::selection).orElse(List.of());
    IntStream selected = editing.map(LinkedGame::selectedObjects).orElse(IntStream.empty());
    Frame frame = Frame.of(world.camera().view(), shown, stage.withChildren(selected));
    for (LiveObjects.Shown added :
        game.linked().map(linked -> linked.objects().added()).orElse(List.of())) {
      if (!added.isInstalled()) {
        frame
            .among()
            .ghost(
                added.shape(),
                added.pose(),
                selection.contains(added.key()) ? Renderer.OUTLINE : ADDED_COLOUR);
      }
    }
    for (GameObject object : world.spawned()) {
      if (object.body() instanceof SpawnedActor actor && !actor.isHidden()) {
        figures.paint(actor, frame.among());
      }
    }
    world
        .triggers()
        .awaited()
        .forEach(
            trigger ->
                scene
                    .volume(trigger)
                    .ifPresent(
                        box ->
                            frame.among().box(box, scene.worldPose(trigger), TRIGGER_COLOUR, 2)));
    return frame;
  }

  private boolean isShown(int object) {
    Style style = stage.style(object);
    return !style.isMarker()
        && style != Style.VOLUME
        && style != Style.COLLISION
        && world.isPresent(object);
  }
}
