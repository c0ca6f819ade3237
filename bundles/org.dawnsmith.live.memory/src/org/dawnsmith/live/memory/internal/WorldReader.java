package org.dawnsmith.live.memory.internal;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.Problem;
import org.dawnsmith.live.LoadedWorld;
import org.dawnsmith.live.LoadedWorld.Slice;

/** Reads the first section of the World mapping: the map and its loaded slices. */
final class WorldReader {
  static final int FRESH_MILLIS = 5000;

  private static final int START = 32;
  private static final int FLAGS = 4;
  private static final int TIME = 8;
  private static final int MAP_DEFINITION = 16;
  private static final int MAP_NAME = 20;
  private static final int CURRENT_SLICE = 24;
  private static final int ACTIVITY = 32;
  private static final int ACTIVITY_SIZE = 40;
  private static final int SCENARIO = 72;
  private static final int MAP_ROOT = 76;
  private static final Section.Rows SLICES = new Section.Rows(28, 96, 8, 512);
  private static final int SLICE_INDEX = 4;
  private static final int SLICE_RESIDENCY = 6;

  private static final int AVAILABLE_AND_PRESENT = 1 | 2;
  private static final int RESIDENT = 3;
  private static final int CURRENT = 4;

  private final EditorChannel channel;
  private final Section section;
  private final Held<LoadedWorld> world = new Held<>("world");
  private long time;

  WorldReader(EditorChannel channel) {
    this.channel = channel;
    section = Section.at(channel, START, SLICES.offset(), MappingFields.NONE, SLICES);
  }

  static boolean isSlice(int index) {
    return index >= 0 && index < SLICES.capacity();
  }

  Optional<LoadedWorld> poll(List<Problem> problems) {
    if (section.copyIfNew()) {
      time = section.data().getLong(TIME);
      if (section.data().getInt(FLAGS) != section.previous().getInt(FLAGS)
          || !section.repeatsFrom(MAP_DEFINITION)) {
        world.take(() -> decode(section.data()));
      }
    }
    Optional<LoadedWorld> held = world.get(problems);
    return MappingFields.isFresh(time, channel.now(), FRESH_MILLIS) ? held : Optional.empty();
  }

  boolean isOutOfStep() {
    return section.isOutOfStep();
  }

  private Optional<LoadedWorld> decode(ByteBuffer data) throws Invalid {
    if (!MappingFields.has(data.getInt(FLAGS), AVAILABLE_AND_PRESENT)) {
      return Optional.empty();
    }
    int current = data.getInt(CURRENT_SLICE);
    Invalid.unless(current == -1 || isSlice(current), "the current slice is out of range");
    return Optional.of(
        new LoadedWorld(
            MappingFields.tag(data, MAP_ROOT),
            MappingFields.tag(data, SCENARIO),
            MappingFields.tag(data, MAP_DEFINITION),
            data.getInt(MAP_NAME),
            MappingFields.text(data, ACTIVITY, ACTIVITY_SIZE),
            current,
            slices(data)));
  }

  private static List<Slice> slices(ByteBuffer data) throws Invalid {
    var slices = new ArrayList<Slice>();
    var seen = new BitSet();
    int count = SLICES.count(data, "slices");
    for (int row = 0; row < count; row++) {
      int at = SLICES.offset(row);
      int index = MappingFields.u16(data, at + SLICE_INDEX);
      int residency = MappingFields.u8(data, at + SLICE_RESIDENCY);
      Invalid.unless(isSlice(index) && !seen.get(index), "a slice is out of range or listed twice");
      Invalid.unless(
          residency == RESIDENT || residency == CURRENT, "a slice is neither resident nor current");
      seen.set(index);
      slices.add(new Slice(index, data.getInt(at), residency == CURRENT));
    }
    return List.copyOf(slices);
  }
}
