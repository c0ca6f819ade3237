package org.dawnsmith.ui.tests.views;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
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
  void anUpdateMakesAndDropsOnlyTheRowsThatDiffer() {
    shell.setLayout(new GridLayout());
    var tree = new LazyTree(shell);
    shell.open();
    var random = new Random(1);
    var numbers = new ArrayList<>(IntStream.range(0, 430).boxed().toList());
    tree.show(new Numbered(List.copyOf(numbers)));
    tree.select(List.of(List.of(205), List.of(410)));
    TreeItem top = tree.control().getTopItem();

    for (int step = 0; step < 12; step++) {
      List<TreeItem> before = Widgets.rows(shell);
      if (step % 3 == 0) {
        numbers.remove(300 + random.nextInt(90));
      } else {
        numbers.add(step % 3 == 1 ? numbers.size() : 300 + random.nextInt(90), 1000 + step);
      }
      tree.update(new Numbered(List.copyOf(numbers)));

      List<TreeItem> after = Widgets.rows(shell);
      assertEquals(
          numbers.subList(200, numbers.size()),
          after.stream().map(TreeItem::getData).filter(Integer.class::isInstance).toList());
      // Apart from the row itself, one passes between the two open runs.
      assertTrue(after.stream().filter(row -> !before.contains(row)).count() <= 2);
      assertEquals("401 to " + numbers.size(), tree.control().getItem(2).getText());
      assertEquals(List.of(205, 410), tree.selected(Integer.class));
      assertEquals(top, tree.control().getTopItem());
    }
    Collections.reverse(numbers);
    tree.update(new Numbered(numbers.subList(0, 50)));
    tree.update(new Numbered(numbers.subList(0, 50).reversed()));
    assertEquals(
        numbers.subList(0, 50).reversed(),
        Widgets.rows(shell).stream().map(TreeItem::getData).toList());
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
