package org.dawnsmith.ui.tests.plugins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.ui.Ide;
import org.dawnsmith.ui.InspectorInput;
import org.dawnsmith.ui.OpenMap;
import org.dawnsmith.ui.tests.IdeTestCase;
import org.dawnsmith.ui.tests.map.ScriptedOverlay;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.IHandlerService;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a plugin's views, commands, overlays and sections can do through the IDE's API. */
class PluginApiIT extends IdeTestCase {
  private final Ide ide = PlatformUI.getWorkbench().getService(Ide.class);
  private OpenMap map;
  private RowKey bollard;
  private float installedHeight;

  @BeforeEach
  void selectABollard() {
    bollard = sample.landmarks().bollard();
    installedHeight = session.opened().state().object(bollard).current().position().z();
    ide.activeProject().orElseThrow().goTo(Members.of(bollard));
    waitUntil(
        "the bollard is selected",
        () ->
            ide.activeMap()
                .filter(open -> open.selected().equals(Members.of(bollard)))
                .isPresent());
    map = ide.activeMap().orElseThrow();
    settle();
  }

  @AfterEach
  void removeThePlugin() {
    ScriptedSection.script = ScriptedSection.NOTHING;
    ScriptedOverlay.script = ScriptedOverlay.NOTHING;
    page.hideView(page.findView(SelectionView.ID));
  }

  @Test
  void aViewFollowsTheSelectionAndTheProjectAndHasUndo() throws PartInitException {
    Manifest before = savedManifest();
    Control view =
        (Control) page.showView(SelectionView.ID).getSite().getService(MPart.class).getWidget();
    Label shown = controls(view, Label.class).getLast();
    settle();
    assertEquals("z " + installedHeight, shown.getText());

    run(RaiseCommand.ID);
    assertEquals("z " + (installedHeight + 2), shown.getText());
    assertEquals(Optional.of("Raise"), map.project().undoLabel());

    assertEquals(SelectionView.ID, page.getActivePartReference().getId());
    run("org.eclipse.ui.edit.undo");
    assertEquals("z " + installedHeight, shown.getText());
    assertEquals(before.edits(), savedManifest().edits());

    map.select(Members.of());
    assertEquals("nothing", shown.getText());
  }

  @Test
  void aCommandRightAfterAnAdditionActsOnTheNewObject() throws Exception {
    map.add(made -> Additions.duplicate(List.of(bollard), made));
    assertTrue(map.project().isBusy());
    page.getWorkbenchWindow()
        .getService(IHandlerService.class)
        .executeCommand(RaiseCommand.ID, null);
    settle();

    RowKey copy = map.selected().objects().getFirst();
    assertTrue(copy.isAddition());
    assertEquals(
        installedHeight + 2, savedManifest().edits().get(copy.toString()).values().position().z());
    assertEquals(
        installedHeight, session.opened().state().object(bollard).current().position().z());
  }

  @Test
  void aSectionAndAnOverlayReachTheSameMap() {
    var drawn = new AtomicReference<OpenMap>();
    var inspected = new AtomicReference<InspectorInput>();
    ScriptedOverlay.script = canvas -> drawn.set(canvas.openMap());
    ScriptedSection.script =
        input -> {
          inspected.set(input);
          return input.title();
        };
    run(RaiseCommand.ID);
    waitUntil("both have run", () -> drawn.get() != null && inspected.get() != null);
    assertEquals(List.of(map, map), List.of(drawn.get(), inspected.get().openMap()));

    InspectorInput input = inspected.get();
    input.openMap().project().perform(ObjectEdits.name(input.objects().getFirst(), "Cargo"));
    settle();
    assertEquals(Optional.of("Cargo"), savedManifest().nameOf(bollard));
    assertEquals(Optional.of("Cargo"), inspected.get().state().manifest().nameOf(bollard));
  }

  @Test
  void anyThreadMayPerformAndTheRefusalArrivesOnTheUiThread() throws InterruptedException {
    Manifest before = savedManifest();
    var heard = new AtomicReference<String>();
    var refused =
        new Operation(
            "Try",
            draft -> {
              assertNull(Display.getCurrent());
              draft.perform(ObjectEdits.name(bollard, "Half done"));
              throw new Refusal("No room");
            });
    Consumer<Refusal> hear =
        refusal -> {
          assertNotNull(Display.getCurrent());
          heard.set(refusal.getMessage());
        };
    Thread.ofPlatform()
        .start(() -> map.project().perform(refused, () -> heard.set("saved"), hear))
        .join();
    waitUntil("there is an answer", () -> heard.get() != null);
    settle();
    assertEquals("No room", heard.get());
    assertEquals(before, savedManifest());
    assertFalse(map.project().isBusy());
  }
}
