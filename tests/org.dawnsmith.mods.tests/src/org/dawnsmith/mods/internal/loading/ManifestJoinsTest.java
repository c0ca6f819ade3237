package org.dawnsmith.mods.internal.loading;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.dawnsmith.mods.internal.Entries.*;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.fixtures.TestGame;
import org.dawnsmith.mods.Receipt;
import org.dawnsmith.mods.internal.Manifests;
import org.dawnsmith.mods.internal.content.NewEntry;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManifestJoinsTest {
  private static final int PLAIN = 0x80800001;
  private static final int OTHER = 0x80800002;
  private static final int ENTITY = 0x80809C0F;
  private static final int CONFIG = 0x80809C36;
  private static final int ROOT_TYPE = 0x2000;

  private static final Tag ROOT = Tag.of(0x200, 0);
  private static final Tag MANIFEST = Tag.of(0x200, 1);
  private static final Tag LISTED = Tag.of(0x200, 2);
  private static final Tag FAR_CONFIG = Tag.of(0x300, 0);
  private static final Tag FAR_DEFINITION = Tag.of(0x300, 1);
  private static final Tag FAR_MANIFEST = Tag.of(0x300, 2);
  private static final Tag A = Tag.of(0xC00, 0);
  private static final Tag B = Tag.of(0xC00, 1);
  private static final Tag C = Tag.of(0xC00, 2);

  private Installation game;

  @BeforeEach
  void install(@TempDir Path folder) {
    var test =
        new TestGame()
            .add(ROOT, ENTITY, ROOT_TYPE, entity())
            .add(
                MANIFEST,
                Manifests.CLASS,
                0x1009,
                Manifests.of(MANIFEST, ROOT, List.of(ROOT, MANIFEST, LISTED)))
            .add(LISTED, PLAIN, naming())
            .add(FAR_CONFIG, CONFIG, new TagEditor(0x48).put(0x44, FAR_DEFINITION).toArray())
            .add(FAR_DEFINITION, 0x80809BBB, naming())
            .add(
                FAR_MANIFEST,
                Manifests.CLASS,
                Manifests.of(FAR_MANIFEST, FAR_CONFIG, List.of(FAR_CONFIG)));
    test.in(0x200).rootPair(ROOT, MANIFEST);
    game = test.writeTo(folder);
  }

  private static byte[] entity(Tag... configs) {
    var out = new TagEditor(0x30);
    Rows rows = out.appendArray(0x10, 0x80809C04, configs.length, 12);
    IntStream.range(0, configs.length).forEach(i -> out.put(rows.offset(i), configs[i]));
    return out.toArray();
  }

  private LoadPlan plan(Map<Tag, byte[]> edited, NewEntry... created) {
    return LoadPlan.of(changes(game, edited, created), new NullProgressMonitor());
  }

  private static List<String> edits(LoadPlan plan) {
    return plan.report().manifestEdits().stream()
        .map(edit -> edit.source() + " " + edit.reason() + " " + edit.added())
        .toList();
  }

  @Test
  void aReferenceJoinsIfItIsResidentAndOfAListedClass() {
    Tag streamed = Tag.of(0xC00, 3);

    LoadPlan plan =
        plan(
            Map.of(LISTED, naming(A, C, streamed)),
            added(A, PLAIN, naming(B)),
            added(B, PLAIN, naming()),
            added(C, OTHER, naming()),
            added(streamed, PLAIN, 0x6000, naming(), null));

    assertEquals(List.of(LISTED + " reference " + A, A + " reference " + B), edits(plan));
    assertEquals(
        Set.of(ROOT, MANIFEST, LISTED, A, B), Manifests.listed(plan.changes().read(MANIFEST)));
    assertEquals(Set.of(MANIFEST, LISTED), plan.changes().edited().keySet());
    assertEquals("w64_test_0200_0", plan.report().manifestEdits().getFirst().packageName());
  }

  @Test
  void aNewlyNeededInstalledEntryJoinsAndBringsItsOwn() {
    LoadPlan plan = plan(Map.of(ROOT, entity(FAR_CONFIG, Tag.NONE)));

    assertEquals(
        List.of(
            ROOT + " native dependency " + FAR_CONFIG,
            FAR_CONFIG + " native dependency " + FAR_DEFINITION),
        edits(plan));
  }

  @Test
  void whatTheOriginalAlreadyNeededIsLeftAlone() {
    assertEquals(
        List.of(),
        edits(plan(Map.of(FAR_CONFIG, game.read(FAR_CONFIG).edit().put8(9, 1).toArray()))));
  }

  @Test
  void aDependencyOfTheWrongKindOrMissingStopsTheBuild() {
    assertRefused(
        () -> plan(Map.of(ROOT, entity(LISTED))), ROOT, LISTED, "80809C36", "another kind");
    assertRefused(() -> plan(Map.of(ROOT, entity(A))), ROOT, A, "neither the game nor the project");
  }

  @Test
  void aManifestThatTheProjectEditsCannotBeExtended() {
    byte[] edited = Manifests.of(MANIFEST, ROOT, List.of(ROOT, LISTED));

    assertRefused(
        () -> plan(Map.of(LISTED, naming(A), MANIFEST, edited), added(A, PLAIN, naming())),
        MANIFEST,
        LISTED,
        "revert");
  }

  @Test
  void aDerivedRootGetsACopyOfItsBasesManifestWithAllThatItReachesAndWithoutTheBase() {
    byte[] root = TagData.wrap(A, entity(FAR_CONFIG)).edit().put(0x28, B).toArray();
    Tag made = Tag.of(0xC00, 3);

    LoadPlan plan =
        plan(
            Map.of(),
            added(A, ENTITY, ROOT_TYPE, root, ROOT),
            added(B, OTHER, naming()),
            added(C, OTHER, naming()));

    NewEntry manifest = plan.changes().created().get(made);
    assertEquals(
        Set.of(LISTED, A, B, made, FAR_CONFIG, FAR_DEFINITION), Manifests.listed(manifest.data()));
    assertEquals(List.of(made, A), List.of(manifest.data().tagAt(8), manifest.data().tagAt(12)));
    assertEquals("asset0.manifest", manifest.name());
    assertEquals(0x1009, manifest.entry().typeInfo());
    assertEquals(Map.of(A, made), plan.rootPairs());
    assertEquals(
        List.of(
            new Receipt.RootManifest(
                A, made, MANIFEST, List.of(A, B, made), List.of(FAR_CONFIG, FAR_DEFINITION))),
        plan.report().rootManifests());
    assertEquals(List.of(C), plan.unloaded().stream().map(NewEntry::tag).toList());
  }

  @Test
  void aNewRootsManifestDropsWhatOnlyItsBaseNamedAndTheGroupsThatLeavesEmpty(@TempDir Path folder) {
    Tag both = Tag.of(0x300, 0);
    Tag behindBoth = Tag.of(0x300, 1);
    Tag byKey = Tag.of(0x400, 0);
    var test =
        new TestGame()
            .add(
                ROOT,
                PLAIN,
                ROOT_TYPE,
                new TagEditor(24).put(8, LISTED).put(12, both).put64(16, 77).toArray())
            .add(
                MANIFEST,
                Manifests.CLASS,
                Manifests.of(
                    MANIFEST, ROOT, List.of(ROOT, MANIFEST, LISTED, both, behindBoth, byKey)))
            .add(LISTED, PLAIN, naming())
            .add(both, PLAIN, naming(behindBoth))
            .add(behindBoth, PLAIN, naming())
            .add(byKey, PLAIN, naming());
    test.in(0x200).rootPair(ROOT, MANIFEST);
    test.in(0x400).key(77, byKey);
    game = test.writeTo(folder);

    TagData made = plan(Map.of(), added(A, PLAIN, ROOT_TYPE, naming(both), ROOT)).changes().read(B);

    assertEquals(Set.of(A, B, both, behindBoth), Manifests.listed(made));
    assertEquals(2, made.array(0x10, 40).count());
    assertEquals(Manifests.KEY, made.i64(made.array(0x20, 8).start()));
  }

  @Test
  void anEditedEntryThatJoinsBringsAllItsNeedsAndNotJustItsNewOnes() {
    byte[] config = game.read(FAR_CONFIG).edit().put(8, LISTED).toArray();

    LoadPlan plan = plan(Map.of(ROOT, entity(FAR_CONFIG), FAR_CONFIG, config));

    assertEquals(
        Set.of(ROOT, MANIFEST, LISTED, FAR_CONFIG, FAR_DEFINITION),
        Manifests.listed(plan.changes().read(MANIFEST)));
  }

  @Test
  void aRootThatIsNotDerivedNeedsASoundManifestOfItsOwn() {
    NewEntry root = added(A, OTHER, ROOT_TYPE, naming(), null);
    Tag elsewhere = Tag.of(0xC01, 0);

    assertEquals(
        Map.of(A, B),
        plan(Map.of(), root, added(B, Manifests.CLASS, Manifests.of(B, A, List.of(A, B))))
            .rootPairs());
    assertRefused(() -> plan(Map.of(), root), A, "Derive it");
    assertRefused(
        () -> plan(Map.of(), root, added(B, Manifests.CLASS, Manifests.of(B, A, List.of(A)))),
        B,
        "list itself");
    assertRefused(
        () -> plan(Map.of(), root, added(B, Manifests.CLASS, Manifests.of(C, A, List.of(A, B)))),
        B,
        "own tag");
    assertRefused(
        () ->
            plan(
                Map.of(),
                root,
                added(
                    elsewhere, Manifests.CLASS, Manifests.of(elsewhere, A, List.of(A, elsewhere)))),
        "root's package");
  }

  @Test
  void aMaterialBringsItsTextureAndThePayloadButNotTheStreamedMips() {
    Tag mips = Tag.of(0xC00, 3);
    var material = new TagEditor(0x400);
    material.put(material.appendArray(0x2C8 + 8, 0x80807211, 1, 8).start() + 4, B);
    material.putSizeWord();
    var dependencies =
        new NativeDependencies(
            changes(
                game,
                Map.of(),
                added(A, 0x808071E8, material.toArray()),
                added(
                    B,
                    C.value(),
                    Entry.typeInfo(32, 1),
                    new TagEditor(40).put16(12, 0xCAFE).put(36, mips).toArray(),
                    null),
                added(C, B.value(), Entry.typeInfo(40, 1), naming(), null),
                added(mips, -1, Entry.typeInfo(48, 1), naming(), null)));

    assertEquals(
        List.of(List.of(B), List.of(C), List.of(B)),
        Stream.of(A, B, C).map(dependencies::of).toList());
  }
}
