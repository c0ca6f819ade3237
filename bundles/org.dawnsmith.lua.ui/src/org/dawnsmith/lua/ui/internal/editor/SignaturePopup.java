package org.dawnsmith.lua.ui.internal.editor;

import java.util.Optional;
import org.dawnsmith.lua.internal.assist.Signature;
import org.dawnsmith.lua.ui.internal.LuaUi;
import org.dawnsmith.lua.ui.internal.ScriptFile;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.widgets.LatestRequest;
import org.eclipse.jface.resource.JFaceColors;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Shell;

/**
 * Shows the signature of the call that is being typed above the caret, until the caret leaves it.
 */
final class SignaturePopup {
  private static final String TRIGGERS = "({,";
  private static final int MAX_WIDTH = 640;

  private final LuaEditor editor;
  private final StyledText text;
  private final LatestRequest request;
  private Optional<Shell> shell = Optional.empty();

  SignaturePopup(LuaEditor editor) {
    this.editor = editor;
    text = editor.viewer().getTextWidget();
    request = new LatestRequest(text);
    text.addListener(
        SWT.KeyDown,
        event -> {
          if (event.character == SWT.ESC) {
            hide();
          } else if (TRIGGERS.indexOf(event.character) >= 0) {
            showSoon();
          }
        });
    text.addCaretListener(event -> shell.ifPresent(open -> showSoon()));
    for (int type : new int[] {SWT.FocusOut, SWT.MouseVerticalWheel, SWT.Dispose}) {
      text.addListener(type, event -> hide());
    }
  }

  /** After the present event, when the caret has settled. */
  void showSoon() {
    BackgroundTask.onUi(
        () -> {
          if (!text.isDisposed()) {
            ScriptFile file = editor.script().file();
            String source = editor.script().tokens().text();
            int caret = editor.caret();
            request.start(
                LuaUi.quietly(
                        "Find signature", monitor -> Signature.at(file.analyse(source), caret))
                    .onDone(found -> found.ifPresentOrElse(this::show, this::hide)));
          }
        });
  }

  private void show(Signature signature) {
    Shell popup = shell.orElseGet(this::create);
    shell = Optional.of(popup);
    var label = (StyledText) popup.getChildren()[0];
    label.setText((signature.text() + "\n" + signature.note()).strip());
    label.setStyleRange(
        new StyleRange(
            signature.active().start(), signature.active().length(), null, null, SWT.BOLD));
    Point size =
        popup.computeSize(
            Math.min(popup.computeSize(SWT.DEFAULT, SWT.DEFAULT).x, MAX_WIDTH), SWT.DEFAULT);
    Point caret = text.toDisplay(text.getLocationAtOffset(text.getCaretOffset()));
    Rectangle screen = text.getMonitor().getClientArea();
    popup.setBounds(
        Math.min(caret.x, screen.x + screen.width - size.x), caret.y - size.y - 2, size.x, size.y);
    popup.setVisible(true);
  }

  private Shell create() {
    var popup = new Shell(text.getShell(), SWT.ON_TOP | SWT.TOOL | SWT.NO_FOCUS);
    popup.setLayout(new FillLayout());
    var label = new StyledText(popup, SWT.READ_ONLY | SWT.WRAP);
    label.setMargins(6, 4, 6, 4);
    label.setCaret(null);
    label.setBackground(JFaceColors.getInformationViewerBackgroundColor(text.getDisplay()));
    label.setForeground(JFaceColors.getInformationViewerForegroundColor(text.getDisplay()));
    return popup;
  }

  private void hide() {
    request.abandon();
    shell.ifPresent(Shell::dispose);
    shell = Optional.empty();
  }
}
