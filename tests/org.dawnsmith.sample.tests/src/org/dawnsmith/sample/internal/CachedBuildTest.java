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
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.dawnsmith.compiler.Baseline;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.compiler.internal.CompilePurpose;
import org.dawnsmith.compiler.internal.Compiler;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.core.internal.UserFolders;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.operations.AssetImport;
import org.dawnsmith.editing.operations.AssetRequest;
import org.dawnsmith.editing.operations.ByteEdits;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.mods.BuildOptions;
import org.dawnsmith.mods.CheckReport;
import org.dawnsmith.mods.Mods;
import org.dawnsmith.mods.Receipt;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.OverlayCatalog.Item;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.internal.cache.ResultCache;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What comes out of the user's cache is what would have come out without it. */
class CachedBuildTest {
  private static final int SEEDS = Integer.getInteger("dawnsmith.seeds", 2);
  private static final int STEPS = 8;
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
    move(KEYS.wall());
    int built = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      var random = new Random(seed);
      var operations = new RandomOperations(Written.SCENE, random);
      for (int step = 0; step < STEPS; step++) {
        Project project = open();
        try {
          if (step % 2 == 0) {
            project.perform(operations.next(project.state()), Progress.none());
          } else {
            changeTheWall(project, step / 2, random);
          }
        } catch (Refusal refused) {
          continue;
        }
        Outcome clean = withoutCache(this::outcome);
        if (random.nextInt(3) == 0) {
          Folders.hashes(UserFolders.cache()).keySet().stream()
              .map(UserFolders.cache()::resolve)
              .filter(any -> random.nextBoolean())
              .forEach(file -> damage(file, random));
        }
        assertEquals(clean, outcome(), "seed " + seed + ", step " + step);
        built += clean.files.isEmpty() ? 0 : 1;
      }
    }
    assertTrue(built > SEEDS * STEPS / 2, built + " were built");
  }

  @Test
  void theEditorGetsTheSameFromTheCacheAndCanGoOnFromThere() {
    var operations = new RandomOperations(Written.SCENE, new Random(1));
    for (int step = 0; step < 3 * STEPS; step++) {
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
    assertEquals(
        1,
        before.entrySet().stream().filter(file -> !after.entrySet().contains(file)).count(),
        "only the list of passed checks is replaced");
    assertEquals(before.size() + 2, after.size(), "the verdicts on the project and on its files");
  }

  @Test
  void aByteDeltaOfAMovedStaticsVerticesChangesItsTomes() {
    move(KEYS.wall());
    Map<Tag, TagData> before = tomes();
    for (Tag tag : tagsOfTheWall(Written.GAME)) {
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
  void anAssetOrANewSizeCountsOnlyWhereAPartAsksForIt() {
    move(KEYS.wall());
    Entry header = headerOfTheWall(Written.GAME);
    Entry vertices = Written.GAME.entry(new Tag(header.reference()));
    Tag newHeader = Tag.of(0xC00, 0);
    Tag newVertices = Tag.of(0xC00, 1);
    Item headerCopy = added(newHeader, header, newVertices, Written.GAME.readOnce(header.tag()));
    Item copy = added(newVertices, vertices, newHeader, Written.GAME.readOnce(vertices.tag()));
    Item flat = added(newVertices, vertices, newHeader, new byte[(int) vertices.size()]);
    Entry pixels =
        Written.GAME.packageIds().stream()
            .flatMap(id -> Written.GAME.entries(id).stream())
            .filter(entry -> entry.type() == 40 && entry.subtype() == 1)
            .findFirst()
            .orElseThrow();

    compiledOver();
    Map<Path, Object> before = identities();
    compiledOver(headerCopy, copy, new Item(pixels, TagData.wrap(pixels.tag(), new byte[16])));
    assertEquals(before, identities());

    TagData mesh = naming(newHeader, header.tag(), userOf(header.tag(), Written.GAME));
    var user = new Item(Written.GAME.entry(mesh.tag()), mesh);
    var results = new HashSet<Object>();
    for (Item[] items :
        new Item[][] {{user, headerCopy, copy}, {user, headerCopy, flat}, {user, headerCopy}}) {
      List<Object> result = compiledOver(items);
      assertEquals(withoutCache(() -> compiledOver(items)), result);
      results.add(result);
    }
    assertEquals(3, results.size());
  }

  @Test
  void aCheckThatPassedFailsOnceADeltaIsDamaged() {
    assertEquals(List.of(), check().problems());
    Path delta = SafeFiles.list(folder.resolve("deltas")).getFirst();
    Folders.write(delta, Folders.text(delta).replaceFirst("(\"data\": \")....", "$1////"));
    assertTrue(check().problems().stream().anyMatch(Problem::isError));
  }

  /**
   * Copies a part of the moved wall's mesh, has the mesh use a copy, or resizes or bends a part.
   */
  private void changeTheWall(Project project, int kind, Random random) {
    ProjectState state = project.state();
    Catalog saved = state.baseline().catalog();
    Entry header = headerOfTheWall(saved);
    TagData vertices = saved.read(new Tag(header.reference()));
    TagData user = userOf(header.tag(), saved);
    Operation change =
        switch (kind % 4) {
          case 0 -> {
            Entry installed = headerOfTheWall(Written.GAME);
            var copies = List.of(copyOf(installed.tag()), copyOf(new Tag(installed.reference())));
            yield AssetImport.prepare(state, copies, Progress.none()).operation();
          }
          case 1 -> {
            List<Asset> assets = state.manifest().assets();
            Tag copy = assets.get(assets.size() - 2).tag().orElseThrow();
            yield ByteEdits.replace(naming(copy, header.tag(), user));
          }
          case 2 -> {
            byte[] bytes = vertices.toArray();
            Arrays.fill(bytes, random.nextInt(bytes.length / 2), bytes.length, (byte) 0);
            yield ByteEdits.replace(TagData.wrap(vertices.tag(), bytes));
          }
          default -> {
            TagEditor longer = user.edit();
            longer.append(16, 1);
            yield ByteEdits.replace(longer.putSizeWord().toData(user.tag()));
          }
        };
    project.perform(change, Progress.none());
  }

  private AssetRequest copyOf(Tag tag) {
    Path file = temp.resolve(tag + "-" + builds + ".bin");
    return AssetRequest.derived(Folders.write(file, Written.GAME.readOnce(tag)), tag);
  }

  private static Entry headerOfTheWall(Catalog catalog) {
    return tagsOfTheWall(catalog).stream()
        .map(catalog::entry)
        .filter(entry -> entry.type() == 32 && entry.subtype() == 4)
        .findFirst()
        .orElseThrow();
  }

  /** The part of the wall's mesh that names another. */
  private static TagData userOf(Tag part, Catalog catalog) {
    return tagsOfTheWall(catalog).stream()
        .map(catalog::read)
        .filter(data -> placesOf(part, data).findAny().isPresent())
        .findFirst()
        .orElseThrow();
  }

  private static TagData naming(Tag next, Tag old, TagData user) {
    return user.edit().put(placesOf(old, user).findFirst().orElseThrow(), next).toData(user.tag());
  }

  private static IntStream placesOf(Tag tag, TagData data) {
    return IntStream.range(0, data.length() / 4)
        .map(word -> 4 * word)
        .filter(at -> data.tagAt(at).equals(tag));
  }

  private static Set<Tag> tagsOfTheWall(Catalog catalog) {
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
                  return method.invoke(catalog, arguments);
                });
    Written.SCENE.shapes().get(Written.SCENE.shape(Written.object(KEYS.wall()))).read(noting);
    return read;
  }

  private static Item added(Tag tag, Entry like, Tag partner, byte[] bytes) {
    return new Item(
        new Entry(tag, partner.value(), like.typeInfo(), bytes.length, Entry.Origin.ADDED),
        TagData.wrap(tag, bytes),
        "asset " + tag,
        List.of());
  }

  /** The problems and the written tags of the project's edits, over those entries. */
  private List<Object> compiledOver(Item... items) {
    ProjectState state = open().state();
    var baseline =
        new Baseline(Written.GAME, new OverlayCatalog(Written.GAME, List.of(items)), List.of());
    CompileResult result =
        Compiler.compile(
            state.registry(),
            baseline,
            state.manifest(),
            CompilePurpose.BUILD,
            null,
            Progress.none());
    return List.of(
        result.problems(), result.written().stream().map(result.catalog()::read).toList());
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
    Path cache = UserFolders.cache();
    Path aside = temp.resolve("aside");
    SafeFiles.LOCAL.createFolder(cache);
    SafeFiles.LOCAL.rename(cache, aside);
    Folders.write(cache, "");
    T result = work.get();
    SafeFiles.LOCAL.delete(cache);
    SafeFiles.LOCAL.rename(aside, cache);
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
