package org.dawnsmith.lua.ui.internal.editor;

import org.dawnsmith.lua.internal.syntax.Tokens;
import org.eclipse.compare.CompareConfiguration;
import org.eclipse.compare.IViewerCreator;
import org.eclipse.compare.contentmergeviewer.TextMergeViewer;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.TextViewer;
import org.eclipse.jface.text.presentation.IPresentationReconciler;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.jface.text.source.SourceViewer;
import org.eclipse.jface.text.source.SourceViewerConfiguration;
import org.eclipse.jface.viewers.Viewer;
import org.eclipse.swt.widgets.Composite;

/** Gives scripts their colours in the compare editor. */
@NonNullByDefault({})
public final class LuaComparison implements IViewerCreator {
  @Override
  public Viewer createViewer(Composite parent, CompareConfiguration sides) {
    return new TextMergeViewer(parent, sides) {
      @Override
      public String getTitle() {
        return "Lua Compare";
      }

      @Override
      protected void configureTextViewer(TextViewer side) {
        ((SourceViewer) side).unconfigure();
        ((SourceViewer) side).configure(new Coloured());
      }
    };
  }

  private static final class Coloured extends SourceViewerConfiguration {
    private Tokens tokens = Tokens.of("");

    @Override
    public IPresentationReconciler getPresentationReconciler(ISourceViewer viewer) {
      return Colouring.of(viewer, () -> tokensOf(viewer.getDocument().get()));
    }

    private Tokens tokensOf(String text) {
      if (!tokens.text().equals(text)) {
        tokens = Tokens.of(text);
      }
      return tokens;
    }
  }
}
