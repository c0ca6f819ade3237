package org.dawnsmith.sample.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.compiler.internal.Compiler;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.core.internal.UserFolders;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.operations.ByteEdits;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.mods.BuildOptions;
import org.dawnsmith.mods.CheckReport;
import org.dawnsmith.mods.Mods;
import org.dawnsmith.mods.Receipt;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.internal.cache.ResultCache;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What comes out of the user's cache is what would have come out without it. */
class CachedBuildTest {
  private static final int SEEDS = Integer.getInteger("dawnsmith.seeds", 2);
  private static final int STEPS = 6;
  private static final Landmarks KEYS = Written.SAMPLE.landmarks();

  @TempDir Path temp;
  private final String userFolder = System.getProperty(UserFolders.ROOT_PROPERTY);
  private Path folder;
  private int builds;

  /** All that a user gets from a check and a build. */
  private record Outcome(CheckReport report, Map<String, String> files, List<Object> receipt) {}

  @BeforeEach
  void useAnEmptyCache() {
    System.setProperty(UserFolders.ROOT_PROPERTY, temp.resolve("user").toString());
    folder = Folders.copy(Written.SAMPLE.project(), temp.resolve("project"));
  }

  @AfterEach
  void restoreTheCache() {
    System.setProperty(UserFolders.ROOT_PROPERTY, userFolder);
    Compiler.useCacheForTheEditor(false);
  }

  @Test
  void buildsAndChecksEqualCleanOnesAfterRandomEditsAndDamage() {
    for (int seed = 0; seed < SEEDS; seed++) {
      var random = new Random(seed);
      var operations = new RandomOperations(Written.SCENE, random);
      for (int step = 0; step < STEPS; step++) {
        Project project = open();
        try {
          project.perform(operations.next(project.state()), Progress.none());
        } catch (Refusal refused) {
          continue;
        }
        if (random.nextInt(3) == 0) {
          cachedFiles().stream()
              .filter(any -> random.nextBoolean())
              .forEach(file -> damage(file, random));
        }
        assertEquals(withoutCache(this::outcome), outcome(), "seed " + seed + ", step " + step);
      }
    }
  }

  @Test
  void theEditorGetsTheSameFromTheCacheAndCanGoOnFromThere() {
    var operations = new RandomOperations(Written.SCENE, new Random(1));
    for (int step = 0; step < 4 * STEPS; step++) {
      Compiler.useCacheForTheEditor(true);
      Project project = open();
      project.state().editorResult(Progress.none());
      try {
        project.perform(operations.next(project.state()), Progress.none());
      } catch (Refusal refused) {
        continue;
      }
      CompileResult cached = project.state().editorResult(Progress.none());
      Compiler.useCacheForTheEditor(false);
      assertEquals(
          bytesOf(open().state().editorResult(Progress.none())), bytesOf(cached), "step " + step);
    }
    assertFalse(cachedFiles().isEmpty());
  }

  @Test
  void onlyWhatAnEditReachesIsDoneAgain() {
    move(KEYS.wall());
    move(KEYS.tree());
    outcome();
    Map<Path, Object> before = identities();

    outcome();
    assertEquals(before, identities());

    move(KEYS.light());
    outcome();
    Map<Path, Object> after = identities();
    assertTrue(after.entrySet().containsAll(before.entrySet()));
    assertEquals(before.size() + 2, after.size(), "the verdicts on the project and on its files");
  }

  @Test
  void aByteDeltaOfAMovedStaticsVerticesChangesItsTomes() {
    move(KEYS.wall());
    Map<Tag, TagData> before = tomes();
    var read = new TreeSet<Tag>();
    Catalog noting =
        (Catalog)
            Proxy.newProxyInstance(
                Catalog.class.getClassLoader(),
                new Class<?>[] {Catalog.class},
                (proxy, method, arguments) -> {
                  if (method.getName().equals("read")) {
                    read.add((Tag) arguments[0]);
                  }
                  return method.invoke(Written.GAME, arguments);
                });
    Written.SCENE.shapes().get(Written.SCENE.shape(Written.object(KEYS.wall()))).read(noting);
    for (Tag tag : read) {
      Entry entry = Written.GAME.entry(tag);
      if (entry.type() == 40 && entry.subtype() == 4) {
        TagData flat = TagData.wrap(tag, new byte[(int) entry.size()]);
        open().perform(ByteEdits.replace(flat), Progress.none());
      }
    }

    Map<Tag, TagData> after = tomes();
    assertNotEquals(before, after);
    assertEquals(withoutCache(this::tomes), after);
  }

