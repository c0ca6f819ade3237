package org.dawnsmith.scene.internal.world;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.References;
import org.dawnsmith.scene.HandTags;
import org.dawnsmith.scene.HandTags.Row;
import org.dawnsmith.scene.Poses;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.dawnsmith.scene.internal.world.maps.Scope;
import org.dawnsmith.scene.internal.world.maps.StateChoice;
import org.dawnsmith.scene.internal.world.maps.Worlds;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.junit.jupiter.api.Test;

/** A map of two bubbles, whose containers and states each hold one marker, told apart by its X. */
class MissionTest {
  private final HandTags tags = new HandTags();
  private final Tag quay =
      tags.bubble(
          "quay",
          tags.container(0b0001, marker(1)),
          tags.container(0b0100, marker(2)),
          tags.container(0b1000, marker(3)),
          tags.container(0, marker(4)));
  private final Tag hill = tags.bubble("hill", tags.container(0b0010, marker(5)));
  private final Tag map = tags.map(definition(), quay, hill);
  private final Tag mission = scenario("quay", "hill");

  @Test
  void aMapShowsEveryLayerAndAMissionThoseItLoads() {
    assertEquals(List.of(1, 2, 3, 4, 5), shown(SceneSpec.ofMap(map)));
    assertEquals(List.of(1, 2, 4, 10, 11), shown(SceneSpec.ofMission(map, mission)));
  }

  @Test
  void layersAreNotFilteredWithoutAnExactMatchOrADefinition() {
    assertEquals(List.of(1, 2, 3, 4, 5, 10, 11), shown(SceneSpec.ofMission(map, scenario("quay"))));
    assertEquals(
        List.of(1, 2, 3, 4, 5, 10, 11),
        shown(SceneSpec.ofMission(tags.map(tags.fresh(), quay, hill), mission)));
  }

  @Test
  void statesCanBeChosen() {
    SceneSpec spec = SceneSpec.ofMission(Tag.NONE, mission);

    assertEquals(List.of(11), shown(spec.withStates(StateChoice.ENABLED)));
    assertEquals(List.of(11), shown(spec.withStates(new StateChoice.OnePerBubble(Map.of()))));
    assertEquals(List.of(10), shown(spec.withStates(new StateChoice.OnePerBubble(Map.of(0, 0)))));
  }

  @Test
  void scenesOfAsManyOtherObjectsHaveAnotherNumbering() {
    SceneSpec spec = SceneSpec.ofMission(Tag.NONE, mission);
    Scene enabled = tags.load(spec.withStates(StateChoice.ENABLED));
    Scene same = tags.load(spec.withStates(new StateChoice.OnePerBubble(Map.of())));
    Scene other = tags.load(spec.withStates(new StateChoice.OnePerBubble(Map.of(0, 0))));

    assertEquals(enabled.numbering(), same.numbering());
    assertEquals(enabled.installedCount(), other.installedCount());
    assertNotEquals(enabled.numbering(), other.numbering());
  }

  @Test
  void aMissionsBubbleJoinsTheMapsByName() {
    Scene scene = tags.load(SceneSpec.ofMission(map, scenario("hill")));

    assertEquals(
        List.of(0, 2), scene.bubbles().stream().map(bubble -> bubble.states().size()).toList());
    assertEquals(new Scope(1, 1), scene.scope(scene.size() - 1));
  }

  @Test
  void aMissionListsItsMapsWithExactMatchesFirst() {
    Tag reversed = tags.map(Tag.NONE, hill, quay);
    Tag onReversed = scenario("hill", "quay");
    Tag homeless = scenario("moon");
    Worlds worlds = Worlds.discover(tags.catalog(), new NullProgressMonitor());

    assertEquals(List.of(map, reversed), info(worlds, mission).maps());
    assertEquals(List.of(reversed, map), info(worlds, onReversed).maps());
    assertEquals(List.of(), info(worlds, homeless).maps());
  }

  @Test
  void titlesComeFromTheMissionsOwnStringsFirst() {
    strings("activity", "Another Mission's");
    strings("destination", "Früh Isle");
    strings("quay", "Another Quay");
    Tag titled =
        tags.change(
            scenario("quay", "hill"), bytes -> bytes.put(0x28, strings("activity", "Night Watch")));
    tags.change(mission, bytes -> bytes.put(0x28, strings("quay", "Old Quay")));
    Worlds worlds = Worlds.discover(tags.catalog(), new NullProgressMonitor());
    Scene scene = tags.load(SceneSpec.ofMission(map, mission));

    assertEquals("Night Watch", info(worlds, titled).label());
    assertTrue(worlds.maps().contains(new Worlds.MapInfo(map, "Früh Isle (isle)", "isle", 2)));
    assertEquals("Old Quay", scene.labels().bubble(scene.bubbles().getFirst()));
  }

