package org.dawnsmith.scene.internal.world.maps;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.scene.internal.world.decoding.DecodeProblems;

/** What a mission's own tag says. Its bubbles are numbered in the mission's order. */
public record Scenario(
    Tag tag,
    int activityTitle,
    int destinationTitle,
    Tag strings,
    String devName,
    Tag nameIndex,
    List<Bubble> bubbles) {
  private static final int BUBBLE = 0x8080924D;
  private static final int STATE = 0x8080924F;

  public static Scenario read(Catalog catalog, Tag tag, DecodeProblems problems) {
    TagData data = catalog.read(tag, Classes.SCENARIO);
    var bubbles = new ArrayList<Bubble>();
    for (int row : data.array(0x50, BUBBLE, 0x18).offsets()) {
      bubbles.add(
          new Bubble(
              bubbles.size(),
              data.i32(row),
              problems.attempt(tag, List.of(), () -> states(data, row + 8))));
    }
    return new Scenario(
        tag,
        data.i32(0x08),
        data.i32(0x20),
        data.tagAt(0x28),
        problems.attempt(tag, "", () -> MapRoot.text(data, 0x30)),
        data.tagAt(0x38),
        bubbles);
  }

  public List<Integer> bubbleHashes() {
    return bubbles.stream().map(Bubble::nameHash).toList();
  }

  /** No tag links the two; a map fits if it has all of the mission's bubbles. */
  boolean fits(MapRoot map) {
    return !bubbles.isEmpty() && map.bubbleHashes().containsAll(bubbleHashes());
  }

  boolean fitsExactly(MapRoot map) {
    return bubbleHashes().equals(map.bubbleHashes());
  }

  /** The layers of the map that this mission loads, if that can be told. */
  Optional<BitSet> layers(MapRoot map) {
    if (!fitsExactly(map) || map.bubbles().stream().anyMatch(bubble -> bubble.layers().isEmpty())) {
      return Optional.empty();
    }
    var layers = new BitSet();
    for (Bubble bubble : bubbles) {
      for (BubbleState state : bubble.states()) {
        map.bubbles().get(bubble.ordinal()).layers().ifPresent(layers::or);
        if (state.layer() >>> Byte.SIZE == 0) {
          layers.set(state.layer());
        }
      }
    }
    return Optional.of(layers);
  }

  private static List<BubbleState> states(TagData data, int field) {
    var states = new ArrayList<BubbleState>();
    for (int row : data.array(field, STATE, 0x4C).offsets()) {
      states.add(
          new BubbleState(
              states.size(),
              data.i32(row + 4),
              data.u8(row) != 0,
              data.i32(row + 0x1C),
              data.tagAt(row + 0x44)));
    }
    return List.copyOf(states);
  }
}
