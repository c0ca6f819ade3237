package org.dawnsmith.live.memory.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Function;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.live.GameState;
import org.dawnsmith.live.LoadedWorld;
import org.dawnsmith.live.ObjectId;
import org.dawnsmith.live.Placements;
import org.dawnsmith.live.memory.internal.platform.Mapping;
import org.dawnsmith.live.memory.internal.platform.SharedMemory;
import org.dawnsmith.live.questions.BonePoses;
import org.dawnsmith.live.questions.GameRequest;
import org.dawnsmith.live.questions.ObjectDetails;
import org.dawnsmith.live.questions.Questions;
import org.dawnsmith.live.questions.Screens;

/** The mappings that are open for one process of the game. For the link's thread. */
final class Attachment implements AutoCloseable {
  private static final int RETRY_MILLIS = 1000;
  private static final Screens NOT_READY = Screens.of(Screens.State.NOT_READY);

  /** How long the game gets to write good data over damaged data. */
  private static final int HEALING_MILLIS = 5000;

  private final SharedMemory memory;
  private final GameProcess game;
  private final List<EditorChannel> channels = new ArrayList<>();
  private final EditorChannel worldChannel;
  private final FrameReader frames;
  private final WorldReader worlds;
  private final PlacementsReader placements;
  private final OnDemand<PoseReader> poses = new OnDemand<>(MappingKind.POSE, PoseReader::new);
  private final OnDemand<ObjectReader> objects;
  private final OnDemand<CuiReader> cui = new OnDemand<>(MappingKind.CUI, CuiReader::new);
  private OptionalLong damaged = OptionalLong.empty();
  private boolean showsPlacements;
  private GameState state = GameState.NONE;

  /** A mapping that is made when first needed, since the game does work for each that exists. */
  private final class OnDemand<R extends Reader> {
    private final MappingKind kind;
    private final Function<EditorChannel, R> create;
    private Optional<R> reader = Optional.empty();
    private Optional<Problem> failure = Optional.empty();
    private long nextTry;

    OnDemand(MappingKind kind, Function<EditorChannel, R> create) {
      this.kind = kind;
      this.create = create;
    }

    Optional<R> get(boolean isNeeded, List<Problem> problems) {
      if (isNeeded && reader.isEmpty() && memory.now() >= nextTry) {
        try {
          EditorChannel channel =
              add(kind, memory.createOrReuse(kind.nameFor(game.id()), kind.size));
          reader = Optional.of(create.apply(channel));
          channel.announce();
        } catch (IOException e) {
          nextTry = memory.now() + RETRY_MILLIS;
          failure =
              Optional.of(
                  Problem.warning(
                      "The link's "
                          + kind.label
                          + " memory is busy, so Dawnsmith will try again: "
                          + e.getMessage()));
        }
      }
      if (isNeeded && reader.isEmpty()) {
        failure.ifPresent(problems::add);
      }
      return reader;
    }

    boolean isOutOfStep() {
      return reader.isPresent() && reader.get().isOutOfStep();
    }
  }

  /**
   * @throws Refusal if another editor is attached, or the mappings cannot be made
   */
  Attachment(SharedMemory memory, GameProcess game) {
    this.memory = memory;
    this.game = game;
    objects = new OnDemand<>(MappingKind.OBJECT, channel -> new ObjectReader(channel, game.id()));
    try {
      EditorChannel live =
          add(
              MappingKind.LIVE,
              memory
                  .createNew(MappingKind.LIVE.nameFor(game.id()), MappingKind.LIVE.size)
                  .orElseThrow(
                      () ->
                          new Refusal(
                              "Another editor is attached to "
                                  + game
                                  + "; detach that one first")));
      live.announce();
      frames = new FrameReader(live, game.id());
      worldChannel =
          add(
              MappingKind.WORLD,
              memory.createOrReuse(MappingKind.WORLD.nameFor(game.id()), MappingKind.WORLD.size));
      worldChannel.announce();
    } catch (IOException e) {
      close();
      throw MemoryTransport.cannotCreate(e);
    }
    worlds = new WorldReader(worldChannel);
    placements = new PlacementsReader(worldChannel);
  }