  private static Worlds.MissionInfo info(Worlds worlds, Tag tag) {
    return worlds.missions().stream()
        .filter(info -> info.tag().equals(tag))
        .findFirst()
        .orElseThrow();
  }

  private List<Integer> shown(SceneSpec spec) {
    Scene scene = tags.load(spec);
    return IntStream.range(0, scene.size())
        .mapToObj(object -> (int) scene.pose(object).position().x())
        .toList();
  }

  private Tag marker(int x) {
    return tags.table(Row.marker(Poses.at(x, 0, 0)));
  }

  /** The first bubble loads layer 0, and the second layer 1. */
  private Tag definition() {
    var bytes = new TagEditor(0x30);
    Rows rows = bytes.appendArray(0x20, 0x808098C2, 2, 0x50);
    bytes.put8(rows.offset(0) + 0x28, 0b01).put8(rows.offset(1) + 0x28, 0b10);
    return tags.add(0x80809962, bytes.putPointer(8, HandTags.appendStrings(bytes, "isle")));
  }

  /**
   * The first bubble has two states on layer 2, of which the second is enabled. They share an
   * object with a block for each.
   */
  private Tag scenario(String... bubbles) {
    var object = new TagEditor(0x50);
    Rows blocks = object.appendArray(0x38, 0x80809464, 2, 0x18);
    var bytes =
        new TagEditor(0x88)
            .put32(8, References.nameHash("activity"))
            .put32(0x20, References.nameHash("destination"));
    Rows rows = bytes.appendArray(0x50, 0x8080924D, bubbles.length, 0x18);
    IntStream.range(0, bubbles.length)
        .forEach(i -> bytes.put32(rows.offset(i), References.nameHash(bubbles[i])));
    Rows states = bytes.appendArray(rows.start() + 8, 0x8080924F, 2, 0x4C);
    for (int state = 0; state < 2; state++) {
      Tag set = tags.add(0x80809468, new TagEditor(0x20).put(8, marker(10 + state)));
      object
          .put32(blocks.offset(state), state)
          .appendTags(blocks.offset(state) + 8, 0x80809466, List.of(set));
    }
    Tag registry =
        tags.add(
            0x8080925E,
            new TagEditor(0x38)
                .appendTags(0x28, 0x80809260, List.of(tags.add(0x80809462, object))));
    for (int state = 0; state < 2; state++) {
      Tag entry = tags.add(0x8080925B, new TagEditor(0x18).put32(0x10, state).put(0x14, registry));
      bytes
          .put8(states.offset(state), state)
          .put32(states.offset(state) + 0x1C, 2)
          .put(states.offset(state) + 0x44, entry);
    }
    return tags.add(0x80809994, bytes.putPointer(0x30, HandTags.appendStrings(bytes, "isle")));
  }

  /** One string, in two parts, of which the second is stored shifted. */
  private Tag strings(String name, String text) {
    var data = new TagEditor(0x58);
    Rows parts = data.appendArray(8, 0x80809A90, 2, 0x20);
    for (int shift = 0; shift < 2; shift++) {
      String piece =
          shift == 0
              ? text.substring(0, text.length() - 1)
              : Character.toString(text.charAt(text.length() - 1) - 1);
      byte[] bytes = piece.getBytes(StandardCharsets.UTF_8);
      int at = data.append(bytes.length, 1);
      data.put(at, bytes)
          .putPointer(parts.offset(shift) + 8, at)
          .put16(parts.offset(shift) + 0x14, bytes.length)
          .put16(parts.offset(shift) + 0x18, shift);
    }
    int string = data.appendArray(0x48, 0x80809A8E, 1, 0x10).start();
    var container =
        new TagEditor(0x50)
            .put(
                0x18,
                tags.add(0x80809A8A, data.putPointer(string, parts.start()).put64(string + 8, 2)));
    return tags.add(
        0x80809A88,
        container.put32(
            container.appendArray(8, 0x80800070, 1, 4).start(), References.nameHash(name)));
  }
}
