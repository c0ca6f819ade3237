package org.dawnsmith.ui.tests.views;

import static org.dawnsmith.ui.tests.IdeTestCase.controls;
import static org.dawnsmith.ui.tests.IdeTestCase.settle;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.Constructor;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.IViewPart;

/** Finds widgets by what a user sees of them, and works them as a user would. */
public final class Widgets {
  private Widgets() {}

  /** Activates a view, and returns its content. */
  static Composite view(String id) {
    IViewPart part =
        assertDoesNotThrow(
            () -> org.dawnsmith.ui.internal.UserFocus.page().orElseThrow().showView(id));
    settle();
    return (Composite) part.getSite().getService(MPart.class).getWidget();
  }

  static Shell dialog() {
    return Stream.of(Display.getCurrent().getShells())
        .filter(shell -> shell.getData() instanceof Dialog)
        .findFirst()
        .orElseThrow();
  }

  static Text field(Control parent, String name) {
    return controls(parent, Text.class).stream()
        .filter(text -> name.equals(text.getToolTipText()))
        .findFirst()
        .orElseThrow();
  }

  static void enter(Text field, String text) {
    field.setText(text);
    send(field, SWT.DefaultSelection);
  }

  /** Types a name into the open dialog, and confirms. */
  static void answer(String text) {
    controls(dialog(), Text.class).getFirst().setText(text);
    press(dialog(), "OK");
  }

  static void choose(Control parent, String name, String start) {
    Combo combo =
        controls(parent, Combo.class).stream()
            .filter(each -> name.equals(each.getToolTipText()))
            .findFirst()
            .orElseThrow();
    combo.select(
        IntStream.range(0, combo.getItemCount())
            .filter(i -> combo.getItem(i).startsWith(start))
            .findFirst()
            .orElseThrow());
    send(combo, SWT.Selection);
  }

  static void press(Control parent, String label) {
    Button button =
        controls(parent, Button.class).stream()
            .filter(each -> each.getText().replace("&", "").equals(label))
            .findFirst()
            .orElseThrow();
    assertTrue(button.isEnabled(), label);
    send(button, SWT.Selection);
  }

  static void tool(Control parent, String start) {
    ToolItem item =
        controls(parent, ToolBar.class).stream()
            .flatMap(bar -> Stream.of(bar.getItems()))
            .filter(each -> each.getToolTipText().startsWith(start))
            .findFirst()
            .orElseThrow();
    assertTrue(item.isEnabled(), start);
    item.setSelection(!item.getSelection());
    send(item, SWT.Selection);
  }

  /** Brings a tab to the front, and returns its page. */
  static Control tab(Control parent, String title) {
    CTabFolder tabs = controls(parent, CTabFolder.class).getFirst();
    tabs.setSelection(
        Stream.of(tabs.getItems())
            .filter(item -> item.getText().equals(title))
            .findFirst()
            .orElseThrow());
    settle();
    return tabs.getSelection().getControl();
  }

  /** An event for a drop target. SWT gives no other way to make one. */
  public static Event dropEvent() {
    return assertDoesNotThrow(
        () -> {
          Constructor<?> maker =
              Class.forName("org.eclipse.swt.dnd.DNDEvent").getDeclaredConstructor();
          maker.setAccessible(true);
          return (Event) maker.newInstance();
        });
  }

  /** The content of the active editor. */
  static Composite editor() {
    return (Composite)
        org.dawnsmith.ui.internal.UserFocus.page()
            .orElseThrow()
            .getActiveEditor()
            .getSite()
            .getService(MPart.class)
            .getWidget();
  }

  /** The text of every label that shows. */
  static String labels(Control parent) {
    return controls(parent, Label.class).stream()
        .filter(Label::isVisible)
        .map(Label::getText)
        .collect(Collectors.joining("\n"));
  }

  static Tree tree(Control parent) {
    return controls(parent, Tree.class).getFirst();
  }

  /** The rows that are not inside a closed one. */
  static List<TreeItem> rows(Control parent) {
    return open(tree(parent).getItems()).toList();
  }

  static TreeItem row(Control parent, String part) {
    return rows(parent).stream()
        .filter(item -> item.getText().contains(part))
        .findFirst()
        .orElseThrow(
            () ->
                new AssertionError(
                    "No " + part + " in " + rows(parent).stream().map(TreeItem::getText).toList()));
  }

  static void click(TreeItem row) {
    row.getParent().setSelection(row);
    var event = new Event();
    event.item = row;
    row.getParent().notifyListeners(SWT.Selection, event);
    settle();
  }

  static void type(Control control, String characters) {
    for (char character : characters.toCharArray()) {
      var event = new Event();
      event.character = character;
      event.keyCode = character;
      control.notifyListeners(SWT.KeyDown, event);
    }
    settle();
  }

  static void send(Widget widget, int type) {
    widget.notifyListeners(type, new Event());
    settle();
  }

  private static Stream<TreeItem> open(TreeItem[] items) {
    // Asking for its text fills a virtual row.
    return Stream.of(items)
        .filter(item -> !item.getText().isEmpty())
        .flatMap(
            item ->
                Stream.concat(
                    Stream.of(item), item.getExpanded() ? open(item.getItems()) : Stream.empty()));
  }
}
