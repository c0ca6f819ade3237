package org.dawnsmith.live.memory.internal.game;

import org.dawnsmith.live.memory.internal.platform.Mapping;
import org.dawnsmith.render.internal.view.Camera;
import org.dawnsmith.simulator.internal.world.RunningLevel;

/** Publishes the camera and the player on every frame. */
record LiveService(RunningLevel world, int gamePid) implements GameChannel.Service {
  private static final GameChannel.Form FORM =
      new GameChannel.Form("Live", 0x564C5353, 1, 128, GameChannel.NONE);
  private static final int SEQUENCE = 24;
  private static final int FRAME_TIME = 32;
  private static final int GAME_PID = 40;
  private static final int FLAGS = 44;
  private static final int SLICE = 48;
  private static final int PLAYER_POSITION = 56;
  private static final int CAMERA_POSITION = 68;
  private static final int FORWARD = 80;
  private static final int UP = 92;
  private static final int FIELD_OF_VIEW = 104;
  private static final int ASPECT = 108;
  private static final int PLAYER_HANDLE = 112;

  /** In a world, with a player, a camera, slices and the player's handle. */
  private static final int ALWAYS = 1 | 2 | 4 | 8 | 32;

  private static final int SLICE_PRESENT = 16;

  @Override
  public GameChannel.Form form() {
    return FORM;
  }

  @Override
  public void serve(Mapping mapping, long now) {
    Camera view = world.camera().view();
    int slice = WorldService.currentSlice(world);
    FieldWriter.publish(
        mapping,
        SEQUENCE,
        0,
        frame ->
            frame
                .u64(FRAME_TIME, now)
                .u32(GAME_PID, gamePid)
                .u32(FLAGS, ALWAYS | FieldWriter.flag(slice >= 0, SLICE_PRESENT))
                .u32(SLICE, slice)
                .vector(PLAYER_POSITION, world.player().position())
                .vector(CAMERA_POSITION, view.eye())
                .vector(FORWARD, view.forward())
                .vector(UP, view.up())
                .f32(FIELD_OF_VIEW, world.camera().horizontalFieldOfView())
                .f32(ASPECT, (float) view.width() / view.height())
                .u32(PLAYER_HANDLE, world.player().object().handle()));
  }
}
