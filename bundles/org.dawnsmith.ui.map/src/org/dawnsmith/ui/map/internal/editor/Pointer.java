package org.dawnsmith.ui.map.internal.editor;

import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.render.internal.tools.Gesture;
import org.dawnsmith.render.internal.tools.Picker;
import org.dawnsmith.render.internal.tools.Snap;
import org.dawnsmith.render.internal.view.Camera;
import org.dawnsmith.render.internal.view.Pixel;
import org.dawnsmith.render.internal.view.Sketch;
import org.dawnsmith.scene.internal.spatial.NotDecoded;
import org.dawnsmith.ui.internal.InputQueue;
import org.dawnsmith.ui.map.internal.arrange.Nudge;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;

/**
 * Turns the mouse, Escape and the arrows into clicks and gestures. What acts on objects waits for
 * the edits before it.
 */
final class Pointer {
  private static final int LEFT = 1;
  private static final int MIDDLE = 2;
  private static final int RIGHT = 3;

  /** A press that moves fewer points than this is a click. */
  private static final float SLACK = 4;

  /** What SWT counts for one notch of the wheel. */
  private static final float LINES_PER_NOTCH = 3;

  private final Viewport viewport;
  private final InputQueue input;
  private final Runnable openMenu;
  private Optional<Press> press = Optional.empty();
  private boolean hasMoved;
  private boolean togglesSnap;

  /** The last event to arrive, until it is handled. */
  private Optional<Event> newest = Optional.empty();

  /**
   * @param click runs instead of the gesture if the pointer stays where it was
   */
  private record Press(int button, Pixel at, Gesture gesture, Runnable click) {}

  Pointer(Viewport viewport, InputQueue input, Runnable openMenu) {
    this.input = input;
    this.viewport = viewport;
    this.openMenu = openMenu;
    viewport.canvas().addListener(SWT.MouseDown, event -> viewport.canvas().setFocus());
    on(SWT.MouseDown, this::down);
    on(SWT.MouseMove, this::move);
    on(SWT.MouseUp, (event, tools) -> up(event));
    on(SWT.MouseVerticalWheel, this::wheel);
    on(SWT.FocusOut, (event, tools) -> cancel());
    on(
        SWT.KeyDown,
        (event, tools) -> {
          if (event.keyCode == SWT.ESC) {
            escape(tools);
          } else if (!holds(event, SWT.MOD1 | SWT.ALT)) {
            float step = MapPreference.SNAP_METRES.get() / (holds(event, SWT.SHIFT) ? 10 : 1);
            Nudge.of(event.keyCode, viewport.camera())
                .ifPresent(way -> tools.nudge(way.times(step)));
          }
        });
    on(
        SWT.MenuDetect,
        (event, tools) -> {
          if (event.detail == SWT.MENU_KEYBOARD) {
            openMenu.run();
          }
        });
  }

  /** Ends the gesture under way with no effect. */
  void cancel() {
    Optional<Press> ended = press;
    press = Optional.empty();
    ended.ifPresent(
        last -> {
          last.gesture.cancel();
          viewport.redraw();
        });
  }

  void draw(Sketch above) {
    press.filter(held -> hasMoved).ifPresent(held -> held.gesture.draw(viewport.camera(), above));
  }

  private void on(int type, BiConsumer<Event, SceneTools> listener) {
    viewport.canvas().addListener(type, event -> receive(event, listener));
  }

  private void receive(Event event, BiConsumer<Event, SceneTools> listener) {
    if (event.type == SWT.MouseMove
        && newest.orElse(null) instanceof Event move
        && move.type == SWT.MouseMove
        && input.isBusy()) {
      // Of the moves that wait only the last matters, and each would move the whole selection.
      move.setBounds(event.getBounds());
      move.stateMask = event.stateMask;
      return;
    }
    newest = Optional.of(event);
    Runnable handle =
        () -> {
          newest = newest.filter(last -> last != event);
          viewport
              .tools()
              .filter(tools -> !viewport.canvas().isDisposed())
              .ifPresent(tools -> listener.accept(event, tools));
        };
    Runnable picking = () -> PickingInput.run(input, handle, this::forgetInput);
    if (actsOnObjects(event)) {
      input.afterEdits(picking);
    } else {
      input.inOrder(picking);
    }
  }

  /** The button's release may be among the input that was dropped. */
  private void forgetInput() {
    newest = Optional.empty();
    cancel();
  }

  private boolean actsOnObjects(Event event) {
    return switch (event.type) {
      case SWT.MouseDown -> isEditing(event);
      case SWT.MouseUp -> event.button == LEFT || !hasMoved;
      case SWT.KeyDown ->
          event.keyCode == SWT.ESC || Nudge.of(event.keyCode, viewport.camera()).isPresent();
      case SWT.MenuDetect -> event.detail == SWT.MENU_KEYBOARD;
      default -> false;
    };
  }

  private static boolean isEditing(Event press) {
    return press.button == LEFT && !holds(press, SWT.ALT);
  }

  private void down(Event event, SceneTools tools) {
    Pixel at = pixelOf(event);
    if (press.isPresent() || event.button > RIGHT) {
      cancel();
      return;
    }
    hasMoved = false;
    if (isEditing(event)) {
      press =
          Optional.of(
              viewport
                  .placing()
                  .map(thing -> placing(event, thing))
                  .orElseGet(() -> editing(event, tools)));
    } else {
      press =
          Optional.of(
              new Press(
                  event.button,
                  at,
                  navigating(event, tools),
                  event.button == RIGHT ? () -> menu(tools, at) : () -> {}));
    }
  }

