package org.dawnsmith.lua.ui.internal.editor;

import java.util.List;
import java.util.function.Supplier;
import org.dawnsmith.lua.internal.assist.Highlight;
import org.dawnsmith.lua.internal.syntax.Span;
import org.dawnsmith.lua.internal.syntax.Tokens;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.ITypedRegion;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.TextPresentation;
import org.eclipse.jface.text.presentation.IPresentationDamager;
import org.eclipse.jface.text.presentation.IPresentationReconciler;
import org.eclipse.jface.text.presentation.IPresentationRepairer;
import org.eclipse.jface.text.presentation.PresentationReconciler;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.graphics.Color;

/**
 * Colours the text from its tokens, and after a change repaints only what has changed its colour.
 */
@NonNullByDefault({})
final class Colouring implements IPresentationDamager, IPresentationRepairer {
  private static final float DARK = 0.5f;

  private final ITextViewer viewer;
  private final Supplier<Tokens> tokens;
  private List<Highlight> highlights = List.of();
  private Tokens source;

  private Colouring(ITextViewer viewer, Supplier<Tokens> tokens) {
    this.viewer = viewer;
    this.tokens = tokens;
  }

  /**
   * @param tokens of the viewer's text; the same ones for as long as that stays the same
   */
  static IPresentationReconciler of(ITextViewer viewer, Supplier<Tokens> tokens) {
    var colouring = new Colouring(viewer, tokens);
    var reconciler = new PresentationReconciler();
    reconciler.setDamager(colouring, IDocument.DEFAULT_CONTENT_TYPE);
    reconciler.setRepairer(colouring, IDocument.DEFAULT_CONTENT_TYPE);
    return reconciler;
  }

  @Override
  public void setDocument(IDocument document) {}

  @Override
  public IRegion getDamageRegion(
      ITypedRegion partition, DocumentEvent event, boolean partitioningChanged) {
    List<Highlight> before = highlights;
    int inserted = event.getText() == null ? 0 : event.getText().length();
    Span damage =
        Highlight.damage(
            before,
            current(),
            new Span(event.getOffset(), event.getOffset() + inserted),
            inserted - event.getLength());
    return new Region(
        damage.start(), Math.min(damage.end(), event.getDocument().getLength()) - damage.start());
  }

  @Override
  public void createPresentation(TextPresentation presentation, ITypedRegion damage) {
    boolean dark = viewer.getTextWidget().getBackground().getRGB().getHSB()[2] < DARK;
    int end = damage.getOffset() + damage.getLength();
    presentation.setDefaultStyleRange(
        new StyleRange(damage.getOffset(), damage.getLength(), null, null));
    for (Highlight highlight : current()) {
      int from = Math.max(highlight.start(), damage.getOffset());
      int to = Math.min(highlight.end(), end);
      if (from < to) {
        presentation.addStyleRange(
            new StyleRange(from, to - from, colour(highlight.style(), dark), null));
      }
    }
  }

  private List<Highlight> current() {
    Tokens now = tokens.get();
    if (source != now) {
      source = now;
      highlights = Highlight.of(source);
    }
    return highlights;
  }

  private static Color colour(Highlight.Style style, boolean dark) {
    int rgb =
        switch (style) {
          case KEYWORD -> dark ? 0xD98FD6 : 0x8A1C8C;
          case STRING -> dark ? 0x9CCB7E : 0x1F7A2E;
          case NUMBER -> dark ? 0xF0A868 : 0xA84D00;
          case COMMENT -> dark ? 0x929BA8 : 0x667080;
          case CALL -> dark ? 0x78B9F0 : 0x1559B0;
          case CONSTANT -> dark ? 0x62CBC4 : 0x00747A;
        };
    return new Color(rgb >> 16, rgb >> 8 & 0xFF, rgb & 0xFF);
  }
}
