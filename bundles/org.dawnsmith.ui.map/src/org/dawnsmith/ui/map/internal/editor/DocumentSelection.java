package org.dawnsmith.ui.map.internal.editor;

import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.internal.document.MapSelection;
import org.eclipse.core.runtime.ListenerList;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.ISelectionChangedListener;
import org.eclipse.jface.viewers.ISelectionProvider;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.SelectionChangedEvent;
import org.eclipse.jface.viewers.StructuredSelection;

/** Tells the workbench of a document's selection: nothing, or one {@link MapSelection}. */
@NonNullByDefault({})
final class DocumentSelection implements ISelectionProvider {
  private final ListenerList<ISelectionChangedListener> listeners = new ListenerList<>();
  private final MapDocument document;

  DocumentSelection(MapDocument document) {
    this.document = document;
    document
        .events()
        .listen(
            event -> {
              if (event == MapDocument.Event.SELECTION) {
                listeners.forEach(
                    listener ->
                        listener.selectionChanged(new SelectionChangedEvent(this, getSelection())));
              }
            });
  }

  @Override
  public ISelection getSelection() {
    return document.selection().isEmpty()
        ? StructuredSelection.EMPTY
        : new StructuredSelection(document.selection());
  }

  @Override
  public void setSelection(ISelection selection) {
    document.select(
        selection instanceof IStructuredSelection chosen
                && chosen.getFirstElement() instanceof MapSelection objects
            ? objects
            : MapSelection.EMPTY);
  }

  @Override
  public void addSelectionChangedListener(ISelectionChangedListener listener) {
    listeners.add(listener);
  }

  @Override
  public void removeSelectionChangedListener(ISelectionChangedListener listener) {
    listeners.remove(listener);
  }
}
