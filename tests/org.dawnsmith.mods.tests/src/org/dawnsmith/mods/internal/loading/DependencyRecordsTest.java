package org.dawnsmith.mods.internal.loading;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.dawnsmith.mods.internal.Entries.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.TestGame;
import org.dawnsmith.mods.Receipt;
import org.dawnsmith.mods.internal.content.NewEntry;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.internal.files.MiscRegion;
import org.dawnsmith.packages.internal.writing.DependencyTable;
import org.dawnsmith.packages.world.Classes;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DependencyRecordsTest {
  private static final int CLASS = 0x80800001;
  private static final Tag FIRST = Tag.of(0x200, 0);
  private static final Tag SECOND = Tag.of(0x200, 1);
  private static final Tag UNLISTED = Tag.of(0x200, 2);
  private static final Tag A = Tag.of(0xC00, 0);
  private static final Tag B = Tag.of(0xC00, 1);
  private static final Tag MADE = Tag.of(0xB00, 0);
  private static final String HOLDER = "w64_test_0300_0.pkg";

  private Installation game;

  @BeforeEach
  void install(@TempDir Path folder) {
    var test = new TestGame().add(Tag.of(0x300, 0), CLASS, naming());
    List.of(FIRST, SECOND, UNLISTED).forEach(tag -> test.add(tag, CLASS, naming()));
    test.in(0x300)
        .dependencyRecord(List.of(FIRST))
        .dependencyRecord(List.of(SECOND))
        .dependencyRecord(List.of(FIRST, SECOND));
    game = test.writeTo(folder);
  }

  private LoadPlan plan(Map<Tag, byte[]> edited, NewEntry... created) {
    return LoadPlan.of(changes(game, edited, created), new NullProgressMonitor());
  }

  private List<Integer> recordsListing(LoadPlan plan, Tag tag) {
    var region =
        new MiscRegion(game.packages().current(0x300).orElseThrow(), plan.miscRegions().get(0x300));
    return DependencyTable.read(region).orElseThrow().recordsListing(tag);
  }

  @Test
  void aGeneratedEntryJoinsEveryRecordOfItsSourceInAnyPackage() {
    LoadPlan plan = plan(Map.of(), generated(MADE, SECOND, naming()));

    assertEquals(
        List.of(
            new Receipt.DependencyEdit(HOLDER, 1, SECOND, MADE),
            new Receipt.DependencyEdit(HOLDER, 2, SECOND, MADE)),
        plan.report().dependencyEdits());
    assertEquals(List.of(1, 2), recordsListing(plan, MADE));
    assertEquals(List.of(0, 2), recordsListing(plan, FIRST));
  }

  @Test
  void aGeneratedEntryWhoseSourceIsInNoRecordStopsTheBuild() {
    assertRefused(
        () -> plan(Map.of(), generated(MADE, UNLISTED, naming())), MADE, UNLISTED, "never load");
  }

  @Test
  void addedEntriesJoinThroughChainsAndCycles() {
    LoadPlan plan =
        plan(Map.of(FIRST, naming(A)), added(A, CLASS, naming(B)), added(B, CLASS, naming(A, B)));

    assertEquals(List.of(0, 2), recordsListing(plan, B));
    assertTrue(
        plan.report().dependencyEdits().contains(new Receipt.DependencyEdit(HOLDER, 0, A, B)));
    assertEquals(List.of(), plan.unloaded());
  }

  @Test
  void anAddedEntryFollowsTheGeneratedEntryThatPointsAtIt() {
    assertEquals(
        List.of(1, 2),
        recordsListing(
            plan(Map.of(), generated(MADE, SECOND, naming(A)), added(A, CLASS, naming())), A));
  }

  @Test
  void aPlacedMeshOfTheProjectBringsWhatItNeedsUnlessTheRecordHasIt(@TempDir Path folder) {
    var test =
        new TestGame()
            .add(Tag.of(0x300, 0), CLASS, naming())
            .add(FIRST, Classes.INSTANCE_TABLE, new byte[0xA0])
            .add(SECOND, 0x808071E8, new TagEditor(0x400).putSizeWord().toArray())
            .add(UNLISTED, 0x80807194, new byte[0x38]);
    test.in(0x300)
        .dependencyRecord(List.of(FIRST))
        .dependencyRecord(List.of(SECOND))
        .dependencyRecord(List.of(FIRST, SECOND));
    game = test.writeTo(folder);
    byte[] mesh =
        new TagEditor(0x90)
            .put(8, UNLISTED)
            .appendTags(0x10, 0x80800014, List.of(SECOND))
            .toArray();
    NewEntry table =
        generated(
            MADE, FIRST, new TagEditor(0xA0).appendTags(0x58, 0x8080967D, List.of(A)).toArray());
    var entry =
        new Entry(
            MADE,
            Classes.INSTANCE_TABLE,
            table.entry().typeInfo(),
            table.entry().size(),
            Entry.Origin.GENERATED);

    LoadPlan plan =
        plan(
            Map.of(),
            new NewEntry(table.id(), table.label(), entry, table.data(), "", List.of(), FIRST),
            added(A, Classes.STATIC_MESH, mesh));

    assertEquals(List.of(0, 2), recordsListing(plan, A));
    assertEquals(List.of(0, 2), recordsListing(plan, UNLISTED));
    assertEquals(
        List.of(0),
        plan.report().dependencyEdits().stream()
            .filter(edit -> edit.added().equals(SECOND))
            .map(Receipt.DependencyEdit::record)
            .toList());
  }

  @Test
  void onlyAlignedTagsAndAliasesPoint() {
    byte[] edited = new TagEditor(40).put64(8, -5).put64(20, -6).put(30, B).toArray();

    LoadPlan plan =
        plan(Map.of(FIRST, edited), added(A, CLASS, naming(), -5L), added(B, CLASS, naming(), -6L));

    assertEquals(List.of(0, 2), recordsListing(plan, A));
    assertEquals(
        List.of(new Receipt.UnlistedAsset("id" + B, B)), plan.report().addedAssetsInNoRecord());
  }

  @Test
  void aTableWithAGapIsSkippedAndCounted() {
    Path file = game.packages().current(0x300).orElseThrow().path();
    TagData bytes = TagData.wrap(Tag.NONE, Folders.bytes(file));
    Folders.write(file, bytes.edit().put32(0xF4, bytes.i32(0xF4) + 2).toArray());
    game = Installation.open(game.files());

    LoadPlan plan = plan(Map.of(FIRST, naming(A)), added(A, CLASS, naming()));

    assertEquals(1, plan.report().dependencyTablesSkipped());
    assertEquals(Map.of(), plan.miscRegions());
  }

  @Test
  void theRecordsOfAStartupPackageAreNeverChanged() throws IOException {
    Files.move(
        game.files().packages().resolve(HOLDER),
        game.files().packages().resolve("w64_ui_startup_unp1_0.pkg"));
    game = Installation.open(game.files());

    assertRefused(
        () -> plan(Map.of(), generated(MADE, FIRST, naming())), "w64_ui_startup_unp1_0.pkg", MADE);
  }
}
