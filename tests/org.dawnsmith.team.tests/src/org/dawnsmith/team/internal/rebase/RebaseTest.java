package org.dawnsmith.team.internal.rebase;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.IntStream;
import org.dawnsmith.compiler.Rule;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.compiler.internal.bindings.Bindings;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.editing.operations.AssetImport;
import org.dawnsmith.editing.operations.AssetRequest;
import org.dawnsmith.editing.operations.ByteEdits;
import org.dawnsmith.editing.operations.Groups;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.ModSettings;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.TestGame;
import org.dawnsmith.fixtures.UiResource;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.model.SettingType;
import org.dawnsmith.model.Supplement;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.store.internal.SavedManifest;
import org.dawnsmith.team.internal.rebase.Outcome.Status;
import org.dawnsmith.team.internal.resolve.ByteMerge;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RebaseTest {
  private static final Tag SPAWNS = Tag.of(0x120, 0);
  private static final Tag BLOB = Tag.of(0x120, 1);
  private static final Tag UI = Tag.of(0x120, 2);
  private static final int SPAWN_TABLE = 0x80809162;
  private static final int SPAWN_ROW = 0x80809164;
  private static final int ROW_SIZE = 0x30;
  private static final int FIRST_ROW = 0x30;

  @TempDir Path temp;
  private ChosenGame old;
  private Project project;

  /** Takes the kinds of this bundle's {@code plugin.xml}. */
  public static final class IdleRule implements Rule {
    @Override
    public void apply(List<ObjectEdit> edits, RuleContext context) {}
  }

  /** A spawn point. Several may be of one set, which is all the identity that they have. */
  private record Spawn(int set, float x) {}

  @Test
  void everythingFollowsItsRowInOneUndoStepAndOnlyOnce() {
    start(List.of(new Spawn(1, 10), new Spawn(2, 20), new Spawn(3, 30)));
    Path file = Folders.write(temp.resolve("derived.bin"), edited(blob(0), 200, 7));
    perform(ObjectEdits.set(key(0), Values.NONE.withPosition(new Vec3(11, 0, 0))));
    perform(ObjectEdits.name(key(1), "Second"));
    perform(Groups.create("Pair", Members.of(key(1), key(2))));
    perform(ByteEdits.replace(TagData.wrap(BLOB, edited(blob(0), 100, 5))));
    perform(
        AssetImport.prepare(
                project.state(), List.of(AssetRequest.derived(file, BLOB)), Progress.none())
            .operation());
    perform(
        ModSettings.change(
            mod ->
                mod.orElseThrow()
                    .withSettings(
                        List.of(new ModDetails.Setting("on", SettingType.BOOL, "true", null)))));
    perform(
        ModSettings.bind("on", UI, Bindings.sites(project.state().game(), UI).getFirst().site()));
    SortedMap<String, String> before = Folders.hashes(temp.resolve("project"));
    update(
        List.of(new Spawn(9, 90), new Spawn(1, 10), new Spawn(2, 25), new Spawn(3, 30)),
        blob(16),
        UiResource.minimal().comparison(0, 1, 4));

    List<Outcome> dry = rebase(false, true);
    assertEquals(before, Folders.hashes(temp.resolve("project")));
    assertEquals(dry, rebase(false, false));

    ProjectState state = project.state();
    Catalog built = state.buildResult(Set.of(), Progress.none()).orRefuse().catalog();
    assertEquals(
        Collections.nCopies(7, Status.CARRIED), dry.stream().map(Outcome::status).toList());
    assertEquals(
        List.of(90f, 11f, 25f, 30f),
        IntStream.range(0, 4)
            .mapToObj(row -> built.read(SPAWNS).f32(key(row).offset() + 0x10))
            .toList());
    assertEquals(Map.of("edit:" + key(2), "Second"), state.manifest().names());
    assertEquals(
        List.of(key(2).toString(), key(3).toString()),
        state.manifest().groups().firstEntry().getValue().keys());
    assertArrayEquals(edited(blob(16), 116, 5), built.read(BLOB).toArray());
    assertArrayEquals(
        edited(blob(16), 216, 7), state.bytesOf(state.manifest().assets().getFirst()));
    rebase(false, false);
    assertEquals(state.manifest(), project.state().manifest());
    project.undo(Progress.none());
    assertEquals(before, Folders.hashes(temp.resolve("project")));
  }

  @Test
  void aNewObjectStaysInItsGroup() {
    start(List.of(new Spawn(1, 10)));
    var made = new ArrayList<RowKey>();
    perform(Additions.copy(key(0), Values.NONE, made::add));
    perform(Groups.create("Alone", new Members(made, List.of())));

    update(List.of(new Spawn(9, 90), new Spawn(1, 10)), blob(0), UiResource.minimal());
    rebase(false, false);

    assertEquals(
        Members.of(key(1).added(made.getFirst().kind(), made.getFirst().addition())),
        Members.of(Groups.find(project.state().manifest(), "Alone")));
  }

  @Test
  void neighboursTellEqualRowsApart() {
    var twin = new Spawn(1, 5);
    start(List.of(new Spawn(2, 1), twin, new Spawn(3, 2), twin, new Spawn(4, 3)));
    perform(ObjectEdits.set(key(3), Values.NONE.withPosition(Vec3.ZERO)));
    update(
        List.of(
            new Spawn(7, 7),
            new Spawn(8, 8),
            new Spawn(2, 1),
            twin,
            new Spawn(3, 2),
            twin,
            new Spawn(4, 3)),
        blob(0),
        UiResource.minimal());

    rebase(false, false);

    assertEquals(Set.of(key(5).toString()), project.state().manifest().edits().keySet());
  }

  @Test
  void whatIsGoneAmbiguousOrOverwrittenIsListedAndKeptUntilDropped() {
    start(List.of(new Spawn(1, 1), new Spawn(2, 2), new Spawn(3, 3), new Spawn(4, 4)));
    perform(
        ObjectEdits.set(
            "Move",
            Map.of(
                key(0),
                Values.NONE.withPosition(Vec3.ZERO),
                key(1),
                Values.NONE.withPosition(Vec3.ZERO))));
    perform(ByteEdits.replace(TagData.wrap(BLOB, edited(blob(0), 100, 5))));
    Manifest before = project.state().manifest();
    update(
        List.of(new Spawn(4, 4), new Spawn(3, 3), new Spawn(2, 2), new Spawn(2, 2)),
        edited(blob(0), 101, 6),
        UiResource.minimal());

    List<Outcome> outcomes = rebase(false, false);

    assertEquals(before, project.state().manifest());
    assertEquals(
        List.of(
            "the game no longer has this object",
            "it may be " + key(2) + " or " + key(3) + ", but that is not certain",
            "the bytes that it changes at 0x64 are not the same in the new data"),
        outcomes.stream()
            .filter(outcome -> outcome.status() == Status.LEFT)
            .map(Outcome::text)
            .toList());
    rebase(true, false);
    assertEquals(
        Manifest.named("Test").withMod(before.mod().orElseThrow()), project.state().manifest());
  }

  @Test
  void aPluginsNewObjectAndRemovalFollowTheirRows() {
    startWithKindsOf("com.example");

    rebase(true, false);

    assertEquals(
        Set.of(
            key(1) + "/com.example.AddSpawn/0000007000000000", key(2) + "/com.example.RemoveSpawn"),
        project.state().manifest().edits().keySet());
  }

  @Test
  void theChoiceThatCollisionStaysGoesWithItsEditAndNotWithItsOldKey() {
    start(List.of(new Spawn(1, 10), new Spawn(2, 20)));
    perform(ObjectEdits.set(key(0), Values.NONE.withPosition(new Vec3(11, 0, 0))));
    perform(ObjectEdits.set(key(1), Values.NONE.withPosition(new Vec3(21, 0, 0))));
    List<String> second = List.of(key(1).toString());
    perform(
        new Operation(
            "Choose", draft -> draft.set(draft.manifest().withCollisionStaying(second, true))));
    update(
        List.of(new Spawn(9, 90), new Spawn(1, 10), new Spawn(2, 20)),
        blob(0),
        UiResource.minimal());

    rebase(false, false);

    Manifest after = project.state().manifest();
    assertEquals(Set.of(key(1).toString(), key(2).toString()), after.edits().keySet());
    assertEquals(
        Set.of(key(2).toString()), after.supplement().items(Supplement.Section.COLLISION).keySet());
  }

  @Test
  void withoutTheirPluginTheyAreListedAndNeverDropped() {
    startWithKindsOf("com.gone");
    Manifest before = project.state().manifest();

    assertEquals(
        List.of(Status.LEFT, Status.LEFT),
        rebase(false, false).stream().map(Outcome::status).toList());
    assertRefused(() -> rebase(true, false), "com.gone.AddSpawn", "install its plugin");
    assertEquals(before, project.state().manifest());
  }

  @Test
  void aResizedVersionTakesOnlyChangesToBytesThatStayPut() {
    byte[] grown = Arrays.copyOf(blob(0), 300);

    assertArrayEquals(
        edited(grown, 40, 1), ByteMerge.combine(blob(0), grown, edited(blob(0), 40, 1)));
    assertRefused(
        () -> ByteMerge.combine(blob(0), blob(16), edited(blob(0), 40, 1)), "0x28", "moves");
    assertRefused(() -> ByteMerge.combine(blob(0), blob(16), grown), "size");
  }

  private void start(List<Spawn> spawns) {
    old = game("old", spawns, blob(0), UiResource.minimal());
    project =
        Project.create(
            temp.resolve("project"), "Test", ModDetails.of("dev.test", "1.0.0", "Test"), old);
  }

  /** An addition and a removal, whose rows an update of the game has then shifted by one. */
  private void startWithKindsOf(String plugin) {
    start(List.of(new Spawn(1, 10), new Spawn(2, 20)));
    RowRef row = project.state().object(key(0)).reference();
    var source = new RowRef(row.key(), row.length(), row.index(), 0x70_0000_0000L, row.sha256());
    List<ObjectEdit> edits =
        List.of(
            new ObjectEdit(plugin + ".AddSpawn", source, Values.NONE.withPosition(Vec3.ZERO)),
            new ObjectEdit(
                plugin + ".RemoveSpawn", project.state().object(key(1)).reference(), Values.NONE));
    var folder = new ProjectFolder(temp.resolve("project"), SafeFiles.LOCAL);
    SavedManifest saved = folder.read(null);
    folder.commit(saved, saved.manifest().withEdits(edits), Map.of());
    update(
        List.of(new Spawn(9, 90), new Spawn(1, 10), new Spawn(2, 20)),
        blob(0),
        UiResource.minimal());
  }

  private void update(List<Spawn> spawns, byte[] blob, UiResource ui) {
    project = Project.open(temp.resolve("project"), game("new", spawns, blob, ui));
  }

  private List<Outcome> rebase(boolean drop, boolean dryRun) {
    var outcomes = new ArrayList<Outcome>();
    perform(new Rebase(old, drop).operation(dryRun, outcomes::addAll));
    return outcomes;
  }

  private void perform(Operation operation) {
    project.perform(operation, Progress.none());
  }

  private ChosenGame game(String folder, List<Spawn> spawns, byte[] blob, UiResource ui) {
    var table = new TagEditor(0x18);
    Rows rows = table.appendArray(8, SPAWN_ROW, spawns.size(), ROW_SIZE);
    for (int i = 0; i < spawns.size(); i++) {
      table
          .put(rows.offset(i), Pose.at(new Vec3(spawns.get(i).x, 0, 0)))
          .put32(rows.offset(i) + 0x20, spawns.get(i).set);
    }
    return ChosenGame.of(
        new TestGame()
            .add(SPAWNS, SPAWN_TABLE, table.putSizeWord().toArray())
            .add(BLOB, 0x80800001, blob)
            .add(UI, UiResource.CLASS, ui.build(UI).toArray())
            .writeTo(temp.resolve(folder)));
  }

  private static RowKey key(int row) {
    return new RowKey(SPAWNS, LayoutIds.SPAWN_POINT, FIRST_ROW + row * ROW_SIZE);
  }

  /** The same noise, after that many inserted zeros. */
  private static byte[] blob(int inserted) {
    var noise = new byte[256];
    new Random(1).nextBytes(noise);
    return ByteBuffer.allocate(inserted + noise.length).put(inserted, noise).array();
  }

  private static byte[] edited(byte[] bytes, int offset, int flipped) {
    byte[] copy = bytes.clone();
    copy[offset] ^= (byte) flipped;
    return copy;
  }
}
