package org.dawnsmith.loadcheck.internal;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.EntryDamage;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.References;

/**
 * Finds a game's maps and missions, and the loads that each is made of. What is malformed counts as
 * absent here, and is reported by the load that meets it.
 */
record Venues(Catalog catalog) {
  private static final int ACTIVITY_ROOT = 0x80808AAE;
  private static final int MASK_BYTES = 32;

  private record MapBubble(Tag tag, int nameHash) {}

  private record State(int layer, Tag entry) {}

  private record MissionBubble(int nameHash, List<State> states) {}

  List<Venue> all() {
    var venues = new ArrayList<Venue>();
    catalog.ofClass(Classes.MAP_ROOT).forEach(map -> venues.add(new Venue(map, Tag.NONE)));
    catalog.ofClass(Classes.SCENARIO).forEach(tag -> venues.add(new Venue(mapOf(tag), tag)));
    return venues;
  }

  /** The name by which the game finds a mission's map. */
  String mapNameOf(Tag mission) {
    return "map:" + or("", () -> text(catalog.read(mission), 0x30)) + ":root";
  }

  /** None if no map has that name; of two, the longer. */
  Tag mapOf(Tag mission) {
    String name = mapNameOf(mission);
    return catalog.ofClass(Classes.MAP_ROOT).stream()
        .filter(tag -> catalog.name(tag).filter(name::equals).isPresent())
        .max(Comparator.comparingLong(tag -> catalog.entry(tag).size()))
        .orElse(Tag.NONE);
  }

  /** What the game asks for before any bubble. */
  List<Tag> firstRequests(Venue venue) {
    var tags = new ArrayList<Tag>();
    if (!venue.mission().isNone()) {
      for (Tag activity : catalog.ofClass(ACTIVITY_ROOT)) {
        if (field(activity, 0x40).equals(venue.mission())) {
          tags.add(activity);
        }
      }
      tags.add(venue.mission());
    }
    if (!venue.map().isNone()) {
      tags.add(venue.map());
    }
    return tags;
  }

  List<BubbleLoad> loadsOf(Venue venue) {
    List<MapBubble> bubbles = or(List.of(), () -> bubblesOf(venue.map()));
    List<MissionBubble> own = or(List.of(), () -> missionBubblesOf(venue.mission()));
    Optional<BitSet> layers = or(Optional.empty(), () -> layers(venue.map(), bubbles, own));
    var loads = new ArrayList<BubbleLoad>();
    var unclaimed = new ArrayList<>(own);
    for (int ordinal = 0; ordinal < bubbles.size(); ordinal++) {
      MapBubble bubble = bubbles.get(ordinal);
      Optional<MissionBubble> match =
          unclaimed.stream().filter(other -> other.nameHash == bubble.nameHash).findFirst();
      match.ifPresent(unclaimed::remove);
      List<State> states = match.map(MissionBubble::states).orElse(List.of());
      add(loads, new BubbleLoad(venue, ordinal, bubble.tag, -1, Tag.NONE, layers), states);
    }
    for (int i = 0; i < unclaimed.size(); i++) {
      var load = new BubbleLoad(venue, bubbles.size() + i, Tag.NONE, -1, Tag.NONE, layers);
      add(loads, load, unclaimed.get(i).states);
    }
    return loads.isEmpty()
        ? List.of(new BubbleLoad(venue, 0, Tag.NONE, -1, Tag.NONE, layers))
        : loads;
  }

  /** A container on no layer is always loaded. */
  boolean admits(BubbleLoad load, Tag container) {
    BitSet mask = or(new BitSet(), () -> mask(catalog.read(container), 8));
    return mask.isEmpty() || load.layers().map(mask::intersects).orElse(true);
  }

  /** The word at an offset of a tag, as a tag; none if either is missing. */
  Tag field(Tag tag, int offset) {
    return tag.isNone() ? tag : or(Tag.NONE, () -> catalog.read(tag).tagAt(offset));
  }

  private static void add(List<BubbleLoad> loads, BubbleLoad bare, List<State> states) {
    if (states.isEmpty()) {
      loads.add(bare);
    }
    for (int state = 0; state < states.size(); state++) {
      loads.add(
          new BubbleLoad(
              bare.venue(),
              bare.ordinal(),
              bare.bubble(),
              state,
              states.get(state).entry,
              bare.layers()));
    }
  }

  private List<MapBubble> bubblesOf(Tag map) {
    var bubbles = new ArrayList<MapBubble>();
    TagData root = catalog.read(map, Classes.MAP_ROOT);
    for (int row : root.array(0x10, 0x80807D53, 16).offsets()) {
      Tag bubble = References.wide(root, row, catalog::resolve).orElse(Tag.NONE);
      bubbles.add(new MapBubble(bubble, field(bubble, 0x18).value()));
    }
    return bubbles;
  }

  private List<MissionBubble> missionBubblesOf(Tag mission) {
    var bubbles = new ArrayList<MissionBubble>();
    TagData data = catalog.read(mission, Classes.SCENARIO);
    for (int row : data.array(0x50, 0x8080924D, 0x18).offsets()) {
      List<State> states =
          IntStream.of(data.array(row + 8, 0x8080924F, 0x4C).offsets())
              .mapToObj(state -> new State(data.i32(state + 0x1C), data.tagAt(state + 0x44)))
              .toList();
      bubbles.add(new MissionBubble(data.i32(row), states));
    }
    return bubbles;
  }

  /** Each state's layer, and the layers of every bubble that has a state, if the bubbles agree. */
  private Optional<BitSet> layers(Tag map, List<MapBubble> bubbles, List<MissionBubble> own) {
    List<Integer> names = own.stream().map(MissionBubble::nameHash).toList();
    if (own.isEmpty() || !names.equals(bubbles.stream().map(MapBubble::nameHash).toList())) {
      return Optional.empty();
    }
    TagData definition = catalog.read(field(map, 8));
    int[] rows = definition.array(0x20, 0x808098C2, 0x50).offsets();
    var layers = new BitSet();
    for (int i = 0; i < Math.min(rows.length, own.size()); i++) {
      for (State state : own.get(i).states) {
        layers.or(mask(definition, rows[i] + 0x28));
        if (state.layer >= 0 && state.layer < MASK_BYTES * Byte.SIZE) {
          layers.set(state.layer);
        }
      }
    }
    return rows.length < own.size() ? Optional.empty() : Optional.of(layers);
  }

  private static BitSet mask(TagData data, int field) {
    return BitSet.valueOf(data.bytes(field, MASK_BYTES));
  }

  private static String text(TagData data, int field) {
    return data.pointer(field).stream().mapToObj(data::text).findFirst().orElse("");
  }

  private static <T> T or(T fallback, Supplier<T> reader) {
    try {
      return reader.get();
    } catch (EntryDamage damage) {
      return fallback;
    }
  }
}
