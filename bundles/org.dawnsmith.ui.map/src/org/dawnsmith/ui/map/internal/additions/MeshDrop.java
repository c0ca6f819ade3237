package org.dawnsmith.ui.map.internal.additions;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.render.internal.view.Pixel;
import org.dawnsmith.render.internal.view.Sketch;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.geometry.StaticMesh;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.map.internal.editor.Viewport;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.util.LocalSelectionTransfer;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DropTarget;
import org.eclipse.swt.dnd.DropTargetAdapter;
import org.eclipse.swt.dnd.DropTargetEvent;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.graphics.Point;

/** Places a static mesh that is dragged from the Assets view onto a surface of a map. */
public final class MeshDrop extends DropTargetAdapter {
  private static final int PREVIEW = 0xB06BAF5C;
  private static final String LABEL = "Place Mesh";

  /** In metres: how far around the drop the search for a static's container starts, and ends. */
  private static final float NEAREST = 2;

  private static final float FARTHEST = 1 << 16;

  private final MapDocument map;
  private final Viewport viewport;

  private MeshDrop(MapDocument map, Viewport viewport) {
    this.map = map;
    this.viewport = viewport;
  }

  public static void install(MapDocument map, Viewport viewport) {
    var target = new DropTarget(viewport.canvas(), DND.DROP_COPY);
    target.setTransfer(TextTransfer.getInstance());
    target.addDropListener(new MeshDrop(map, viewport));
  }

  @Override
  @NonNullByDefault({})
  public void dragEnter(DropTargetEvent event) {
    dragOver(event);
  }

  @Override
  @NonNullByDefault({})
  public void dragOperationChanged(DropTargetEvent event) {
    dragOver(event);
  }

  @Override
  @NonNullByDefault({})
  public void dragOver(DropTargetEvent event) {
    Optional<Sketch.Ghost> ghost =
        dragged()
            .flatMap(
                mesh ->
                    groundAt(event.x, event.y)
                        .map(
                            point ->
                                new Sketch.Ghost(
                                    map.content()
                                        .orElseThrow()
                                        .scene()
                                        .shapes()
                                        .numberOf(new StaticMesh(mesh)),
                                    Pose.at(point),
                                    PREVIEW)));
    event.detail = ghost.isPresent() ? DND.DROP_COPY : DND.DROP_NONE;
    viewport.setGhost(ghost);
  }

  @Override
  @NonNullByDefault({})
  public void dragLeave(DropTargetEvent event) {
    viewport.setGhost(Optional.empty());
  }

  @Override
  @NonNullByDefault({})
  public void drop(DropTargetEvent event) {
    viewport.setGhost(Optional.empty());
    dragged().ifPresent(mesh -> groundAt(event.x, event.y).ifPresent(point -> place(mesh, point)));
  }

  /** The dragged text can be read only at the drop, which is too late for a preview. */
  private static Optional<Tag> dragged() {
    return LocalSelectionTransfer.getTransfer().getSelection() instanceof IStructuredSelection rows
            && rows.size() == 1
            && rows.getFirstElement() instanceof Entry entry
            && entry.reference() == Classes.STATIC_MESH
        ? Optional.of(entry.tag())
        : Optional.empty();
  }

  private Optional<Vec3> groundAt(int screenX, int screenY) {
    Point at = viewport.canvas().toControl(screenX, screenY);
    return viewport.groundAt(new Pixel(at.x, at.y));
  }

  private void place(Tag mesh, Vec3 point) {
    Values values = Values.NONE.withPosition(point);
    List<Tag> containers = containersNear(point);
    map.session()
        .read(LABEL, (state, monitor) -> choose(state, mesh, values, containers, monitor))
        .onDone(
            container -> {
              viewport.canvas().setFocus();
              map.startAdding(made -> Additions.place(mesh, container, values, made), () -> {});
            })
        .holding(map.session().input())
        .start();
  }

  /** Those of the nearest statics, since the game has them loaded when a player is there. */
  private List<Tag> containersNear(Vec3 point) {
    MapDocument.Content content = map.content().orElseThrow();
    Scene scene = content.scene();
    List<Tag> found = List.of();
    for (float reach = NEAREST; found.isEmpty() && reach <= FARTHEST; reach *= 2) {
      found =
          IntStream.of(content.index().touching(new Box(point, point).grownBy(reach)))
              .filter(object -> scene.kind(object) == ObjectKind.STATIC)
              .boxed()
              .flatMap(object -> scene.container(object).stream())
              .distinct()
              .toList();
    }
    return found;
  }

  /** The first container that takes the mesh. */
  private static Tag choose(
      ProjectState state, Tag mesh, Values values, List<Tag> containers, IProgressMonitor monitor) {
    var refusal =
        new Refusal("This map has no statics, so it has no container to place a mesh in.");
    for (Tag container : containers) {
      try {
        state.tryOut(Additions.place(mesh, container, values, made -> {}), monitor);
        return container;
      } catch (Refusal e) {
        refusal = e;
      }
    }
    throw refusal;
  }
}
