package org.dawnsmith.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.Values;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.internal.document.MapSelection;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SessionIT extends IdeTestCase {
  private static final Vec3 THERE = new Vec3(1, 2, 3);

  private MapDocument document;

  @BeforeEach
  void loadMap() {
    document = new MapDocument(session, sample.map());
    waitUntil("the map has loaded", () -> document.content().isPresent() && document.isUpToDate());
  }

  @AfterEach
  void closeMap() {
    document.dispose();
  }

  @Test
  void anEditAndItsUndoReachTheSameSceneAndTheModel() {
    Scene scene = document.content().orElseThrow().scene();
    int crate = scene.find(sample.landmarks().crate())[0];
    Vec3 installed = scene.pose(crate).position();
    int edits = session.emfModel().getEdits().size();

    session.perform(ObjectEdits.set(sample.landmarks().crate(), Values.NONE.withPosition(THERE)));
    waitUntil("the crate has moved", () -> scene.pose(crate).position().equals(THERE));
    assertEquals(edits + 1, session.emfModel().getEdits().size());

    session.undo();
    waitUntil("the crate is back", () -> scene.pose(crate).position().equals(installed));
    assertSame(scene, document.content().orElseThrow().scene());
    assertEquals(edits, savedManifest().edits().size());
  }

  @Test
  void aCommandsChangeIsTakenInAndCanBeUndone() {
    session.perform(ObjectEdits.name(sample.landmarks().crate(), "Mine"));
    settle();
    assertTrue(session.undoLabel().isPresent());

    Project.open(sample.project(), ChosenGame.NONE)
        .perform(
            ObjectEdits.name(sample.landmarks().crate(), "Theirs, and longer"), Progress.none());

    waitUntil(
        "the name has arrived",
        () -> session.shownManifest().names().containsValue("Theirs, and longer"));
    session.undo();
    waitUntil("the name is back", () -> session.shownManifest().names().containsValue("Mine"));
  }

  @Test
  void hidingTheSelectionDeselectsItAndSelectingRevealsIt() {
    MapDocument.Content content = document.content().orElseThrow();
    int crate = content.scene().find(sample.landmarks().crate())[0];
    document.select(MapSelection.of(crate));

    content.visibility().hide(List.of(crate));
    assertEquals(MapSelection.EMPTY, document.selection());

    document.select(MapSelection.of(crate));
    assertTrue(content.visibility().shows(crate));
  }
}
