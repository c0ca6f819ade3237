package org.dawnsmith.live.memory.internal.game;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.live.memory.internal.platform.Mapping;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.simulator.internal.world.GameObject;
import org.dawnsmith.simulator.internal.world.ObjectRegistry;
import org.dawnsmith.simulator.internal.world.RunningLevel;
import org.dawnsmith.simulator.internal.world.SpawnableEntity;
import org.dawnsmith.simulator.internal.world.SpawnedActor;

/** Captures the bones of the owners that the editor asks for. */
final class PoseService implements GameChannel.Service {
  private static final GameChannel.Form FORM =
      new GameChannel.Form("Pose", 0x504C5353, 5, 2_188_416, 24);
  private static final int BRIDGE_READY = 28;
  private static final int ENABLED = 32;
  private static final int WANTED_PLAYER = 36;
  private static final int OWNER_FILTER = 64;
  private static final int SNAPSHOT = 1088;

  private static final int VALID = 4;
  private static final int TIME = 8;
  private static final int DRAW_COUNT = 16;
  private static final int VECTOR_COUNT = 20;
  private static final int DROPPED = 24;
  private static final int PLAYER_VALID = 32;
  private static final int PLAYER = 36;
  private static final int PLAYER_GENERATION = 40;
  private static final int DRAWS = 64;
  private static final int PALETTE = 90_176;
  private static final int MOST_DRAWS = 1024;
  private static final int MOST_VECTORS = 131_072;

  private static final int DRAW_SIZE = 88;
  private static final int OWNER = 0;
  private static final int COMPONENT = 4;
  private static final int MODEL = 8;
  private static final int KIND = 12;
  private static final int MODEL_BONES = 16;
  private static final int POSE_BONES = 20;
  private static final int FIRST = 24;
  private static final int COUNT = 28;
  private static final int FIXED_ROWS = 32;
  private static final int OWNER_GENERATION = 80;
  private static final int COMPONENT_GENERATION = 84;

  private final RunningLevel world;
  private final Pace captures = new Pace(50);
  private final Map<GameObject, List<Tag>> captured = new HashMap<>();
  private long captureTime;
  private boolean cleared;
  private int draws;
  private int vectors;
  private int dropped;

  PoseService(RunningLevel world) {
    this.world = world;
  }

  /** The models of an object in the last capture. */
  List<Tag> modelsOf(GameObject object) {
    return captured.getOrDefault(object, List.of());
  }

  long captureTime() {
    return captureTime;
  }

  @Override
  public GameChannel.Form form() {
    return FORM;
  }

  @Override
  public void connected(Mapping mapping) {
    cleared = false;
    mapping.putOrdered(BRIDGE_READY, 1);
  }

  @Override
  public void serve(Mapping mapping, long now) {
    boolean enabled = mapping.getOrdered(ENABLED) != 0;
    if (enabled ? captures.isDue(now) : !cleared) {
      cleared = !enabled;
      captured.clear();
      captureTime = now;
      FieldWriter.publish(
          mapping,
          SNAPSHOT,
          snapshot -> {
            snapshot.zero(VALID, DRAWS - VALID);
            if (enabled) {
              capture(mapping, snapshot);
            }
          });
    }
  }

  private void capture(Mapping mapping, FieldWriter snapshot) {
    draws = 0;
    vectors = 0;
    dropped = 0;
    for (GameObject owner : world.spawned()) {
      int word = mapping.bytes().getInt(OWNER_FILTER + owner.slot() / Integer.SIZE * Integer.BYTES);
      if ((word >>> owner.slot() % Integer.SIZE & 1) != 0
          && owner.body() instanceof SpawnedActor actor
          && !actor.isHidden()) {
        List<Pose> bones = actor.bones();
        actor.figure().parts().forEach(part -> draw(snapshot, owner, part, bones));
      }
    }
    GameObject player = world.player().object();
    boolean confirmed = mapping.getOrdered(WANTED_PLAYER) == player.handle();
    snapshot
        .u32(VALID, 1)
        .u64(TIME, captureTime)
        .u32(DRAW_COUNT, draws)
        .u32(VECTOR_COUNT, vectors)
        .u32(DROPPED, dropped)
        .u32(PLAYER_VALID, FieldWriter.flag(confirmed, 1))
        .u32(PLAYER, confirmed ? player.handle() : GameChannel.NONE)
        .u32(PLAYER_GENERATION, confirmed ? player.generation() : GameChannel.NONE);
  }

  private void draw(
      FieldWriter snapshot, GameObject owner, SpawnableEntity.Part part, List<Pose> bones) {
    BoneEncoding palette = BoneEncoding.of(owner);
    int count = part.boneCount() * palette.vectorsPerBone();
    if (draws == MOST_DRAWS || vectors + count > MOST_VECTORS) {
      dropped++;
      return;
    }
    List<Tag> models = captured.computeIfAbsent(owner, any -> new ArrayList<>());
    models.add(part.model().tag());
    byte[] constants = part.constants();
    snapshot
        .at(DRAWS + draws * DRAW_SIZE)
        .u32(OWNER, owner.handle())
        .u32(COMPONENT, models.size() * ObjectRegistry.SLOTS + owner.slot())
        .u32(MODEL, part.model().tag().value())
        .u32(KIND, palette.ordinal() + 1)
        .u32(MODEL_BONES, part.boneCount())
        .u32(POSE_BONES, bones.size())
        .u32(FIRST, vectors)
        .u32(COUNT, count)
        .copy(FIXED_ROWS, constants, constants.length)
        .u32(OWNER_GENERATION, owner.generation())
        .u32(COMPONENT_GENERATION, owner.generation());
    draws++;
    for (Pose bone : bones.subList(0, part.boneCount())) {
      palette.write(snapshot.at(PALETTE + vectors * BoneEncoding.VECTOR_SIZE), bone);
      vectors += palette.vectorsPerBone();
    }
  }
}
