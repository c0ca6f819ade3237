package org.dawnsmith.rules.internal.maps;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.BubbleScope;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.InstanceTable;
import org.dawnsmith.packages.world.MapTree;
import org.dawnsmith.rules.StaticScene;
import org.dawnsmith.rules.StaticScene.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MapTreeTest {
  private final StaticScene scene = new StaticScene();
  @TempDir Path folder;

  @Test
  void aTableIsInEveryBubbleOfAMapThatLoadsIt() {
    Tag list = scene.list();
    Tag shared = scene.container(list);
    Tag unloaded = scene.container(list);
    scene.nextPackage();
    Tag first = scene.bubble(shared);
    Tag second = scene.bubble(shared);
    scene.bubble(shared, unloaded);
    scene.map(first, second, scene.bubble(scene.container()));
    Catalog game = scene.writeTo(folder);

    assertEquals(List.of(shared), MapTree.containersOf(game, list));
    assertEquals(List.of(first, second), MapTree.bubblesOf(game, list));
  }

  @Test
  void aBubbleReachesTablesThroughStatesButNotThoseOfABubbleInsideIt() {
    Tag idMap = scene.idMap(List.of());
    Tag list = scene.list(Row.idMap(idMap));
    Tag registry =
        scene.add(
            Classes.REGISTRY,
            new TagEditor(0x38).appendTags(0x18, 0x80809260, List.of(scene.container(list))));
    Tag inner = scene.bubble(scene.container(scene.list(Row.idMap(scene.idMap(List.of())))));
    Tag bubble =
        scene.bubble(
            scene.add(Classes.STATE_ENTRY, new TagEditor(0x18).put(0x14, registry)), inner);
    scene.map(bubble);
    Catalog game = scene.writeTo(folder);

    var scope = BubbleScope.read(game, bubble);

    assertEquals(Set.of(list), scope.tables());
    assertEquals(List.of(idMap), scope.idMaps(game));
    assertEquals(List.of(bubble), MapTree.bubblesOf(game, list));
  }

  @Test
  void tablesThatJoinInTurnLeaveTheBytesThatJoiningEachDoes() {
    List<Tag> tables = IntStream.range(0, 6).mapToObj(index -> Tag.of(0x300, index)).toList();
    Tag tag = scene.container(scene.list(), scene.list());
    TagData sized = scene.writeTo(folder).read(tag).edit().putSizeWord().toData(tag);

    for (TagData container : List.of(sized, sized.edit().put64(0, 7).toData(tag))) {
      TagData expected = container;
      for (Tag table : tables) {
        expected = MapTree.joined(expected, List.of(table));
      }

      assertEquals(expected, MapTree.joinedInTurn(container, tables));
    }
  }

  @Test
  void aScopeNamesWhatItCannotRead() {
    Tag good = scene.list();
    Tag broken = scene.list(Row.idMap(Tag.NONE));
    scene.truncate(broken, 0x40);
    Tag missing = Tag.of(0x300, 1);
    Tag bubble = scene.bubble(scene.container(good, broken, missing, Tag.NONE));

    var scope = BubbleScope.read(scene.writeTo(folder), bubble);

    assertEquals(Set.of(good), scope.tables());
    assertEquals(Set.of(broken, missing), scope.unreadable());
  }

  @Test
  void aMapThatIsNestedTooDeeplyIsRefused() {
    Tag list = scene.list();
    Tag top = list;
    for (int i = 0; i < 25; i++) {
      top = scene.container(top);
    }
    Tag bubble = scene.bubble(top);
    scene.map(bubble);
    Catalog game = scene.writeTo(folder);

    assertRefused(() -> MapTree.bubblesOf(game, list), list, "24 levels");
    assertRefused(() -> BubbleScope.read(game, bubble), bubble, "24 levels");
  }

  @Test
  void theHarborsBubblesAreFoundThroughTheirKeys() {
    Catalog game = Harbor.game();
    Tag list =
        InstanceTable.read(game, new Tag(0x810B800B)).placements(game).getFirst().source().tag();

    assertEquals(List.of(new Tag(0x810B8022)), MapTree.containersOf(game, list));
    assertEquals(
        game.ofClass(Classes.ID_MAP),
        BubbleScope.read(game, MapTree.bubblesOf(game, list).getFirst()).idMaps(game));
  }
}
