package org.dawnsmith.ui.map.internal.additions;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.render.internal.view.Pixel;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.map.internal.editor.PickingInput;
import org.dawnsmith.ui.map.internal.editor.Placing;
import org.dawnsmith.ui.map.internal.editor.Viewport;
import org.dawnsmith.ui.map.internal.gizmo.Silhouette;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.util.LocalSelectionTransfer;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DropTarget;
import org.eclipse.swt.dnd.DropTargetAdapter;
import org.eclipse.swt.dnd.DropTargetEvent;
import org.eclipse.swt.dnd.FileTransfer;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.TransferData;
import org.eclipse.swt.graphics.Point;

/**
 * Places what is dragged onto a surface of a map: a mesh or an entity from the Assets view, or a
 * model file.
 */
public final class MeshDrop extends DropTargetAdapter {
  private final MapDocument map;
  private final Viewport viewport;
  private final Runnable activateEditor;

  private MeshDrop(MapDocument map, Viewport viewport, Runnable activateEditor) {
    this.activateEditor = activateEditor;
    this.map = map;
    this.viewport = viewport;
  }

  public static void install(MapDocument map, Viewport viewport, Runnable activateEditor) {
    var target = new DropTarget(viewport.canvas(), DND.DROP_COPY);
    target.setTransfer(FileTransfer.getInstance(), TextTransfer.getInstance());
    target.addDropListener(new MeshDrop(map, viewport, activateEditor));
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
    Optional<TransferData> files =
        Stream.ofNullable(event.dataTypes)
            .flatMap(Stream::of)
            .filter(FileTransfer.getInstance()::isSupportedType)
            .findFirst();
    // A file manager offers the names as text too.
    files.ifPresent(type -> event.currentDataType = type);
    // A drop may come before the meshes are decoded. It then waits for them.
    boolean lands =
        PickingInput.preview(
            () ->
                (files.isPresent() ? marker() : dragged().flatMap(this::silhouetteOf))
                    .flatMap(thing -> viewport.showLanding(thing, pixelOf(event), false))
                    .isPresent(),
            true);
    event.detail = lands ? DND.DROP_COPY : DND.DROP_NONE;
  }

  @Override
  @NonNullByDefault({})
  public void dragLeave(DropTargetEvent event) {
    viewport.setGhosts(List.of());
  }

  @Override
  @NonNullByDefault({})
  public void drop(DropTargetEvent event) {
    viewport.setGhosts(List.of());
    // The focus alone would leave the keys and the Edit menu with the Assets view.
    activateEditor.run();
    if (event.data instanceof String[] files) {
      // The keys are still with the file manager, where Undo means something else.
      viewport.canvas().getShell().forceActive();
      Consumer<Vec3> take = ground -> ModelFileDrop.take(map, viewport, files, ground);
      land(() -> marker().map(point -> new Placing("", point, take)), event);
    } else {
      dragged().ifPresent(model -> land(() -> ModelPlacing.of(map, model), event));
    }
  }

  private void land(Supplier<Optional<Placing>> dropped, DropTargetEvent event) {
    Pixel at = pixelOf(event);
    Consumer<Placing> put =
        thing -> viewport.landing(thing.silhouette(), at, false).ifPresent(thing.add());
    PickingInput.inOrder(map.session().input(), () -> dropped.get().ifPresent(put));
  }

  private Optional<Silhouette> silhouetteOf(Entry model) {
    return ModelPlacing.of(map, model).map(Placing::silhouette);
  }

  /** A file's shape is not known until it has been dropped. */
  private Optional<Silhouette> marker() {
    return map.content().map(content -> Silhouette.ofShape(content.scene(), Scene.NONE));
  }

  /** The dragged text can be read only at the drop, which is too late for a preview. */
  private Optional<Entry> dragged() {
    return LocalSelectionTransfer.getTransfer().getSelection() instanceof IStructuredSelection rows
            && rows.size() == 1
            && rows.getFirstElement() instanceof Entry entry
        ? Optional.of(entry)
        : Optional.empty();
  }

  private Pixel pixelOf(DropTargetEvent event) {
    Point at = viewport.canvas().toControl(event.x, event.y);
    return new Pixel(at.x, at.y);
  }
}
