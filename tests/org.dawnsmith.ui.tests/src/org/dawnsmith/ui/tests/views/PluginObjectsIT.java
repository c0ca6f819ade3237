package org.dawnsmith.ui.tests.views;

import static org.dawnsmith.ui.tests.views.Widgets.dialog;
import static org.dawnsmith.ui.tests.views.Widgets.labels;
import static org.dawnsmith.ui.tests.views.Widgets.row;
import static org.dawnsmith.ui.tests.views.Widgets.view;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.ui.internal.Ids;
import org.dawnsmith.ui.internal.Navigation;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.tests.IdeTestCase;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The IDE knows a plugin's objects only by what their layout and their edit kinds declare. */
class PluginObjectsIT extends IdeTestCase {
  private static final String EDIT = "org.eclipse.ui.edit.";
  private static final String DUPLICATE = "org.dawnsmith.ui.duplicateObjects";

  private MapDocument map;
  private RowKey beacon;
  private Manifest start;

  @BeforeEach
  void selectABeacon() {
    Beacons.areShown = true;
    start = savedManifest();
    map = Navigation.openMap(session, sample.map(), "Map");
    settle();
    beacon = beacons().getFirst();
    select(beacon);
  }

  @AfterEach
  void hideThem() {
    Beacons.areShown = false;
  }

  @Test
  void theyAreDuplicatedPastedDeletedRestoredAndUndone() {
    int installed = beacons().size();
    answerAboutStudio(DUPLICATE, IDialogConstants.CANCEL_ID);
    assertEquals(start, savedManifest());
    answerAboutStudio(DUPLICATE, IDialogConstants.OK_ID);
    RowKey copy = map.selected().objects().getFirst();
    assertEquals("com.example.AddBeacon", savedManifest().edits().get(copy.toString()).kind());
    assertTrue(inspector().contains("This beacon is not lit yet."), inspector());

    select(beacon);
    assertFalse(inspector().contains("not lit"), inspector());
    run(EDIT + "copy");
    run(EDIT + "paste");
    assertEquals(installed + 2, beacons().size());

    select(beacon, copy);
    run(EDIT + "delete");
    assertEquals(
        "com.example.RemoveBeacon", savedManifest().removalOf(beacon).orElseThrow().kind());
    assertFalse(beacons().contains(copy));
    select(beacon);
    run("org.dawnsmith.ui.restoreObjects");
    assertEquals(Optional.empty(), savedManifest().removalOf(beacon));

    for (int step = 0; step < 4; step++) {
      run(EDIT + "undo");
    }
    assertEquals(start, savedManifest());
    assertEquals(installed, beacons().size());
  }

  @Test
  void othersCanSaveWhileTheQuestionIsOpenAndTheirChangeIsKept() {
    answerAboutStudio(
        DUPLICATE,
        () -> assertTimeoutPreemptively(Duration.ofSeconds(60), this::renameFromOutside),
        IDialogConstants.OK_ID);

    assertTrue(labels(dialog()).contains("changed in the meantime"), labels(dialog()));
    dialog().close();
    assertEquals(start.withName("Theirs"), savedManifest());
  }

  @Test
  void aChangeThatCouldNotBeAskedAboutIsToldOfAfterwards() {
    session.opened().perform(Additions.duplicate(List.of(beacon), key -> {}), Progress.none());
    settle();
    assertTrue(labels(dialog()).contains("Sunrise Studio does not know"), labels(dialog()));
    dialog().close();
  }

  @Test
  void theyShowWithTheirOwnLabelIconAndCaveat() {
    ImageData icon = row(view(Ids.OUTLINE_VIEW), "Beacons").getImage().getImageData();
    assertEquals(new RGB(255, 0, 255), icon.palette.getRGB(icon.getPixel(8, 8)));
    assertTrue(inspector().contains("Its light stays behind."), inspector());
  }

  @Test
  void whatCannotBeDoneSaysWhy() {
    assertRefused("org.dawnsmith.ui.groupObjects", beacon + ": beacons stand alone");
    RowKey tree = sample.landmarks().tree();
    select(tree);
    assertRefused(DUPLICATE, tree + ": it cannot be copied: ");
    assertRefused(EDIT + "copy", tree + ": it cannot be copied: ");
    assertRefused(EDIT + "delete", tree + ": it cannot be removed: ");

    select(tree, sample.landmarks().bollard());
    run(DUPLICATE);
    assertEquals(start.edits().size() + 1, savedManifest().edits().size());
    List<String> texts =
        controls(page.getWorkbenchWindow().getShell(), CLabel.class).stream()
            .map(CLabel::getText)
            .toList();
    String report = "Duplicated 1 object, and left 1 alone. " + tree;
    assertTrue(
        texts.stream().anyMatch(text -> text != null && text.startsWith(report)), texts::toString);
  }

  private void assertRefused(String command, String reason) {
    run(command);
    assertTrue(labels(dialog()).contains(reason), labels(dialog()));
    dialog().close();
    assertEquals(start, savedManifest());
  }

  private void answerAboutStudio(String command, int button) {
    answerAboutStudio(command, () -> {}, button);
  }

  /** The question is modal, so the answer has to wait in the event loop. */
  private void answerAboutStudio(String command, Runnable meanwhile, int button) {
    var asked = new StringBuilder();
    Display display = Display.getCurrent();
    Listener answer =
        event -> {
          if (event.widget instanceof Shell shell && shell.getText().equals("Sunrise Studio")) {
            display.asyncExec(() -> asked.append(labels(shell)));
            display.asyncExec(meanwhile);
            for (Button each : controls(shell, Button.class)) {
              if (Integer.valueOf(button).equals(each.getData())) {
                display.asyncExec(() -> each.notifyListeners(SWT.Selection, new Event()));
              }
            }
          }
        };
    display.addFilter(SWT.Show, answer);
    run(command);
    display.removeFilter(SWT.Show, answer);
    assertTrue(asked.toString().contains("\"add beacon\""), asked::toString);
  }

  private void renameFromOutside() {
    var rename = new Operation("Rename", draft -> draft.set(draft.manifest().withName("Theirs")));
    Project.open(sample.project(), ChosenGame.NONE).perform(rename, Progress.none());
  }

  private String inspector() {
    String text = labels(view(Ids.INSPECTOR_VIEW));
    page.activate(page.getActiveEditor());
    return text;
  }

  private void select(RowKey... keys) {
    map.select(Members.of(keys));
    settle();
  }

  private List<RowKey> beacons() {
    Scene scene = map.content().orElseThrow().scene();
    var keys = new ArrayList<RowKey>();
    for (int object = 0; object < scene.size(); object++) {
      if (!scene.isGone(object)) {
        scene.key(object).filter(key -> key.layout().equals(Beacons.LAYOUT)).ifPresent(keys::add);
      }
    }
    return keys;
  }
}
