package org.dawnsmith.ui.internal.widgets;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Composite;

/** A column of controls that is as wide as its parent, and scrolls when it is too tall. */
public final class ScrolledPage {
  private final Composite content;

  /**
   * Runs whenever anything inside asks for a layout, which ScrolledComposite's own does not measure
   * anew.
   */
  @NonNullByDefault({})
  private final class Fit extends org.eclipse.swt.widgets.Layout {
    @Override
    protected org.eclipse.swt.graphics.Point computeSize(
        Composite frame, int width, int height, boolean flush) {
      return content.computeSize(width, height, flush);
    }

    @Override
    protected void layout(Composite frame, boolean flush) {
      var scroller = (ScrolledComposite) content.getParent();
      scroller.setBounds(frame.getClientArea());
      scroller.setMinHeight(content.computeSize(scroller.getClientArea().width, SWT.DEFAULT).y);
    }
  }

  /** Fills a parent that has no other child. */
  public ScrolledPage(Composite parent) {
    var scroller = new ScrolledComposite(parent, SWT.V_SCROLL);
    content = new Composite(scroller, SWT.NONE);
    GridLayoutFactory.fillDefaults().margins(8, 6).spacing(4, 12).applyTo(content);
    scroller.setContent(content);
    scroller.setExpandHorizontal(true);
    scroller.setExpandVertical(true);
    scroller.setShowFocusedControl(true);
    parent.setLayout(new Fit());
  }

  /** The parent of the controls, with a grid of one column. */
  public Composite content() {
    return content;
  }
}
