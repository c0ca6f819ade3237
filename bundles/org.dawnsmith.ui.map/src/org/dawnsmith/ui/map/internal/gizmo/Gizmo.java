package org.dawnsmith.ui.map.internal.gizmo;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.operations.Motion;
import org.dawnsmith.model.Values;
import org.dawnsmith.render.internal.tools.Gesture;
import org.dawnsmith.render.internal.tools.Picker;
import org.dawnsmith.render.internal.tools.Snap;
import org.dawnsmith.render.internal.view.Axis;
import org.dawnsmith.render.internal.view.Camera;
import org.dawnsmith.render.internal.view.Pixel;
import org.dawnsmith.render.internal.view.Sketch;
import org.dawnsmith.render.internal.view.Stage;
import org.dawnsmith.scene.internal.spatial.Ray;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.ui.internal.document.MapSelection;

/**
 * The handles of what is selected in one scene. A drag shows in the scene as a preview, and its end
 * is one operation.
 *
 * <p>It is idle, dragging, or waiting for saves. A drag changes only the scene's previews, never
 * the project, so cancelling one leaves no trace. Its end goes to {@link Host#save}, and the
 * previews stay until the host reports that the scene shows what is saved; the objects therefore
 * never jump back in between, and a refused drag returns them to their saved poses. The host calls
 * {@link #select} whenever the selection changes, and after {@link Host#settled}.
 *
 * <p>It works in pixels and needs no window. One thread uses it, the one that owns the scene.
 */
public final class Gizmo {
  private static final int GHOST = 0x40FFFFFF;

  /** Each ghost is a draw call of its own. */
  private static final int MOST_GHOSTS = 64;

  /** A surface this little above a marker still counts as under it. */
  private static final float DROP_LIFT = 0.5f;

  /** Smaller drops are only rounding. */
  private static final float SMALLEST_DROP = 1e-3f;

  /** A direction that rises less than this is level. */
  private static final float LEVEL = 0.01f;

  private final Scene scene;
  private final Picker picker;
  private final Magnet magnet;
  private final Host host;
  private GizmoSubject subject;
  private GizmoTool tool = GizmoTool.SELECT;
  private boolean local;
  private List<Handle> handles = List.of();
  private int hot = -1;
  private Optional<Dragging> dragging = Optional.empty();
  private int unsaved;

  /** What a gizmo needs of its editor. */
  public interface Host {
    /** What to call the selection in an undo step. */
    String subjectName();

    /**
     * @param operation makes the operation, given who hears its notes
     * @param step what Repeat is to do, if it can do this
     * @param ended is to run once the scene shows what is saved, whether or not that was refused
     */
    void save(
        Function<Consumer<String>, Operation> operation, Optional<Motion> step, Runnable ended);

    /** Adds copies of the selection, moved. */
    void copy(Motion motion);

    /** The previews are gone; {@link #select} must be called with how things stand. */
    void settled();
  }

  public Gizmo(Stage stage, Picker picker, Host host) {
    this.picker = picker;
    this.host = host;
    scene = stage.scene();
    magnet = new Magnet(stage, picker);
    subject = GizmoSubject.of(stage, List.of(), List.of(), key -> Set.of());
  }

  public GizmoSubject subject() {
    return subject;
  }

  /**
   * Takes another selection, or the same one after an edit. A drag goes on with what it started on.
   */
  public void select(GizmoSubject next) {
    if (dragging.isEmpty()) {
      show(next);
    }
  }

  /**
   * Takes another tool. A drag goes on with the one that it started with.
   *
   * @param localAxes whether the axes turn with the object
   */
  public void use(GizmoTool next, boolean localAxes) {
    tool = next;
    local = localAxes;
    select(subject);
  }

  public boolean hasHandles() {
    return !handles.isEmpty();
  }

  public boolean isDragging() {
    return dragging.isPresent();
  }

  /** Whether a drag, or the saving of one, is under way. */
  public boolean isBusy() {
    return dragging.isPresent() || unsaved > 0;
  }

  /** What the drag has done so far, such as "Rotate by 15°". */
  public Optional<String> readout() {
    return dragging
        .flatMap(drag -> drag.change)
        .map(change -> (isCopying() ? "Copy and " : "") + change.verb() + " " + change.amount());
  }

  /** Lights up the handle under the pointer, and answers whether that changed anything. */
  public boolean hover(Camera camera, Pixel pixel) {
    int before = hot;
    hot = nearest(camera, pixel);
    return hot != before;
  }

