package org.dawnsmith.ui.map.internal.editor;

import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;

/** What an editor shows in place of its map: that it is loading, or why there is nothing to see. */
final class MapPlaceholder {
  private final Composite page;
  private final Label text;
  private final Button retry;

  MapPlaceholder(Composite parent, Runnable onRetry) {
    page = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().margins(48, 24).spacing(0, 12).applyTo(page);
    text = new Label(page, SWT.WRAP | SWT.CENTER);
    GridDataFactory.fillDefaults().align(SWT.FILL, SWT.END).grab(true, true).applyTo(text);
    retry = new Button(page, SWT.PUSH);
    retry.setText("Try Again");
    retry.addListener(SWT.Selection, event -> onRetry.run());
    GridDataFactory.fillDefaults().align(SWT.CENTER, SWT.BEGINNING).grab(true, true).applyTo(retry);
  }

  Control show(String message, boolean canRetry) {
    text.setText(LegacyActionTools.escapeMnemonics(message));
    retry.setVisible(canRetry);
    page.layout();
    return page;
  }
}
