package org.dawnsmith.ui.tests.plugins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.core.internal.UserFolders;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Jars;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.ui.internal.Navigation;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.internal.document.MapSelection;
import org.dawnsmith.ui.internal.plugins.PluginsDialog;
import org.dawnsmith.ui.map.internal.editor.MapEditor;
import org.dawnsmith.ui.map.internal.editor.Viewport;
import org.dawnsmith.ui.tests.IdeTestCase;
import org.dawnsmith.ui.tests.map.ScriptedOverlay;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.PartInitException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PluginsIT extends IdeTestCase {
  @AfterEach
  void behaveAgain() {
    ScriptedSection.script = ScriptedSection.NOTHING;
    ScriptedOverlay.script = ScriptedOverlay.NOTHING;
    SafeFiles.LOCAL.discard(UserFolders.data().resolve("dropins"));
  }

  @Test
  void theDialogInstallsListsAndRemovesAndOffersARestartOnlyWhenOneIsNeeded(@TempDir Path temp) {
    Path dropins = UserFolders.data().resolve("dropins");
    Folders.write(dropins.resolve("torn.jar"), "not a jar");
    PluginsDialog.showNewFailures(focus);
    settle();
    Shell shell = shell("Plugins").orElseThrow();
    assertEquals(List.of("torn.jar|torn||Not loaded"), rows(shell));
    assertTrue(details(shell).contains("as a jar"), details(shell));
    assertFalse(button(shell, "&Restart").getVisible());

    var dialog = (PluginsDialog) shell.getData();
    dialog.install(
        Jars.plugin(
            temp.resolve("a.jar"),
            "com.example.tidy;singleton:=true",
            "Bundle-Name: Tidy\nBundle-Version: 1.2.0\n",
            "<plugin><extension point='org.dawnsmith.compiler.rules'><rule id='com.example.Tidy'/></extension></plugin>"));
    settle();
    assertEquals("Tidy|com.example.tidy|1.2.0|Loads after a restart", rows(shell).getFirst());
    assertTrue(details(shell).contains("rule com.example.Tidy"), details(shell));
    assertTrue(button(shell, "&Restart").getVisible());

    Display.getCurrent()
        .asyncExec(
            () ->
                button(shell("Remove Plugin").orElseThrow(), "&Remove")
                    .notifyListeners(SWT.Selection, new Event()));
    button(shell, "Re&move").notifyListeners(SWT.Selection, new Event());
    settle();
    assertEquals(List.of(dropins.resolve("torn.jar")), SafeFiles.list(dropins));
    assertFalse(button(shell, "&Restart").getVisible());

    dialog.close();
    PluginsDialog.showNewFailures(focus);
    settle();
    assertEquals(Optional.empty(), shell("Plugins"));
    run("org.dawnsmith.ui.plugins");
    assertEquals(1, rows(shell("Plugins").orElseThrow()).size());
  }

  @Test
  void aSectionAndAnOverlayThatFailAreNamedAndTheMapCanStillBeEdited() throws PartInitException {
    RowKey crate = sample.landmarks().crate();
    MapDocument document = Navigation.openMap(session, sample.map(), "Map");
    Viewport view = ((MapEditor) page.getActiveEditor()).viewport().orElseThrow();
    settle();
    ScriptedSection.script = input -> "Plugin sees " + input.objects();
    document.select(MapSelection.of(document.content().orElseThrow().scene().find(crate)));
    settle();
    assertTrue(isShown("Plugin sees [" + crate + "]"));

    ScriptedSection.script =
        input -> {
          throw new NoSuchMethodError("section");
        };
    ScriptedOverlay.script =
        canvas -> {
          throw new NoClassDefFoundError("overlay");
        };
    session.perform(ObjectEdits.set(crate, Values.NONE.withScale(2f)));
    settle();
    waitUntil("the view is drawn", view::isSettled);

    assertTrue(
        isShown(
            "section org.dawnsmith.ui.tests.scripted of org.dawnsmith.ui.tests failed with java.lang.NoSuchMethodError"));
    assertLogged("overlay org.dawnsmith.ui.tests.scripted of org.dawnsmith.ui.tests");
    Scene scene = document.content().orElseThrow().scene();
    assertEquals(2, scene.pose(scene.find(crate)[0]).scale());
    assertTrue(isShown("Values"));
  }

  private boolean isShown(String text) {
    return controls(page.getWorkbenchWindow().getShell(), Label.class).stream()
        .anyMatch(label -> label.isVisible() && label.getText().contains(text));
  }

  private static Optional<Shell> shell(String title) {
    return Stream.of(Display.getCurrent().getShells())
        .filter(shell -> shell.getText().equals(title))
        .findFirst();
  }

  private static Button button(Shell shell, String text) {
    return controls(shell, Button.class).stream()
        .filter(button -> button.getText().equals(text))
        .findFirst()
        .orElseThrow();
  }

  private static String details(Shell shell) {
    return controls(shell, Text.class).stream().map(Text::getText).collect(Collectors.joining());
  }

  private static List<String> rows(Shell shell) {
    return Stream.of(controls(shell, Table.class).getFirst().getItems())
        .map(item -> IntStream.range(0, 4).mapToObj(item::getText).collect(Collectors.joining("|")))
        .toList();
  }
}
