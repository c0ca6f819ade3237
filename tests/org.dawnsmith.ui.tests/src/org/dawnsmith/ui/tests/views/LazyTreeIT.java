package org.dawnsmith.ui.tests.views;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.List;
import java.util.stream.IntStream;
import org.dawnsmith.core.internal.IntList;
import org.dawnsmith.ui.internal.widgets.LazyTree;
import org.dawnsmith.ui.internal.widgets.Look;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.TreeItem;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class LazyTreeIT {
  private record Numbered(List<Integer> numbers) implements LazyTree.Content {
    Numbered(int count) {
      this(new IntList<>(IntStream.range(0, count).toArray(), Integer::valueOf));
    }

    @Override
    public List<?> children(Object parent) {
      return parent == this ? numbers : List.of();
    }

    @Override
    public Look look(Object element) {
      return Look.of("asset", "Row " + element);
    }
  }

  private final Shell shell = new Shell(Display.getCurrent());

  @AfterEach
  void closeShell() {
    shell.dispose();
  }

  @Test
  void oneOfHalfAMillionRowsIsRevealedAmongFewAndSurvivesAnUpdate() {
    shell.setLayout(new GridLayout());
    var tree = new LazyTree(shell);
    shell.open();
    tree.show(new Numbered(500_000));

    tree.select(List.of(List.of(123_456)));

    assertEquals("123,401 to 123,600", tree.control().getSelection()[0].getParentItem().getText());
    assertEquals(13 + 200 + 200, Widgets.rows(shell).size());
    TreeItem revealed = tree.control().getSelection()[0];
    tree.update(new Numbered(500_000));
    assertFalse(revealed.isDisposed(), "the same rows keep their widgets");
    tree.update(new Numbered(500_001));
    assertEquals(List.of(123_456), tree.selected(Integer.class));
    tree.update(new Numbered(3));
    assertEquals(
        List.of("Row 0", "Row 1", "Row 2"),
        Widgets.rows(shell).stream().map(TreeItem::getText).toList());
    assertEquals(List.of(), tree.selected(Integer.class));
  }
}