  GameProcess game() {
    return game;
  }

  /** When the game wrote its last frame. */
  long lastHeard() {
    return frames.time();
  }

  /**
   * Beats every open mapping, and reads it. Only a new camera, world, capture of bones or answer
   * allocates.
   *
   * @param shown takes the placements if they may have changed, and is the lock for itself
   */
  GameState poll(Questions questions, Placements shown, List<Problem> problems) {
    Optional<GameState.Frame> frame = frames.poll(problems);
    Optional<LoadedWorld> world = pollWorld(shown, problems);
    BonePoses bones =
        pollPoses(world.isPresent() ? questions.posedSlots() : Optional.empty(), frame, problems);
    pollObject(questions.object().open(), problems);
    Screens screens = pollScreens(questions, problems);
    if (!frame.equals(state.frame())
        || !world.equals(state.world())
        || bones != state.poses()
        || screens != state.screens()) {
      state = new GameState(frame, world, bones, screens);
    }
    return state;
  }

  /**
   * Whether only new mappings will get the link going again. The game writes some fields just once,
   * and the editor must not write them for it.
   *
   * @param isWell whether the last poll brought a frame and no problem
   */
  boolean isBeyondRepair(boolean isWell) {
    for (int i = 0; i < channels.size(); i++) {
      if (channels.get(i).takeDamage() && damaged.isEmpty()) {
        damaged = OptionalLong.of(memory.now());
      }
    }
    boolean hadTime = damaged.isPresent() && memory.now() - damaged.getAsLong() > HEALING_MILLIS;
    if (hadTime) {
      damaged = OptionalLong.empty();
    }
    return hadTime && !isWell
        || frames.isOutOfStep()
        || worlds.isOutOfStep()
        || placements.isOutOfStep()
        || poses.isOutOfStep()
        || objects.isOutOfStep()
        || cui.isOutOfStep();
  }

  /** Live goes last: it is what keeps another editor from the rest. */
  @Override
  public void close() {
    channels.reversed().forEach(EditorChannel::close);
  }

  private Optional<LoadedWorld> pollWorld(Placements shown, List<Problem> problems) {
    boolean isServed = worldChannel.beat(problems) && worldChannel.isServed(problems);
    Optional<LoadedWorld> world = isServed ? worlds.poll(problems) : Optional.empty();
    if (isServed && placements.poll(problems) || showsPlacements != world.isPresent()) {
      showsPlacements = world.isPresent();
      synchronized (shown) {
        if (showsPlacements) {
          shown.copy(placements.rows());
        } else {
          shown.reset(false);
        }
      }
    }
    return world;
  }

  private BonePoses pollPoses(
      Optional<BitSet> slots, Optional<GameState.Frame> frame, List<Problem> problems) {
    Optional<PoseReader> reader = poses.get(slots.isPresent(), problems);
    OptionalInt player = frame.isPresent() ? frame.get().playerHandle() : OptionalInt.empty();
    return reader.isPresent() ? reader.get().poll(slots, player, problems) : BonePoses.NONE;
  }

  private void pollObject(
      Optional<GameRequest<ObjectId, ObjectDetails>> request, List<Problem> problems) {
    Optional<ObjectReader> reader = objects.get(request.isPresent(), problems);
    if (reader.isPresent()) {
      reader.get().poll(request, problems);
    }
  }

  private Screens pollScreens(Questions questions, List<Problem> problems) {
    boolean isWanted = questions.wantsScreens();
    Optional<CuiReader> reader = cui.get(isWanted, problems);
    if (reader.isPresent()) {
      return reader.get().poll(questions, problems);
    }
    return isWanted ? NOT_READY : GameState.NONE.screens();
  }

  private EditorChannel add(MappingKind kind, Mapping mapping) {
    var channel = new EditorChannel(kind, mapping, memory);
    channels.add(channel);
    return channel;
  }
}
