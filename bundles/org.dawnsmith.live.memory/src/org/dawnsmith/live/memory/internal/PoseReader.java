package org.dawnsmith.live.memory.internal;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.dawnsmith.core.Problem;
import org.dawnsmith.live.ObjectId;
import org.dawnsmith.live.questions.BonePoses;
import org.dawnsmith.live.questions.BonePoses.BoneFormat;
import org.dawnsmith.live.questions.BonePoses.Draw;
import org.dawnsmith.packages.Tag;

/** Tells the game whose bones to capture, and reads them from the Pose mapping. */
final class PoseReader implements Reader {
  private static final int BRIDGE_READY = 28;
  private static final int ENABLED = 32;
  private static final int WANTED_PLAYER = 36;
  private static final int FILTER = 64;

  private static final int START = 1088;
  private static final int VALID = 4;
  private static final int TIME = 8;
  private static final int DROPPED = 24;
  private static final int PLAYER_VALID = 32;
  private static final int PLAYER = 36;
  private static final Section.Rows DRAWS = new Section.Rows(16, 64, 88, 1024);
  private static final Section.Rows VECTORS = new Section.Rows(20, 90_176, 16, 131_072);

  private static final int COMPONENT = 4;
  private static final int MODEL = 8;
  private static final int KIND = 12;
  private static final int MODEL_BONES = 16;
  private static final int POSE_BONES = 20;
  private static final int FIRST = 24;
  private static final int COUNT = 28;
  private static final int CONSTANTS = 32;
  private static final int CONSTANT_COUNT = 12;
  private static final int OWNER_GENERATION = 80;
  private static final int COMPONENT_GENERATION = 84;

  /** By their number, from 1. */
  private static final List<BoneFormat> KINDS =
      List.of(BoneFormat.DUAL_QUATERNION, BoneFormat.MATRIX_3X4, BoneFormat.MATRIX_4X4);

  private static final int MAX_BONES = 512;
  private static final int FRESH_MILLIS = 500;
  private static final int KEPT_MILLIS = 250;

  private record Capture(
      long time, List<Draw> draws, Optional<ObjectId> player, int bad, int dropped) {}

  private record Part(ObjectId owner, ObjectId component, Tag model) {}

  private record Seen(Draw draw, long time) {}

  private final EditorChannel channel;
  private final Section section;
  private final Held<Capture> capture = new Held<>("pose");
  private final Map<Part, Seen> seen = new LinkedHashMap<>();
  private final byte[] filter = new byte[ObjectId.SLOTS / Byte.SIZE];
  private BonePoses poses = BonePoses.NONE;

  PoseReader(EditorChannel channel) {
    this.channel = channel;
    section = Section.at(channel, START, DRAWS.offset(), MappingFields.NONE, DRAWS, VECTORS);
    ask(Optional.empty(), OptionalInt.empty());
  }

  /**
   * @param slots of the objects whose bones are wanted; empty to have the game capture nothing
   */
  BonePoses poll(Optional<BitSet> slots, OptionalInt player, List<Problem> problems) {
    ask(slots, player);
    if (!channel.beat(problems) || !channel.isServed(problems) || slots.isEmpty()) {
      return forget();
    }
    if (channel.mapping().getOrdered(BRIDGE_READY) == 0) {
      problems.add(Problem.warning("The game cannot capture poses, so models are not animated"));
      return forget();
    }
    boolean isNew = section.copyIfNew();
    if (isNew) {
      capture.take(() -> decode(section.data()));
    }
    long now = channel.now();
    Optional<Capture> latest = capture.get(problems);
    if (latest.isEmpty() || !MappingFields.isFresh(latest.get().time, now, FRESH_MILLIS)) {
      return forget();
    }
    report(latest.get(), problems);
    return merge(latest.get(), isNew, now);
  }

  @Override
  public boolean isOutOfStep() {
    return section.isOutOfStep();
  }

  private void ask(Optional<BitSet> slots, OptionalInt player) {
    Arrays.fill(filter, (byte) 0);
    if (slots.isPresent()) {
      BitSet others = slots.get();
      for (int slot = others.nextSetBit(0);
          slot >= 0 && slot < ObjectId.SLOTS;
          slot = others.nextSetBit(slot + 1)) {
        want(slot);
      }
      if (player.isPresent()) {
        want(ObjectId.slotOf(player.getAsInt()));
      }
    }
    channel.mapping().bytes().put(FILTER, filter);
    channel.mapping().putOrdered(WANTED_PLAYER, player.orElse(MappingFields.NONE));
    channel.mapping().putOrdered(ENABLED, slots.isPresent() ? 1 : 0);
  }

