package org.dawnsmith.sample.internal;

import static org.dawnsmith.sample.internal.Written.GAME;
import static org.dawnsmith.sample.internal.Written.SAMPLE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.sample.internal.StoredLists.Listing;
import org.junit.jupiter.api.Test;

/** A list that held more than its root needs would make a wrong build look right. */
class ListsTest {
  private static final int MANIFEST = 0x80809EF9;
  private static final StoredLists LISTS = new StoredLists(GAME);
  private static final AssetLandmarks MARKS = SAMPLE.landmarks().assets();

  @Test
  void aRecordWithItsChildrenListsWhatItsManifestDoes() {
    LISTS.records.forEach(
        (tag, record) -> {
          boolean isRoot = GAME.entry(tag).isRoot();
          assertEquals(isRoot ? listedBy(tag) : Set.of(), record.all());
          assertEquals(isRoot ? LISTS.manifests.get(tag).keys() : List.of(), record.keys());
        });
    for (Tag root : LISTS.manifests.keySet()) {
      assertEquals(
          Set.of(Classes.BUBBLE, Classes.CONTAINER_LIST, Classes.CONTAINER).contains(classOf(root)),
          LISTS.records.containsKey(root));
    }
  }

  @Test
  void theRootsAboveTheContainersListNoContent() {
    assertEquals(
        List.of(Classes.BUBBLE, Classes.BUBBLE, Classes.MAP_ROOT, 0x80809780, 0x80809962),
        listedBy(SAMPLE.map()).stream().map(ListsTest::classOf).sorted().toList());
    GAME.ofClass(Classes.BUBBLE).forEach(bubble -> assertEquals(Set.of(bubble), listedBy(bubble)));
    for (Tag root : LISTS.manifests.keySet()) {
      for (Tag tag : listedBy(root)) {
        boolean onDemand =
            Set.of(Classes.CONTAINER_LIST, Classes.REGISTRY, Classes.CONTAINER)
                .contains(classOf(tag));
        assertFalse(onDemand && GAME.entry(tag).isRoot() && !tag.equals(root), root + " " + tag);
      }
    }
  }

  @Test
  void onlyTheAnchorTheRouteTheTemplatesAndStreamedMipsAreInNoList() {
    var listed = new HashSet<Tag>();
    LISTS.manifests.values().forEach(manifest -> listed.addAll(manifest.all()));
    List<Entry> entries =
        GAME.packageIds().stream().flatMap(id -> GAME.entries(id).stream()).toList();
    List<Tag> unlisted =
        entries.stream()
            .filter(e -> !e.isStreamed() && !listed.contains(e.tag()))
            .map(Entry::tag)
            .filter(tag -> !GAME.packageName(tag.packageId()).orElseThrow().contains("templates"))
            .toList();

    assertTrue(entries.stream().noneMatch(e -> e.isStreamed() && listed.contains(e.tag())));
    assertTrue(
        unlisted.containsAll(
            List.of(MARKS.unusedMesh(), MARKS.unusedMaterial(), MARKS.unusedTexture())));
    // Beside those: the mesh's data, three pairs of buffers, the pixels and the route.
    assertEquals(3 + 1 + 6 + 1 + 1, unlisted.size(), unlisted.toString());
  }

  @Test
  void eachMapHasAssetsThatTheOtherNeverLoads() {
    Set<Tag> home = listedIn(SAMPLE.map().packageId(), SAMPLE.map().packageId() + 1);
    Set<Tag> abroad = listedIn(MARKS.otherMap().packageId(), MARKS.otherMap().packageId() + 1);
    Tag pixelShader = GAME.read(MARKS.otherMaterial()).tagAt(0x2C8);

    for (Tag tag :
        List.of(
            MARKS.otherMesh(),
            MARKS.otherMaterial(),
            MARKS.otherTexture(),
            MARKS.otherEntity(),
            pixelShader)) {
      assertTrue(abroad.contains(tag) && !home.contains(tag), tag.toString());
    }
    assertTrue(listedBy(MARKS.container()).contains(MARKS.material()));
    assertFalse(abroad.contains(MARKS.material()));
  }

  @Test
  void eachBubbleHasAssetsOfItsOwnInTheSharedPackage() {
    Set<Tag> first = listedIn(SAMPLE.map().packageId());
    Set<Tag> second = listedIn(SAMPLE.map().packageId() + 1);
    List<Tag> assets = List.of(MARKS.bubbleMesh(), MARKS.material(), MARKS.otherBubbleMaterial());

    assertEquals(assets.subList(0, 2), assets.stream().filter(first::contains).toList());
    assertEquals(assets.subList(1, 3), assets.stream().filter(second::contains).toList());
    assertEquals(1, assets.stream().map(Tag::packageId).distinct().count());
  }

  @Test
  void theTwoStatesOfABubbleLoadDifferentEntities() {
    List<Tag> registries = GAME.ofClass(Classes.REGISTRY);

    assertNotEquals(entitiesOf(registries.get(0)), entitiesOf(registries.get(1)));
    assertEquals(List.of(), entitiesOf(SAMPLE.mission()));
  }

  @Test
  void theAwkwardFormsOfListOccur() {
    List<Listing> records = List.copyOf(LISTS.records.values());
    List<Listing> children = records.stream().flatMap(r -> r.children().stream()).toList();

    assertEquals(children.size(), 2 * Set.copyOf(children).size());
    assertFalse(children.isEmpty());
    assertTrue(records.stream().anyMatch(r -> r.all().isEmpty()));
    assertTrue(records.stream().anyMatch(r -> !r.keys().isEmpty()));
    assertTrue(
        records.stream()
            .anyMatch(r -> r.own().stream().map(Tag::packageId).distinct().count() == 3));
    assertTrue(records.stream().anyMatch(ListsTest::hasLongRun));
    assertTrue(
        GAME.packages().currentFiles().stream()
            .anyMatch(file -> file.misc().bytes().i64(0x40) == 0));
    assertTrue(GAME.ofClass(MANIFEST).stream().map(GAME::read).anyMatch(ListsTest::hasBitmap));
  }

  private static boolean hasLongRun(Listing record) {
    int[] values = record.own().stream().mapToInt(Tag::value).toArray();
    return IntStream.range(7, values.length).anyMatch(i -> values[i] - values[i - 7] == 7);
  }

  private static boolean hasBitmap(TagData manifest) {
    return IntStream.of(manifest.array(0x10, 40).offsets())
        .anyMatch(group -> manifest.i64(group + 8) > 0);
  }

  private static List<Tag> entitiesOf(Tag root) {
    return listedBy(root).stream().filter(tag -> classOf(tag) == Classes.ENTITY).toList();
  }

  /** What the roots of some packages list. */
  private static Set<Tag> listedIn(Integer... packageIds) {
    var listed = new HashSet<Tag>();
    for (Tag root : LISTS.manifests.keySet()) {
      if (List.of(packageIds).contains(root.packageId())) {
        listed.addAll(listedBy(root));
      }
    }
    return listed;
  }

  /** What a root's manifest lists beside itself. */
  private static Set<Tag> listedBy(Tag root) {
    var tags = new TreeSet<>(LISTS.manifests.get(root).all());
    assertTrue(tags.removeIf(tag -> classOf(tag) == MANIFEST));
    return tags;
  }

  private static int classOf(Tag tag) {
    return GAME.entry(tag).reference();
  }
}
