package org.dawnsmith.ui.tests.plugins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.Map;
import java.util.stream.Stream;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.ui.tests.IdeTestCase;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.junit.jupiter.api.Test;

class NeededPluginsIT extends IdeTestCase {
  @Test
  void theDialogDropsAMissingPluginAndUndoBringsTheNeedBack() {
    session.perform(
        new Operation(
            "Need",
            draft -> draft.set(draft.manifest().withNeededPlugin("com.example.a", "1.2.0"))));
    run("org.dawnsmith.ui.plugins");
    settle();
    Shell shell =
        Stream.of(Display.getCurrent().getShells())
            .filter(open -> open.getText().equals("Plugins"))
            .findFirst()
            .orElseThrow();
    Table needs = controls(shell, Table.class).getLast();
    Button drop =
        controls(shell, Button.class).stream()
            .filter(button -> button.getText().equals("&Drop Need"))
            .findFirst()
            .orElseThrow();
    assertEquals(
        "com.example.a missing", needs.getItem(0).getText(0) + " " + needs.getItem(0).getText(2));

    drop.notifyListeners(SWT.Selection, new Event());
    settle();

    assertEquals(Map.of(), session.opened().state().manifest().neededPlugins());
    assertFalse(drop.isEnabled());
    session.undo();
    settle();
    assertEquals(1, needs.getItemCount());
    shell.close();
  }
}
