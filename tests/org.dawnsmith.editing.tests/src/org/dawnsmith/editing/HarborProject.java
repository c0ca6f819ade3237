package org.dawnsmith.editing;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.fixtures.TestGame;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.writing.PackagePatch;
import org.eclipse.core.runtime.IProgressMonitor;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a copy of the fixture's game and an empty project on it. */
abstract class HarborProject {
  static final Tag PLACEMENTS = new Tag(0x810B8006);
  static final Tag TEXT = new Tag(0x80EEE000);
  static final RowKey CRATE = key("810B8006/Placement/30");
  static final RowKey BARREL = key("810B8006/Placement/C0");
  static final RowKey LIGHT = key("810B8013/Light/200");
  static final RowKey SPAWN = key("810B8014/SpawnPoint/60");
  static final RowKey SLOT = key("810B8028/SlotPlacement/580");
  static final RowKey TRIGGER = key("810B8029/TriggerVolume/A80");
  static final RowKey STATIC = key("810B8008/StaticInstance/F0");
  static final RowKey ISOLATED = key("810B800B/StaticInstance/C0");
  static final RowKey TREE = key("810B8015/DecoratorInstance/60");
  static final IProgressMonitor NONE = Progress.none();

  @TempDir Path temp;
  Installation game;
  Path folder;
  Project project;

  @BeforeEach
  void createProject() {
    game = Installation.open(Harbor.copy("game", temp));
    folder = temp.resolve("project");
    project = Project.create(folder, "Test", null, ChosenGame.of(game));
  }

  static RowKey key(String text) {
    return RowKey.parse(text).orElseThrow();
  }

  static Values at(float x, float y, float z) {
    return Values.NONE.withPosition(new Vec3(x, y, z));
  }

  boolean perform(Operation operation) {
    return project.perform(operation, NONE);
  }

  /** Saves deltas as they are, as they come from Studio, from release 1 or from a merge. */
  void bringDeltas(List<TagData> tags) {
    perform(new Operation("Set up", draft -> tags.forEach(draft::setBytes)));
  }

  Manifest manifest() {
    return project.state().manifest();
  }

  /** The bytes of a tag in the project as it is on disk, compiled from nothing. */
  TagData compiled(Tag tag) {
    return Project.open(folder, ChosenGame.of(game))
        .state()
        .editorResult(NONE)
        .orRefuse()
        .catalog()
        .read(tag);
  }

  void assertRefusedAndUnchanged(Operation operation, Object... parts) {
    var files = Folders.hashes(folder);
    assertRefused(() -> perform(operation), parts);
    assertEquals(files, Folders.hashes(folder));
  }

  /** Opens the project on a game that has been updated with other bytes for a tag. */
  void updateGame(TagData data) {
    PackageFile file = game.packages().current(data.tag().packageId()).orElseThrow();
    TestGame.install(
        PackagePatch.of(file, List.of(data), file.misc().bytes()), game.files().folder());
    game = Installation.open(game.files());
    project = Project.open(folder, ChosenGame.of(game));
  }
}