  @Test
  void aCheckThatPassedFailsOnceADeltaIsDamaged() {
    assertEquals(List.of(), check().problems());
    Path delta = SafeFiles.list(folder.resolve("deltas")).getFirst();
    Folders.write(delta, Folders.text(delta).replaceFirst("(\"data\": \")....", "$1////"));
    assertTrue(check().problems().stream().anyMatch(Problem::isError));
  }

  private void move(RowKey key) {
    Project project = open();
    Vec3 to = project.state().object(key).pose().position().plus(Vec3.of(2, 0, 0));
    project.perform(ObjectEdits.set(key, Values.NONE.withPosition(to)), Progress.none());
  }

  /** As a new process would, with nothing in memory. */
  private Project open() {
    return Project.open(folder, ChosenGame.of(Written.GAME));
  }

  private CheckReport check() {
    return Mods.LOCAL.check(open().state(), Progress.none());
  }

  private Outcome outcome() {
    CheckReport report = check();
    Path out = temp.resolve("build" + builds++);
    try {
      Receipt receipt =
          Mods.LOCAL.build(open().state(), new BuildOptions(out, Set.of()), Progress.none());
      return new Outcome(
          report,
          Folders.hashes(out.resolve("packages")),
          List.of(
              receipt.contents().objectEdits(),
              receipt.contents().objectEditNotes(),
              receipt.warnings()));
    } catch (Refusal refusal) {
      return new Outcome(report, Map.of(), List.of(refusal.problem()));
    }
  }

  private Map<Tag, TagData> tomes() {
    Map<Tag, TagData> all = bytesOf(open().state().buildResult(Set.of(), Progress.none()));
    all.keySet()
        .removeIf(tag -> Written.GAME.find(tag).filter(entry -> entry.type() == 24).isEmpty());
    return all;
  }

  private static Map<Tag, TagData> bytesOf(CompileResult result) {
    var bytes = new TreeMap<Tag, TagData>();
    result.changed().forEach(tag -> bytes.put(tag, result.catalog().read(tag)));
    return bytes;
  }

  /** A file in the cache's place lets nothing be stored, so that a check cannot serve the build. */
  private <T> T withoutCache(Supplier<T> work) {
    Path results = ResultCache.folder();
    Path aside = temp.resolve("aside");
    SafeFiles.LOCAL.createFolder(results);
    SafeFiles.LOCAL.rename(results, aside);
    Folders.write(results, "");
    T result = work.get();
    SafeFiles.LOCAL.delete(results);
    SafeFiles.LOCAL.rename(aside, results);
    return result;
  }

  private static List<Path> cachedFiles() {
    return SafeFiles.list(ResultCache.folder());
  }

  /** A file that is stored again is another one to the file system. */
  private static Map<Path, Object> identities() {
    var identities = new HashMap<Path, Object>();
    for (Path file : cachedFiles()) {
      try {
        identities.put(file, Files.readAttributes(file, BasicFileAttributes.class).fileKey());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return identities;
  }

  private static void damage(Path file, Random random) {
    byte[] bytes = Folders.bytes(file);
    switch (bytes.length == 0 ? 3 : random.nextInt(4)) {
      case 0 -> bytes[random.nextInt(bytes.length)] ^= (byte) (1 << random.nextInt(8));
      case 1 -> bytes = Arrays.copyOf(bytes, random.nextInt(bytes.length));
      case 2 -> Arrays.fill(bytes, (byte) 0);
      default -> bytes = Folders.bytes(cachedFiles().getFirst());
    }
    Folders.write(file, bytes);
  }
}