  private Press placing(Event event, Placing thing) {
    Pixel at = pixelOf(event);
    Runnable add =
        () ->
            viewport
                .landing(thing.silhouette(), at, holds(event, SWT.MOD1))
                .ifPresent(
                    shift -> {
                      if (!holds(event, SWT.SHIFT)) {
                        viewport.setPlacing(Optional.empty());
                      }
                      thing.add().accept(shift);
                    });
    // A hand that slips during the click still means the place where it pressed.
    return new Press(
        LEFT,
        at,
        new Gesture() {
          @Override
          public void move(Pixel pixel, Snap snap) {}

          @Override
          public void finish() {
            add.run();
          }
        },
        add);
  }

  private Optional<Gesture> grab(SceneTools tools, Pixel at, boolean copies) {
    Optional<Gesture> drag = tools.gizmo().grab(viewport.camera(), at, copies);
    if (copies && drag.isPresent() && tools.whyNotCopied().orElse(null) instanceof String reason) {
      drag.get().cancel();
      return Optional.of((pixel, snap) -> viewport.note(reason));
    }
    return drag;
  }

  private Press editing(Event event, SceneTools tools) {
    Camera camera = viewport.camera();
    Pixel at = pixelOf(event);
    boolean adding = holds(event, SWT.MOD1 | SWT.SHIFT);
    boolean isDouble = event.count == 2;
    Consumer<Picker.Picked> boxed = adding ? tools::toggle : tools::select;
    Gesture gesture =
        grab(tools, at, holds(event, SWT.SHIFT))
            .orElseGet(
                () ->
                    new Marquee(
                        at,
                        (start, end) ->
                            boxed.accept(tools.picker().within(viewport.camera(), start, end))));
    return new Press(
        LEFT,
        at,
        gesture,
        () -> {
          Picker.Picked picked = tools.picker().at(camera, at);
          if (adding) {
            tools.toggle(picked);
          } else if (isDouble) {
            if (!tools.enter(picked)) {
              viewport.frameSelection();
            }
          } else if (gesture instanceof Marquee && !tools.clickLayer(camera.ray(at))) {
            tools.click(picked);
          }
        });
  }

  private Gesture navigating(Event event, SceneTools tools) {
    Pixel at = pixelOf(event);
    if (viewport.flight().isOn() && event.button != MIDDLE) {
      return viewport.rig().look(at);
    }
    Vec3 held = tools.picker().hold(viewport.camera(), at);
    return event.button == MIDDLE || holds(event, SWT.SHIFT)
        ? viewport.rig().pan(at, held)
        : viewport.rig().orbit(at, held);
  }

  private void move(Event event, SceneTools tools) {
    Pixel at = pixelOf(event);
    if (press.isPresent()) {
      hasMoved |= at.distanceTo(press.get().at) >= SLACK;
      if (hasMoved) {
        togglesSnap = holds(event, SWT.MOD1);
        press.get().gesture.move(at, MapPreference.snap(togglesSnap));
        viewport.hurry();
      }
    } else if (viewport.placing().isPresent()) {
      viewport.showLanding(viewport.placing().get().silhouette(), at, holds(event, SWT.MOD1));
    } else if (tools.gizmo().hover(viewport.camera(), at)) {
      viewport.redraw();
    }
  }

  private void up(Event event) {
    if (press.orElse(null) instanceof Press held && held.button == event.button) {
      try {
        release(held, event);
      } catch (NotDecoded missing) {
        press = Optional.of(held); // The event comes again.
        throw missing;
      }
    }
  }

  private void release(Press held, Event event) {
    if (hasMoved) {
      press = Optional.empty();
      // GTK gives a move that it handles late the place where the pointer is by then.
      held.gesture.move(pixelOf(event), MapPreference.snap(togglesSnap));
      held.gesture.finish();
      viewport.redraw();
    } else {
      cancel();
      held.click.run();
    }
  }

  private void wheel(Event event, SceneTools tools) {
    float notches = Math.clamp(event.count / LINES_PER_NOTCH, -3f, 3f);
    if (viewport.flight().isOn()) {
      viewport.rig().changePace(notches);
      viewport.redraw();
    } else if (press.isEmpty()) {
      Camera camera = viewport.camera();
      viewport.rig().set(camera.zoomed(tools.picker().hold(camera, pixelOf(event)), notches));
      viewport.hurry();
    }
  }

  private void escape(SceneTools tools) {
    if (press.isPresent()) {
      cancel();
    } else if (viewport.placing().isPresent()) {
      viewport.setPlacing(Optional.empty());
    } else if (viewport.flight().isOn()) {
      viewport.flight().setOn(false);
    } else {
      tools.select(Picker.Picked.NOTHING);
    }
  }

  /** The menu is for what is under the pointer, unless that is scenery or already selected. */
  private void menu(SceneTools tools, Pixel at) {
    Picker.Picked picked = tools.picker().at(viewport.camera(), at);
    if (!picked.isScenery() && !tools.isSelected(picked)) {
      tools.select(picked);
    }
    openMenu.run();
  }

  private static boolean holds(Event event, int modifiers) {
    return (event.stateMask & modifiers) != 0;
  }

  private static Pixel pixelOf(Event event) {
    return new Pixel(event.x + 0.5f, event.y + 0.5f);
  }
}