  /** Starts to drag the handle under the pointer, if there is one. */
  public Optional<Gesture> grab(Camera camera, Pixel pixel) {
    return grab(camera, pixel, false);
  }

  /**
   * @param copies whether the objects stay, and copies go where the drag ends
   */
  public Optional<Gesture> grab(Camera camera, Pixel pixel, boolean copies) {
    hover(camera, pixel);
    dragging = hot < 0 ? Optional.empty() : Optional.of(new Dragging(hot, camera, pixel, copies));
    return dragging.map(Gesture.class::cast);
  }

  /**
   * Lowers or lifts the selection as a whole, until the first of its members stands on what is
   * below.
   *
   * @throws Refusal if it cannot move, or there is nothing below
   */
  public void drop() {
    if (subject.isTooLarge()) {
      throw new Refusal("At most " + MapSelection.HUGE + " objects can be dropped at once");
    } else if (!subject.allows(Values.Field.POSITION)) {
      throw new Refusal("Only things that have a position can be dropped");
    }
    float gap =
        subject.bodies().stream()
            .flatMap(body -> gapUnder(body).stream())
            .min(Comparator.naturalOrder())
            .orElseThrow(() -> new Refusal("There is no surface below the selection"));
    if (Math.abs(gap) >= SMALLEST_DROP && dragging.isEmpty()) {
      GizmoSubject before = subject;
      var change = new DragChange.Shift(new Vec3(0, 0, -gap));
      show(before.preview(change));
      save("Drop " + host.subjectName(), before, change, Optional.empty());
    }
  }

  public void draw(Camera camera, Sketch among, Sketch above) {
    if (dragging.isPresent()) {
      dragging.get().drawHandle(camera, among, above);
    } else {
      for (int i = 0; i < handles.size(); i++) {
        handles.get(i).draw(camera, above, i == hot);
      }
    }
  }

  private final class Dragging implements Gesture {
    private final GizmoSubject start = subject;
    private final GizmoTool startTool = tool;
    private final boolean startLocal = local;
    private final String name = host.subjectName();
    private final int place;
    private final Handle held;
    private final Handle.Drag drag;
    private final Camera seenFrom;
    private final boolean copies;
    private final Silhouette silhouette = subject.silhouette();
    private Optional<DragChange> change = Optional.empty();
    private Optional<Magnet.Pull> pull = Optional.empty();

    Dragging(int place, Camera camera, Pixel pixel, boolean copies) {
      seenFrom = camera;
      this.copies = copies && !(handles.get(place) instanceof FaceHandle);
      this.place = place;
      held = handles.get(place);
      drag = held.grab(camera, pixel);
    }

    @Override
    public void move(Pixel pixel, Snap snap) {
      snapped(pixel, snap)
          .ifPresent(
              next -> {
                change = Optional.of(next);
                if (!copies) {
                  show(start.preview(next), startTool, startLocal);
                }
              });
    }

    /** A corner within reach wins over the steps. */
    private Optional<DragChange> snapped(Pixel pixel, Snap snap) {
      IntPredicate own = object -> !copies && start.contains(object);
      pull =
          !held.ways().isEmpty()
                  && drag.to(pixel, Snap.NONE).orElse(null) instanceof DragChange.Shift free
              ? magnet.toCorner(silhouette, free.by(), held.ways(), seenFrom, snap, own)
              : Optional.empty();
      Optional<DragChange> next =
          pull.isPresent()
              ? Optional.of(new DragChange.Shift(pull.get().shift()))
              : drag.to(pixel, snap);
      boolean followsSurface =
          snap.targets().contains(Snap.Target.SURFACES)
              && !(held instanceof SlideHandle)
              && !silhouette.bounds().isEmpty()
              && held.ways().stream().allMatch(way -> Math.abs(way.z()) < LEVEL);
      return followsSurface
              && next.orElse(null) instanceof DragChange.Shift shift
              && !shift.isNothing()
          ? Optional.of(
              new DragChange.Shift(magnet.overSurface(silhouette, shift.by(), start::contains)))
          : next;
    }

    @Override
    public void finish() {
      if (change.isEmpty() || change.get().isNothing()) {
        cancel();
      } else if (copies) {
        cancel();
        host.copy(start.motionOf(change.get()));
      } else {
        dragging = Optional.empty();
        show(subject);
        save(
            change.get().verb() + " " + name,
            start,
            change.get(),
            change.filter(done -> !(done instanceof DragChange.Resize)).map(start::motionOf));
      }
    }

