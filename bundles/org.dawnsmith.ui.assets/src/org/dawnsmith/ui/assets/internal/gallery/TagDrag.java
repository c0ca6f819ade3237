package org.dawnsmith.ui.assets.internal.gallery;

import java.util.Optional;
import java.util.function.Supplier;
import org.dawnsmith.packages.Entry;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.util.LocalSelectionTransfer;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DragSource;
import org.eclipse.swt.dnd.DragSourceAdapter;
import org.eclipse.swt.dnd.DragSourceEvent;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.widgets.Control;

/** Lets an entry be dragged away as its TAG, as a row of the Assets view's tree is. */
@NonNullByDefault({})
final class TagDrag extends DragSourceAdapter {
  private final Supplier<Optional<Entry>> chosen;
  private Optional<Entry> dragged = Optional.empty();

  private TagDrag(Supplier<Optional<Entry>> chosen) {
    this.chosen = chosen;
  }

  static void install(Control control, Supplier<Optional<Entry>> chosen) {
    var source = new DragSource(control, DND.DROP_COPY | DND.DROP_MOVE);
    source.setTransfer(TextTransfer.getInstance());
    source.addDragListener(new TagDrag(chosen));
  }

  @Override
  public void dragStart(DragSourceEvent event) {
    dragged = chosen.get();
    event.doit = dragged.isPresent();
    // For targets in the IDE that show a preview before the drop.
    LocalSelectionTransfer.getTransfer()
        .setSelection(event.doit ? new StructuredSelection(dragged.get()) : null);
  }

  @Override
  public void dragSetData(DragSourceEvent event) {
    event.data = dragged.orElseThrow().tag().toString();
  }

  @Override
  public void dragFinished(DragSourceEvent event) {
    LocalSelectionTransfer.getTransfer().setSelection(null);
  }
}
