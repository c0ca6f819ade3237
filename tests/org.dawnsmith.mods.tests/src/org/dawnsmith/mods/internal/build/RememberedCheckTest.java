package org.dawnsmith.mods.internal.build;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.core.internal.UserFolders;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.loadcheck.internal.BuiltCatalog;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Link;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.internal.cache.ResultCache;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.writing.PackagePatch;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.SceneFaults;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the check of a build's bytes remembers never changes its verdict. */
class RememberedCheckTest {
  private static final Tag COMPOUND = new Tag(0x810B800D);
  private static final int DAMAGES = Integer.getInteger("dawnsmith.seeds", 2) * 40;

  @TempDir Path temp;
  private final String userFolder = System.getProperty(UserFolders.ROOT_PROPERTY);
  private Installation game;
  private TagData table;

  @BeforeEach
  void openTheGame() {
    useCache("warm");
    game = Harbor.game();
    table =
        game.ofClass(Classes.PLACEMENT_TABLE).stream()
            .map(game::read)
            .filter(data -> !PlacementRow.inTable(data).isEmpty())
            .findFirst()
            .orElseThrow();
  }

  @AfterEach
  void restoreTheCache() {
    System.setProperty(UserFolders.ROOT_PROPERTY, userFolder);
  }

  @Test
  void aPassHoldsOnlyWhileItsQuestionsHaveTheSameAnswers() {
    TagData compound = game.read(COMPOUND);
    TagData longer = TagData.wrap(table.tag(), new byte[table.length() + 8]);
    Consumer<Catalog> reads = tags -> tags.read(COMPOUND);
    assertTrue(runs(reads, compound));
    assertFalse(runs(reads, compound, moved(1)), "it never asked about the table");
    assertTrue(runs(reads, compound.edit().put32(0, 0).toData(COMPOUND)));
    assertTrue(runs(reads, table), "the game's own bytes are back");

    Consumer<Catalog> looksUp = reads.andThen(tags -> tags.find(table.tag()));
    assertTrue(runs(looksUp, compound, moved(1)));
    assertFalse(runs(looksUp, compound, moved(2)));
    assertTrue(runs(looksUp, compound, longer));

    Link link = Link.field(Classes.PLACEMENT_TABLE, 0);
    Consumer<Catalog> searches = reads.andThen(tags -> tags.referrers(link, COMPOUND));
    assertTrue(runs(searches, moved(1)));
    assertFalse(runs(searches, moved(1)));
    assertTrue(runs(searches, moved(2)));

    Consumer<Catalog> lists = reads.andThen(Catalog::packageIds);
    assertTrue(runs(lists, compound));
    assertTrue(runs(lists, compound));
  }

  @Test
  void aMoveNeedsNoNewLoad() {
    assertEquals(List.of(), check(List.of(moved(1))));
    int items = SafeFiles.list(ResultCache.folder()).size();
    assertEquals(List.of(), check(List.of(moved(2))));
    assertEquals(items + 1, SafeFiles.list(ResultCache.folder()).size(), "only the whole verdict");
  }

  @Test
  void damageAfterAPassIsFoundAsWithoutTheCache() {
    List<TagData> all =
        game.packageIds().stream()
            .filter(id -> !fileOf(id).isStartup() && fileOf(id).header().layout() == 1)
            .flatMap(id -> game.entries(id).stream())
            .filter(entry -> entry.size() >= 16 && entry.reference() >>> 16 == 0x8080)
            .map(Entry::tag)
            .map(game::read)
            .toList();
    List<Problem> sound = check(all);
    assertTrue(sound.stream().noneMatch(Problem::isError), sound.toString());
    assertEquals(3, SafeFiles.list(ResultCache.folder()).size(), "the verdict, loads and passes");
    var random = new Random(1);
    int refused = 0;
    for (int round = 0; round < DAMAGES; round++) {
      TagData victim = all.get(random.nextInt(all.size()));
      int at = 4 * random.nextInt(victim.length() / 4);
      // Most words mean nothing to a load, so go on to one that is a tag, or a count.
      while (at + 8 < victim.length()
          && (round % 2 == 0 ? game.find(victim.tagAt(at)).isEmpty() : victim.i32(at) == 0)) {
        at += 4;
      }
      int word = round % 4 == 3 ? 0 : all.get(random.nextInt(all.size())).tag().value();
      TagData damaged = victim.edit().put32(at, word).toData(victim.tag());
      List<TagData> build = all.stream().map(data -> data == victim ? damaged : data).toList();
      useCache("warm");
      List<Problem> warm = check(build);
      useCache("cold" + round);
      assertEquals(check(build), warm, victim + " at " + at);
      refused += warm.stream().anyMatch(Problem::isError) ? 1 : 0;
    }
    assertTrue(refused > DAMAGES / 5 && refused < DAMAGES, refused + " were refused");
  }

