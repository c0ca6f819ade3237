package org.dawnsmith.live.internal.game;

import java.util.Optional;
import java.util.OptionalInt;
import org.dawnsmith.core.geometry.Vec3;

/**
 * What the game showed at the last poll. What is stale, invalid or from another version is left
 * out.
 */
public record GameState(
    Optional<Frame> frame, Optional<LoadedWorld> world, Poses poses, Screens screens) {
  public static final GameState NONE =
      new GameState(
          Optional.empty(), Optional.empty(), Poses.NONE, Screens.of(Screens.State.NO_LINK));

  /**
   * @param slice the one that the player is in; -1 if there is none
   */
  public record Frame(
      Optional<Viewpoint> camera, Optional<Vec3> player, OptionalInt playerHandle, int slice) {}

  /**
   * @param forward of length 1, as is {@code up}
   * @param horizontalFov in radians
   */
  public record Viewpoint(
      Vec3 position, Vec3 forward, Vec3 up, float horizontalFov, float aspect) {}

  public Optional<Viewpoint> camera() {
    return frame.flatMap(Frame::camera);
  }

  public Optional<Vec3> player() {
    return frame.flatMap(Frame::player);
  }
}
