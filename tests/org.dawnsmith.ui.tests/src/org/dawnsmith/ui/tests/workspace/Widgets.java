package org.dawnsmith.ui.tests.workspace;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.ui.tests.IdeTestCase;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IWorkbenchPart;

/** Finds and works controls as a user would, by their labels. */
final class Widgets {
  private Widgets() {}

  /** The control that follows a label. */
  static Control field(Control parent, String label) {
    Label found =
        IdeTestCase.controls(parent, Label.class).stream()
            .filter(each -> plain(each.getText()).equals(label + ":"))
            .findFirst()
            .orElseThrow();
    List<Control> siblings = List.of(found.getParent().getChildren());
    return siblings.get(siblings.indexOf(found) + 1);
  }

  static Control type(Control parent, String label, Object value) {
    Control field = field(parent, label);
    if (field instanceof Combo combo) {
      combo.setText(value.toString());
    } else {
      ((Text) field).setText(value.toString());
    }
    return field;
  }

  static Button button(Control parent, String text) {
    return IdeTestCase.controls(parent, Button.class).stream()
        .filter(each -> plain(each.getText()).equals(text))
        .findFirst()
        .orElseThrow();
  }

  static void press(Control parent, String text) {
    Button button = button(parent, text);
    assertTrue(button.isEnabled(), text + " is disabled");
    button.notifyListeners(SWT.Selection, new Event());
    IdeTestCase.settle();
  }

  static void doubleClick(TreeItem item) {
    item.getParent().setSelection(item);
    for (int type : new int[] {SWT.Selection, SWT.DefaultSelection}) {
      var event = new Event();
      event.item = item;
      item.getParent().notifyListeners(type, event);
    }
  }

  /** Waits for an item whose text holds some words, expanding whatever is in the way. */
  static TreeItem item(Tree tree, String words) {
    IdeTestCase.waitUntil(
        "the tree shows " + words, () -> find(tree.getItems(), words).isPresent());
    return find(tree.getItems(), words).orElseThrow();
  }

  static Shell shell(String title) {
    return Stream.of(Display.getCurrent().getShells())
        .filter(shell -> shell.getText().equals(title))
        .findFirst()
        .orElseThrow();
  }

  /** The control of an open view or editor. */
  static Control part(IWorkbenchPart part) {
    return (Control)
        part.getSite()
            .getService(org.eclipse.e4.ui.model.application.ui.basic.MPart.class)
            .getWidget();
  }

  private static Optional<TreeItem> find(TreeItem[] items, String words) {
    for (TreeItem item : items) {
      if (item.getText().contains(words)) {
        return Optional.of(item);
      }
      if (item.getItemCount() > 0 && !item.getExpanded()) {
        var event = new Event();
        event.item = item;
        item.getParent().notifyListeners(SWT.Expand, event);
        item.setExpanded(true);
      }
      Optional<TreeItem> inside = find(item.getItems(), words);
      if (inside.isPresent()) {
        return inside;
      }
    }
    return Optional.empty();
  }

  private static String plain(String text) {
    return text.replace("&", "");
  }
}
