package org.dawnsmith.ui.tests.scripts;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.lua.ui.internal.LuaUi;
import org.dawnsmith.lua.ui.internal.ScriptFile;
import org.dawnsmith.lua.ui.internal.editor.LuaEditor;
import org.dawnsmith.lua.ui.internal.testing.CoverageMarks;
import org.dawnsmith.lua.ui.internal.testing.TestRuns;
import org.dawnsmith.ui.tests.IdeTestCase;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class MissionTestsIT extends IdeTestCase {
  private static final String RUN = LuaUi.BUNDLE + ".runTests";

  @AfterEach
  void hideView() {
    page.hideView(page.findView(TestRuns.VIEW));
  }

  @Test
  void testsRunFromTheEditorIntoTheViewAndTheMargin() throws CoreException {
    Typist test = open("tests/lamp_oil_test.lua");
    test.widget()
        .setText(
            "test('fine', function() start() end)\ntest('broken', function()\n  expect.equal(start():phase(), 9)\nend)\n");
    page.saveEditor(test.editor(), false);

    run(RUN);
    waitUntil("the results are listed", () -> !rows("broken  (").isEmpty());
    TreeItem broken = rows("broken  (").getFirst();
    assertEquals("tests/lamp_oil_test.lua:3: expected 9, but got 1", broken.getItem(0).getText());
    assertEquals("Trace", broken.getItem(1).getText());
    assertEquals(1, rows("fine  (").size());
    String status = controls(broken.getParent().getParent(), Label.class).getFirst().getText();
    assertTrue(status.startsWith("Harbour Tour: 1 passed, 1 failed"), status);

    Typist fight = open("scripts/lamp_oil/fight.lua");
    waitUntil("the margin has marks", () -> !marked(fight, CoverageMarks.MISSED).isEmpty());
    assertTrue(marked(fight, CoverageMarks.MISSED).contains("  squad:place{ counts = counts }"));
    assertTrue(marked(fight, CoverageMarks.REACHED).contains("local fight = {}"));

    Typist story = open("scripts/lamp_oil/story.lua");
    assertFalse(marked(story, CoverageMarks.REACHED).isEmpty());
    Folders.write(
        session.folder().resolve("scripts/lamp_oil/story.lua"), "-- Pulled\n" + story.text());
    session.resource().refreshLocal(IResource.DEPTH_INFINITE, null);
    settle();
    assertTrue(story.text().startsWith("-- Pulled"));
    assertEquals(List.of(), marked(story, CoverageMarks.REACHED));
    assertEquals(List.of(), marked(story, CoverageMarks.MISSED));
    assertFalse(marked(fight, CoverageMarks.REACHED).isEmpty());

    var event = new Event();
    event.item = broken;
    broken.getParent().setSelection(broken);
    broken.getParent().notifyListeners(SWT.DefaultSelection, event);
    assertEquals(test.editor(), page.getActiveEditor());
    assertEquals(test.text().indexOf("  expect.equal"), test.widget().getCaretOffset());

    controls(broken.getParent().getParent(), Button.class)
        .getLast()
        .notifyListeners(SWT.Selection, new Event());
    waitUntil("the marks are gone", () -> marked(fight, CoverageMarks.REACHED).isEmpty());
    assertEquals(List.of(), rows("fine  ("));
  }

  private Typist open(String path) {
    return new Typist((LuaEditor) ScriptFile.open(session.folder().resolve(path)).orElseThrow());
  }

  private List<TreeItem> rows(String start) {
    Shell window = page.getWorkbenchWindow().getShell();
    return controls(window, Tree.class).stream()
        .flatMap(tree -> Stream.of(tree.getItems()))
        .filter(item -> item.getText().startsWith(start))
        .toList();
  }

  private static List<String> marked(Typist typist, String type) {
    IAnnotationModel model = typist.editor().viewer().getAnnotationModel();
    var lines = new ArrayList<String>();
    model
        .getAnnotationIterator()
        .forEachRemaining(
            mark -> {
              if (mark.getType().equals(type)) {
                lines.add(
                    typist
                        .widget()
                        .getLine(typist.widget().getLineAtOffset(model.getPosition(mark).offset)));
              }
            });
    return lines;
  }
}