  @Test
  void aNewSizeAfterAPassIsFoundAsWithoutTheCache() {
    Map<Integer, Entry> oneOfEachSort =
        game.packageIds().stream()
            .filter(id -> !fileOf(id).isStartup() && fileOf(id).header().layout() == 1)
            .flatMap(id -> game.entries(id).stream())
            .filter(entry -> entry.size() >= 16 && entry.reference() >>> 16 != 0x8080)
            .collect(Collectors.toMap(Entry::typeInfo, entry -> entry, (first, later) -> first));
    int refused = 0;
    for (Entry entry : oneOfEachSort.values()) {
      TagData sound = game.read(entry.tag());
      List<TagData> shorter =
          List.of(TagData.wrap(entry.tag(), sound.bytes(0, sound.length() - 8)));
      useCache("warm");
      check(List.of(sound));
      List<Problem> warm = check(shorter);
      useCache("cold" + entry.tag());
      assertEquals(check(shorter), warm, entry.toString());
      refused += warm.stream().anyMatch(Problem::isError) ? 1 : 0;
    }
    assertTrue(refused > oneOfEachSort.size() / 2, refused + " of " + oneOfEachSort.size());
  }

  @Test
  void theFaultsOfASceneAreThoseOfLoadingIt() {
    SceneSpec spec = SceneSpec.ofMission(Harbor.MAP, Harbor.MISSION);
    List<TagData> cutShort =
        Stream.of(Classes.INSTANCE_TABLE, Classes.DECORATOR_BLOCK)
            .flatMap(tagClass -> game.ofClass(tagClass).stream())
            .map(tag -> TagData.wrap(tag, game.read(tag).bytes(0, 24)))
            .toList();
    var built = new BuiltCatalog(game, filesOf(cutShort));
    List<Problem> faults =
        SceneFaults.in(built, spec, (source, reading) -> reading.apply(built), Progress.none());
    assertTrue(faults.size() > 1, faults.toString());
    assertEquals(Scene.load(built, spec, Progress.none()).problems(), faults);
  }

  /** Whether the check has to run on a build of those entries. */
  private boolean runs(Consumer<Catalog> check, TagData... entries) {
    var built = new BuiltCatalog(game, filesOf(List.of(entries)));
    var hasRun = new AtomicBoolean();
    try (var cache = ResultCache.of(game)) {
      var checks = new PassedChecks(built, new BuiltAnswers(built), cache);
      checks.run(
          check.toString(),
          tags -> {
            hasRun.set(true);
            check.accept(tags);
            return List.of();
          });
      checks.remember();
    }
    return hasRun.get();
  }

  private TagData moved(float x) {
    int row = PlacementRow.inTable(table).getFirst().offset();
    return table
        .edit()
        .put32(row + PlacementRow.POSE + 16, Float.floatToIntBits(x))
        .toData(table.tag());
  }

  private List<Problem> check(List<TagData> entries) {
    return BuiltBytesCheck.of(game, filesOf(entries), new TreeMap<>(), Progress.none());
  }

  private List<PackageFile> filesOf(List<TagData> entries) {
    Map<Integer, List<TagData>> byPackage =
        entries.stream().collect(Collectors.groupingBy(data -> data.tag().packageId()));
    return byPackage.keySet().stream()
        .map(
            id ->
                PackagePatch.of(fileOf(id), byPackage.get(id), fileOf(id).misc().bytes()).asFile())
        .toList();
  }

  private PackageFile fileOf(int packageId) {
    return game.packages().current(packageId).orElseThrow();
  }

  private void useCache(String name) {
    System.setProperty(UserFolders.ROOT_PROPERTY, temp.resolve(name).toString());
  }
}
