package org.dawnsmith.live.memory.internal;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.live.GameState.Frame;
import org.dawnsmith.live.GameState.Viewpoint;

/** Reads the Live mapping: the camera and the player. */
final class FrameReader {
  private static final int SEQUENCE = 24;
  private static final int TIME = 32;
  private static final int GAME = 40;
  private static final int FLAGS = 44;
  private static final int SLICE = 48;
  private static final int PLAYER = 56;
  private static final int CAMERA = 68;
  private static final int FORWARD = 80;
  private static final int UP = 92;
  private static final int FOV = 104;
  private static final int ASPECT = 108;
  private static final int PLAYER_HANDLE = 112;

  private static final int IN_WORLD = 1;
  private static final int HAS_PLAYER = IN_WORLD | 2;
  private static final int HAS_CAMERA = IN_WORLD | 4;
  private static final int HAS_SLICE = 8 | 16;
  private static final int HAS_PLAYER_HANDLE = IN_WORLD | 32;

  private static final int FRESH_MILLIS = 1500;
  private static final double SHORTEST_SQUARED = 1e-6;

  private final EditorChannel channel;
  private final long gameId;
  private final Section section;
  private final Held<Frame> frame = new Held<>("camera");
  private long time;
  private boolean wasFresh;

  FrameReader(EditorChannel channel, long gameId) {
    this.channel = channel;
    this.gameId = gameId;
    section = Section.whole(channel, MappingKind.LIVE, SEQUENCE);
  }

  Optional<Frame> poll(List<Problem> problems) {
    if (!channel.beat(problems)) {
      return Optional.empty();
    }
    if (section.copy()) {
      time = section.data().getLong(TIME);
      boolean isFresh = isFresh();
      if (!(isFresh && wasFresh && section.repeatsFrom(GAME))) {
        frame.take(() -> decode(section.data(), isFresh));
      }
      wasFresh = isFresh;
    }
    Optional<Frame> held = frame.get(problems);
    return isFresh() ? held : Optional.empty();
  }

  /** When the game wrote the last frame. */
  long time() {
    return time;
  }

  boolean isOutOfStep() {
    return section.isOutOfStep();
  }

  private boolean isFresh() {
    return MappingFields.isFresh(time, channel.now(), FRESH_MILLIS);
  }

  private Optional<Frame> decode(ByteBuffer data, boolean isFresh) throws Invalid {
    if (data.getInt(GAME) == 0 || time == 0) {
      return Optional.empty();
    }
    MappingFields.requireGame(data.getInt(GAME), gameId);
    if (!isFresh) {
      return Optional.empty();
    }
    int flags = data.getInt(FLAGS);
    boolean hasSlice = MappingFields.has(flags, HAS_SLICE);
    Invalid.unless(
        !hasSlice || WorldReader.isSlice(data.getInt(SLICE)), "the current slice is out of range");
    return Optional.of(
        new Frame(
            MappingFields.has(flags, HAS_CAMERA) ? Optional.of(camera(data)) : Optional.empty(),
            MappingFields.has(flags, HAS_PLAYER)
                ? Optional.of(MappingFields.vector(data, PLAYER))
                : Optional.empty(),
            MappingFields.has(flags, HAS_PLAYER_HANDLE)
                ? OptionalInt.of(data.getInt(PLAYER_HANDLE))
                : OptionalInt.empty(),
            hasSlice ? data.getInt(SLICE) : -1));
  }

  private static Viewpoint camera(ByteBuffer data) throws Invalid {
    Vec3 forward = MappingFields.vector(data, FORWARD);
    Vec3 up = MappingFields.vector(data, UP);
    float fov = MappingFields.finite(data, FOV);
    float aspect = MappingFields.finite(data, ASPECT);
    Invalid.unless(fov > 0 && fov < Math.PI && aspect > 0, "the field of view is impossible");
    Invalid.unless(
        isAxis(forward)
            && isAxis(up)
            && isAxis(forward.cross(up))
            && isAxis(forward.normalized().cross(up.normalized())),
        "forward and up do not make a direction");
    return new Viewpoint(
        MappingFields.vector(data, CAMERA), forward.normalized(), up.normalized(), fov, aspect);
  }

  private static boolean isAxis(Vec3 axis) {
    return axis.dot(axis) >= SHORTEST_SQUARED;
  }
}
