package org.dawnsmith.sample.internal;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.editing.operations.AssetImport;
import org.dawnsmith.editing.operations.AssetRequest;
import org.dawnsmith.editing.operations.ByteEdits;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.loadcheck.internal.LoadFinding;
import org.dawnsmith.loadcheck.internal.ServedGame;
import org.dawnsmith.loadcheck.internal.StrictLoader;
import org.dawnsmith.loadcheck.internal.Venue;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.mods.Mods;
import org.dawnsmith.mods.internal.LoadedMods;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.scene.geometry.Texture;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.dawnsmith.store.internal.ProjectFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Random edits of every kind: each build is refused, or its installed files load. */
class RefusedOrLoadsTest {
  private static final int SEEDS = Integer.getInteger("dawnsmith.seeds", 30);
  private static final int EDITS = 5;
  private static final int PROP_EDITS = 3;
  private static final int MANIFEST = 0x80809EF9;

  @TempDir Path temp;
  private Installation game;
  private List<Entry> entries;
  private Random random;

  @Test
  void eachBuildIsRefusedOrLoads() {
    Folders.copy(Written.SAMPLE.game(), temp.resolve("game"));
    game = Installation.open(temp.resolve("game"));
    entries =
        game.packageIds().stream()
            .flatMap(id -> game.entries(id).stream())
            .filter(entry -> entry.reference() != MANIFEST)
            .toList();
    int loaded = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      ProjectState project = edited(seed);
      try {
        Mods.LOCAL.install(project, Progress.none());
      } catch (Refusal refusal) {
        // The checker may catch bad bytes, but never a list that the build should have extended.
        assertFalse(
            refusal.getMessage().matches(".*(does not list|not in memory).*"),
            seed + ": " + refusal);
        continue;
      }
      assertLoads("seed " + seed);
      loaded++;
    }
    assertTrue(loaded >= SEEDS / 3 && loaded < SEEDS, loaded + " of " + SEEDS + " were built");
  }

  private ProjectState edited(int seed) {
    random = new Random(seed);
    Path folder = temp.resolve("project" + seed);
    new ProjectFolder(folder, SafeFiles.LOCAL)
        .create(Manifest.named("Test").withMod(ModDetails.of("dev.example.test", "1.0.0", "Test")));
    Project project = Project.open(folder, ChosenGame.of(game));
    var objectEdits = new RandomOperations(Written.SCENE, random);
    for (int i = 0; i < EDITS; i++) {
      switch (random.nextInt(10)) {
        case 0, 1, 2 -> attempt(project, () -> objectEdits.next(project.state()));
        case 3 -> attempt(project, this::placeAnyMesh);
        case 4 -> useADerivedCopy(project);
        case 5 -> attempt(project, () -> damage(project.state()));
        default -> attempt(project, () -> repoint(project.state()));
      }
    }
    for (int i = 0; i < PROP_EDITS; i++) {
      attempt(project, () -> addOrRemoveAnyProp(project.state()));
    }
    return project.state();
  }

  private static void attempt(Project project, Supplier<Operation> operation) {
    Manifest before = project.state().manifest();
    try {
      project.perform(operation.get(), Progress.none());
    } catch (Refusal refused) {
      assertEquals(before, project.state().manifest());
    }
  }

  private void assertLoads(String label) {
    LoadedMods mods = LoadedMods.in(game);
    assertEquals(List.of(), mods.refused(), label);
    assertEquals(1, mods.mods().size(), label);
    var loader =
        new StrictLoader(new ServedGame(game).withMods(mods.catalog(), mods.servedFiles()));
    for (Venue venue : loader.venues()) {
      assertEquals(
          List.of(),
          loader.load(venue, Progress.none()).stream().filter(LoadFinding::failsTheLoad).toList(),
          label);
      SceneSpec spec = SceneSpec.ofMission(venue.map(), venue.mission());
      Scene scene = Scene.load(mods.catalog(), spec, Progress.none());
      assertEquals(List.of(), scene.problems(), label);
      IntStream.range(0, scene.shapes().count())
          .mapToObj(scene.shapes()::get)
          .forEach(shape -> assertDoesNotThrow(() -> shape.read(mods.catalog()), label));
    }
    for (Entry entry : entries) {
      if (entry.type() == 32 && entry.subtype() == 1) {
        assertDoesNotThrow(
            () -> Texture.read(mods.catalog(), entry.tag()).bytes(mods.catalog(), 0, 0), label);
      }
    }
  }

  private Operation placeAnyMesh() {
    AssetLandmarks assets = Written.SAMPLE.landmarks().assets();
    return Additions.place(
        any(game.ofClass(Classes.STATIC_MESH)),
        random.nextBoolean() ? assets.container() : any(game.ofClass(Classes.CONTAINER)),
        Values.NONE.withPosition(assets.freeSpot()),
        key -> {});
  }

  /** Of any map, and also such as hold other things. */
  private Operation addOrRemoveAnyProp(ProjectState project) {
    List<RowKey> placements = project.objects(LayoutIds.PLACEMENT, Progress.none());
    String layout = any(List.of(LayoutIds.PLACEMENT, LayoutIds.LIGHT, LayoutIds.SPAWN_POINT));
    return switch (random.nextInt(4)) {
      case 0 -> Additions.remove(List.of(any(placements)));
      case 1 ->
          Additions.place(
              any(game.ofClass(Classes.ENTITY)),
              any(game.ofClass(Classes.CONTAINER)),
              Values.NONE,
              key -> {});
      default ->
          Additions.copy(any(project.objects(layout, Progress.none())), Values.NONE, key -> {});
    };
  }

  /** A word of some tag that is the tag of an entry, found with no knowledge of its class. */
  private record Word(TagData owner, int offset, Entry target) {
    Operation naming(Tag other) {
      return ByteEdits.replace(owner.edit().put(offset, other).toData(owner.tag()));
    }
  }

  private Word anyWord(Catalog catalog) {
    while (true) {
      TagData owner = catalog.read(anyStructuredTag());
      List<Word> words = new ArrayList<>();
      IntStream.iterate(0, at -> at + 4 <= owner.length(), at -> at + 4)
          .filter(at -> !owner.tagAt(at).equals(owner.tag()))
          .forEach(
              at ->
                  game.find(owner.tagAt(at))
                      .ifPresent(entry -> words.add(new Word(owner, at, entry))));
      if (!words.isEmpty()) {
        return any(words);
      }
    }
  }

  /** Each class is as likely as any other. */
  private Tag anyStructuredTag() {
    List<Integer> classes =
        entries.stream()
            .filter(RefusedOrLoadsTest::hasClass)
            .map(Entry::reference)
            .distinct()
            .toList();
    return any(game.ofClass(any(classes)));
  }

  /** Mostly to another entry of the same kind, of any map. */
  private Operation repoint(ProjectState project) {
    Word word = anyWord(project.baseline().catalog());
    boolean isAlike = random.nextInt(8) > 0;
    return word.naming(
        any(entries.stream().filter(entry -> !isAlike || isAlike(entry, word.target)).toList())
            .tag());
  }

  private void useADerivedCopy(Project project) {
    Word word = anyWord(project.state().baseline().catalog());
    var requests = new ArrayList<>(List.of(derived(word.target.tag())));
    game.find(new Tag(word.target.reference()))
        .ifPresent(data -> requests.add(derived(data.tag())));
    int first = project.state().manifest().assets().size();
    attempt(
        project, () -> AssetImport.prepare(project.state(), requests, Progress.none()).operation());
    project.state().manifest().assets().stream()
        .skip(first)
        .limit(1)
        .forEach(asset -> attempt(project, () -> word.naming(asset.tag().orElseThrow())));
  }

  private AssetRequest derived(Tag base) {
    return AssetRequest.derived(
        Folders.write(temp.resolve(base + ".bin"), game.read(base).toArray()), base);
  }

  private Operation damage(ProjectState project) {
    TagData data =
        project
            .baseline()
            .catalog()
            .read(random.nextBoolean() ? anyStructuredTag() : any(entries).tag());
    int at = random.nextInt(Math.min(data.length(), 0x200));
    return ByteEdits.replace(
        random.nextInt(4) == 0
            ? TagData.wrap(data.tag(), data.bytes(0, at))
            : data.edit().put8(at, random.nextInt(256)).toData(data.tag()));
  }

  private static boolean hasClass(Entry entry) {
    return entry.type() == 8 || entry.type() == 16;
  }

  private static boolean isAlike(Entry one, Entry other) {
    return hasClass(one)
        ? one.reference() == other.reference()
        : one.typeInfo() == other.typeInfo();
  }

  private <T> T any(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }
}
