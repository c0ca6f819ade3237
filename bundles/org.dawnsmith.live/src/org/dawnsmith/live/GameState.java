package org.dawnsmith.live;

import java.util.Optional;
import java.util.OptionalInt;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.live.questions.BonePoses;
import org.dawnsmith.live.questions.Screens;

/**
 * What the game showed at the last poll. What is stale, invalid or from another version is left
 * out.
 *
 * @param frame empty while the game draws nothing
 * @param world empty while it is in none
 * @param poses the bones that {@link org.dawnsmith.live.questions.Questions#posedSlots} asks for
 * @param screens the screens, if {@link org.dawnsmith.live.questions.Questions#wantsScreens}
 */
public record GameState(
    Optional<Frame> frame, Optional<LoadedWorld> world, BonePoses poses, Screens screens) {
  /** Of a game that is silent. */
  public static final GameState NONE =
      new GameState(
          Optional.empty(), Optional.empty(), BonePoses.NONE, Screens.of(Screens.State.NO_LINK));

  /**
   * What moves from one frame to the next. Positions are in the world, in metres.
   *
   * @param playerHandle the {@link ObjectId#handle} of the player
   * @param slice the one that the player is in; -1 if there is none
   */
  public record Frame(
      Optional<Viewpoint> camera, Optional<Vec3> player, OptionalInt playerHandle, int slice) {
    /** A frame that tells only the camera and the player's position. */
    public static Frame of(Viewpoint camera, Vec3 player) {
      return new Frame(Optional.of(camera), Optional.of(player), OptionalInt.empty(), -1);
    }
  }

  /**
   * The game's camera.
   *
   * @param forward of length 1, as is {@code up}
   * @param horizontalFov in radians
   */
  public record Viewpoint(
      Vec3 position, Vec3 forward, Vec3 up, float horizontalFov, float aspect) {}

  /** A state with no bones and no screens. */
  public static GameState of(LoadedWorld world, Frame frame) {
    return new GameState(Optional.of(frame), Optional.of(world), NONE.poses, NONE.screens);
  }

  /** The camera of the frame. */
  public Optional<Viewpoint> camera() {
    return frame.flatMap(Frame::camera);
  }

  /** Where the player of the frame stands. */
  public Optional<Vec3> player() {
    return frame.flatMap(Frame::player);
  }
}