    @Override
    public void cancel() {
      dragging = Optional.empty();
      // An earlier drag may still be on its way to the disk, and must stay as it is shown.
      show(change.map(last -> start.preview(undoing(last))).orElse(start));
      settle();
    }

    void drawHandle(Camera camera, Sketch among, Sketch above) {
      // A ring stays as it was taken; every other handle goes along.
      (held instanceof RingHandle ? held : handles.get(place)).draw(camera, above, true);
      drag.draw(above);
      pull.ifPresent(to -> Handle.drawDot(above, to.corner(), Handle.HOT, 9));
      if (copies) {
        Silhouette.draw(
            silhouette.moved(change.map(start::motionOf).stream().toList()), among, above);
      } else if (change.filter(DragChange.Shift.class::isInstance).isPresent()
          && start.size() <= MOST_GHOSTS) {
        start.drawGhosts(among, GHOST);
      }
    }
  }

  private static DragChange undoing(DragChange change) {
    return change instanceof DragChange.Resize resize
        ? new DragChange.Resize(resize.before(), resize.before())
        : new DragChange.Shift(Vec3.ZERO);
  }

  private boolean isCopying() {
    return dragging.filter(drag -> drag.copies).isPresent();
  }

  private void save(String label, GizmoSubject before, DragChange change, Optional<Motion> step) {
    unsaved++;
    host.save(
        notes -> before.operation(label, change, notes),
        step,
        () -> {
          unsaved--;
          settle();
        });
  }

  private void settle() {
    if (!isBusy()) {
      scene.endPreview();
      host.settled();
    }
  }

  private Optional<Float> gapUnder(Box body) {
    Vec3 middle = body.center();
    var from =
        new Vec3(middle.x(), middle.y(), body.size().z() > 0 ? middle.z() : middle.z() + DROP_LIFT);
    return picker
        .ground(new Ray(from, new Vec3(0, 0, -1)), subject::contains)
        .map(point -> body.min().z() - point.z());
  }

  private int nearest(Camera camera, Pixel pixel) {
    int nearest = -1;
    float least = Handle.REACH;
    for (int i = 0; i < handles.size(); i++) {
      float distance = handles.get(i).distance(camera, pixel);
      if (distance <= least) {
        least = distance;
        nearest = i;
      }
    }
    return nearest;
  }

  private void show(GizmoSubject next) {
    show(next, tool, local);
  }

  private void show(GizmoSubject next, GizmoTool with, boolean localAxes) {
    subject = next;
    List<Handle> ofTool =
        switch (with) {
          case MOVE -> next.allows(Values.Field.POSITION) ? moving(next, localAxes) : List.of();
          case ROTATE ->
              next.allows(Values.Field.ROTATION)
                  ? onEachAxis(next.anchor(localAxes), RingHandle::new).toList()
                  : List.of();
          case SCALE ->
              next.allows(Values.Field.SCALE) ? scaling(next.anchor(localAxes)) : List.of();
          case SELECT -> List.of();
        };
    handles = ofTool.isEmpty() ? next.faces() : ofTool;
  }

  private List<Handle> moving(GizmoSubject moved, boolean localAxes) {
    Anchor anchor = moved.anchor(localAxes);
    Vec3 pivot = anchor.pivot();
    float lowest =
        moved.bodies().stream()
            .map(body -> body.min().z())
            .min(Comparator.naturalOrder())
            .orElse(pivot.z());
    Handle slide =
        new SlideHandle(
            pivot,
            new Vec3(pivot.x(), pivot.y(), lowest),
            ray -> picker.ground(ray, moved::contains));
    return Stream.of(
            onEachAxis(anchor, PlaneHandle::new),
            onEachAxis(anchor, ArrowHandle::new),
            Stream.of(slide))
        .flatMap(Function.identity())
        .toList();
  }

  private static List<Handle> scaling(Anchor anchor) {
    return Stream.concat(
            onEachAxis(anchor, (at, axis) -> new ScaleHandle(at, Optional.of(axis))),
            Stream.of(new ScaleHandle(anchor, Optional.empty())))
        .toList();
  }

  private static Stream<Handle> onEachAxis(Anchor anchor, BiFunction<Anchor, Axis, Handle> make) {
    return Stream.of(Axis.values()).map(axis -> make.apply(anchor, axis));
  }
}