  /** The filter's words are little-endian. */
  private void want(int slot) {
    filter[slot / Byte.SIZE] |= (byte) (1 << slot % Byte.SIZE);
  }

  private BonePoses forget() {
    seen.clear();
    poses = BonePoses.NONE;
    return poses;
  }

  /**
   * The game captures only what it draws, so a model may be missing from one capture and back in
   * the next.
   */
  private BonePoses merge(Capture latest, boolean isNew, long now) {
    if (isNew) {
      latest.draws.forEach(
          draw ->
              seen.put(
                  new Part(draw.owner(), draw.component(), draw.model()),
                  new Seen(draw, latest.time)));
    }
    if (seen.values().removeIf(old -> old.time != latest.time && now - old.time > KEPT_MILLIS)
        || isNew) {
      poses =
          new BonePoses(
              seen.values().stream().map(Seen::draw).collect(Collectors.groupingBy(Draw::owner)),
              latest.player);
    }
    return poses;
  }

  private static void report(Capture latest, List<Problem> problems) {
    if (latest.bad > 0) {
      problems.add(Problem.warning("Invalid poses from the game are ignored: " + latest.bad));
    }
    if (latest.dropped != 0) {
      problems.add(
          Problem.warning(
              "Poses that the game had no room for: " + Integer.toUnsignedString(latest.dropped)));
    }
  }

  private static Optional<Capture> decode(ByteBuffer data) throws Invalid {
    if (data.getInt(VALID) == 0) {
      return Optional.empty();
    }
    int count = DRAWS.count(data, "draws");
    int vectors = VECTORS.count(data, "vectors");
    var draws = new ArrayList<Draw>();
    int bad = 0;
    for (int row = 0; row < count; row++) {
      int at = DRAWS.offset(row);
      try {
        if (data.getInt(at) != 0 || data.getInt(at + MODEL) != 0 || data.getInt(at + KIND) != 0) {
          draws.add(draw(data, at, vectors));
        }
      } catch (Invalid invalid) {
        bad++;
      }
    }
    Optional<ObjectId> player =
        Optional.of(MappingFields.id(data, PLAYER))
            .filter(id -> data.getInt(PLAYER_VALID) == 1 && exists(id));
    return Optional.of(new Capture(data.getLong(TIME), draws, player, bad, data.getInt(DROPPED)));
  }

  private static Draw draw(ByteBuffer data, int at, int vectors) throws Invalid {
    var owner = new ObjectId(data.getInt(at), data.getInt(at + OWNER_GENERATION));
    var component =
        new ObjectId(data.getInt(at + COMPONENT), data.getInt(at + COMPONENT_GENERATION));
    Tag model = MappingFields.tag(data, at + MODEL);
    Invalid.unless(
        exists(owner) && exists(component) && !model.isNone(), "a draw belongs to nothing");
    int number = data.getInt(at + KIND);
    Invalid.unless(number >= 1 && number <= KINDS.size(), "a draw is of no known kind");
    BoneFormat kind = KINDS.get(number - 1);
    int bones = data.getInt(at + MODEL_BONES);
    int poseBones = data.getInt(at + POSE_BONES);
    int first = data.getInt(at + FIRST);
    int count = data.getInt(at + COUNT);
    Invalid.unless(
        bones >= 1
            && bones <= poseBones
            && poseBones <= MAX_BONES
            && count == bones * kind.vectorsPerBone(),
        "a draw's bones do not add up");
    Invalid.unless(first >= 0 && first <= vectors - count, "a draw lies outside the palette");
    return new Draw(
        owner,
        component,
        model,
        MappingFields.finite(data, at + CONSTANTS, CONSTANT_COUNT),
        kind,
        MappingFields.finite(data, VECTORS.offset(first), 4 * count));
  }

  private static boolean exists(ObjectId id) {
    return id.handle() != MappingFields.NONE && id.generation() != MappingFields.NONE;
  }
}
