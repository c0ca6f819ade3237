package org.dawnsmith.ui.tests.scripts;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.dawnsmith.lua.ui.internal.editor.LuaEditor;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.UserFocus;
import org.dawnsmith.ui.tests.IdeTestCase;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextHover;
import org.eclipse.jface.text.ITextHoverExtension2;
import org.eclipse.jface.text.hyperlink.IHyperlinkDetector;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.SimpleMarkerAnnotation;

/** Uses a Lua editor through its widgets. */
record Typist(LuaEditor editor) {
  static final String CONTROLLER = "scripts/lamp_oil/lamp_oil.lua";

  static Typist open(ProjectSession session) {
    var editor =
        (LuaEditor)
            assertDoesNotThrow(
                () ->
                    IDE.openEditor(
                        UserFocus.page().orElseThrow(), session.resource().getFile(CONTROLLER)));
    return new Typist(editor);
  }

  StyledText widget() {
    return editor.viewer().getTextWidget();
  }

  String text() {
    return widget().getText();
  }

  Typist after(String text) {
    assertTrue(text().contains(text), text);
    editor.selectAndReveal(text().indexOf(text) + text.length(), 0);
    return this;
  }

  Typist type(String keys) {
    for (char key : keys.replace('\n', SWT.CR).toCharArray()) {
      var event = new Event();
      event.character = key;
      widget().notifyListeners(SWT.KeyDown, event);
    }
    return this;
  }

  /** Opens the proposals or the quick fixes, and takes the one that starts with a text. */
  void choose(int operation, String start) {
    editor.viewer().doOperation(operation);
    IdeTestCase.waitUntil(
        "it offers " + start, () -> offers().anyMatch(item -> item.getText().startsWith(start)));

    TableItem item =
        offers().filter(offer -> offer.getText().startsWith(start)).findFirst().orElseThrow();
    item.getParent().setSelection(item);
    item.getParent().notifyListeners(SWT.DefaultSelection, new Event());
  }

  /** Ctrl+click on the end of a text. */
  void follow(String text) {
    var place = new org.eclipse.jface.text.Region(text().indexOf(text) + text.length() - 1, 0);
    IHyperlinkDetector detector = editor.getAdapter(IHyperlinkDetector.class);
    IdeTestCase.waitUntil(
        text + " is a link",
        () -> detector.detectHyperlinks(editor.viewer(), place, false) != null);
    detector.detectHyperlinks(editor.viewer(), place, false)[0].open();
    IdeTestCase.settle();
  }

  String hover(String text) {
    int offset = text().indexOf(text) + text.length() - 1;
    ITextHover hover = editor.getAdapter(ITextHover.class);
    IRegion region = hover.getHoverRegion(editor.viewer(), offset);
    return CompletableFuture.supplyAsync(
            () -> (String) ((ITextHoverExtension2) hover).getHoverInfo2(editor.viewer(), region))
        .join();
  }

  /** The texts that are marked as you type. */
  List<String> squiggles() {
    IAnnotationModel model = editor.viewer().getAnnotationModel();
    var marked = new ArrayList<String>();
    model
        .getAnnotationIterator()
        .forEachRemaining(
            (Annotation mark) -> {
              if (mark.getType().matches(".*\\.(error|warning)")
                  && !(mark instanceof SimpleMarkerAnnotation)) {
                marked.add(
                    text()
                        .substring(model.getPosition(mark).offset)
                        .substring(0, model.getPosition(mark).length));
              }
            });
    return marked;
  }

  private static Stream<TableItem> offers() {
    Shell window = UserFocus.page().orElseThrow().getWorkbenchWindow().getShell();
    return Stream.of(window.getShells())
        .filter(Shell::isVisible)
        .flatMap(shell -> IdeTestCase.controls(shell, Table.class).stream())
        .flatMap(table -> Stream.of(table.getItems()));
  }
}
