package org.dawnsmith.lua.ui.internal.editor;

import java.util.List;
import org.dawnsmith.lua.internal.assist.Symbol;
import org.dawnsmith.lua.ui.internal.LuaUi;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.AbstractTreeViewer;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.dialogs.ElementListSelectionDialog;
import org.eclipse.ui.views.contentoutline.ContentOutlinePage;

/** The functions and top-level variables of a script, in a view or in a list to jump from. */
@NonNullByDefault({})
final class OutlinePage extends ContentOutlinePage {
  private final LuaEditor editor;
  private List<Symbol> symbols = List.of();

  OutlinePage(LuaEditor editor) {
    this.editor = editor;
  }

  @Override
  public void createControl(Composite parent) {
    super.createControl(parent);
    getTreeViewer().setContentProvider(new Content());
    getTreeViewer().setLabelProvider(labels());
    getTreeViewer().setAutoExpandLevel(AbstractTreeViewer.ALL_LEVELS);
    getTreeViewer().setInput(symbols);
    getTreeViewer()
        .getTree()
        .addListener(
            SWT.Selection,
            event -> {
              if (event.item != null && event.item.getData() instanceof Symbol symbol) {
                reveal(symbol);
              }
            });
  }

  void show(List<Symbol> next) {
    if (!next.equals(symbols) && getControl() != null && !getControl().isDisposed()) {
      getTreeViewer().setInput(next);
    }
    symbols = next;
  }

  void choose() {
    var dialog = new ElementListSelectionDialog(editor.getSite().getShell(), labels());
    dialog.setTitle("Go to Symbol");
    dialog.setMessage("Type the start of a name, or * and any part of it:");
    dialog.setHelpAvailable(false);
    dialog.setElements(symbols.stream().flatMap(Symbol::withDescendants).toArray());
    if (dialog.open() == Window.OK && dialog.getFirstResult() instanceof Symbol symbol) {
      reveal(symbol);
    }
  }

  private void reveal(Symbol symbol) {
    editor.selectAndReveal(symbol.span().start(), symbol.span().length());
  }

  private static LabelProvider labels() {
    return LabelProvider.createTextImageProvider(
        row -> ((Symbol) row).label(),
        row -> LuaUi.image(((Symbol) row).function() ? "function" : "variable"));
  }

  private static final class Content implements ITreeContentProvider {
    @Override
    public Object[] getElements(Object input) {
      return ((List<?>) input).toArray();
    }

    @Override
    public Object[] getChildren(Object symbol) {
      return ((Symbol) symbol).children().toArray();
    }

    @Override
    public Object getParent(Object symbol) {
      return null;
    }

    @Override
    public boolean hasChildren(Object symbol) {
      return !((Symbol) symbol).children().isEmpty();
    }
  }
}
