package org.dawnsmith.ui.tests.additions;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.ui.internal.Navigation;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.internal.document.MapSelection;
import org.dawnsmith.ui.tests.IdeTestCase;
import org.eclipse.core.commands.Command;
import org.eclipse.core.commands.ParameterizedCommand;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.handlers.IHandlerService;
import org.junit.jupiter.api.Test;

class ImportQuestionsIT extends IdeTestCase {
  @Test
  void whatAFileLacksIsRemovedOnlyOnceItsBoxIsTicked() throws CommandException {
    RowKey bollard = sample.landmarks().bollard();
    Path file = sample.project().resolve("exports/two.glb");
    MapDocument map = Navigation.openMap(session, sample.map(), "Map");
    settle();
    Members two = Members.of(bollard, sample.landmarks().wall());
    map.select(MapSelection.of(two, map.content().orElseThrow().scene()));
    settle();
    runOn("exportSelection", file);
    keepOnlyTheMarker(file);

    runOn("importChanges", file);
    Shell dialog =
        Stream.of(Display.getCurrent().getShells())
            .filter(shell -> shell.getData() instanceof Dialog)
            .findFirst()
            .orElseThrow();
    Button box = button(dialog, "Remove 2 objects");
    Button save = button(dialog, "Save");
    assertFalse(box.getSelection() || save.isEnabled());
    box.setSelection(true);
    box.notifyListeners(SWT.Selection, new Event());
    waitUntil("the removals are listed", save::isEnabled);
    assertEquals("Save 2 Changes", save.getText());
    save.notifyListeners(SWT.Selection, new Event());
    settle();

    assertTrue(savedManifest().removalOf(bollard).isPresent());
  }

  private void runOn(String id, Path file) throws CommandException {
    IWorkbenchWindow window = page.getWorkbenchWindow();
    Command command = window.getService(ICommandService.class).getCommand("org.dawnsmith.ui." + id);
    var call = ParameterizedCommand.generateCommand(command, Map.of("file", file.toString()));
    window.getService(IHandlerService.class).executeCommand(call, null);
    settle();
  }

  private Button button(Shell dialog, String start) {
    return controls(dialog, Button.class).stream()
        .filter(button -> button.getText().startsWith(start))
        .findFirst()
        .orElseThrow();
  }

  /** As Blender exports a selection of nothing else. */
  private static void keepOnlyTheMarker(Path file) {
    String name =
        Pattern.compile("Dawnsmith part[^\"]*")
            .matcher(new String(Folders.bytes(file), StandardCharsets.ISO_8859_1))
            .results()
            .findFirst()
            .orElseThrow()
            .group();
    String gltf =
        "{\"asset\":{\"version\":\"2.0\"},\"scenes\":[{\"nodes\":[0]}],\"nodes\":[{\"name\":\"%s\"}]}";
    byte[] json = "%-160s".formatted(gltf.formatted(name)).getBytes(StandardCharsets.US_ASCII);
    var glb = ByteBuffer.allocate(20 + json.length).order(ByteOrder.LITTLE_ENDIAN);
    glb.putInt(0x46546C67).putInt(2).putInt(glb.capacity()).putInt(json.length).putInt(0x4E4F534A);
    Folders.write(file, glb.put(json).array());
  }
}
