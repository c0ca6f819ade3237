package org.dawnsmith.live.memory.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Function;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.live.game.GameProcess;
import org.dawnsmith.live.game.GameState;
import org.dawnsmith.live.game.LoadedWorld;
import org.dawnsmith.live.game.ObjectDetails;
import org.dawnsmith.live.game.ObjectId;
import org.dawnsmith.live.game.Placements;
import org.dawnsmith.live.game.Poses;
import org.dawnsmith.live.game.Questions;
import org.dawnsmith.live.game.Request;
import org.dawnsmith.live.game.Screens;
import org.dawnsmith.live.memory.platform.Mapping;
import org.dawnsmith.live.memory.platform.SharedMemory;

/** The mappings that are open for one process of the game. For the link's thread. */
final class Attachment implements AutoCloseable {
  private static final int RETRY_MILLIS = 1000;

  /** How long the game gets to write good data over damaged data. */
  private static final int HEALING_MILLIS = 5000;

  private final SharedMemory memory;
  private final GameProcess game;
  private final List<Channel> channels = new ArrayList<>();
  private final Channel worldChannel;
  private final FrameReader frames;
  private final WorldReader worlds;
  private final PlacementsReader placements;
  private final OnDemand<PoseReader> poses = new OnDemand<>(Kind.POSE, PoseReader::new);
  private final OnDemand<ObjectReader> objects;
  private final OnDemand<CuiReader> cui = new OnDemand<>(Kind.CUI, CuiReader::new);
  private OptionalLong damaged = OptionalLong.empty();
  private boolean showsPlacements;

  /** A mapping that is made when first needed, since the game does work for each that exists. */
  private final class OnDemand<R extends Reader> {
    private final Kind kind;
    private final Function<Channel, R> create;
    private Optional<R> reader = Optional.empty();
    private Optional<Problem> failure = Optional.empty();
    private long nextTry;

    OnDemand(Kind kind, Function<Channel, R> create) {
      this.kind = kind;
      this.create = create;
    }

    Optional<R> get(boolean isNeeded, List<Problem> problems) {
      if (isNeeded && reader.isEmpty() && memory.now() >= nextTry) {
        try {
          Channel channel = add(kind, memory.createOrReuse(kind.nameFor(game.id()), kind.size));
          reader = Optional.of(create.apply(channel));
          channel.announce();
        } catch (IOException e) {
          nextTry = memory.now() + RETRY_MILLIS;
          failure =
              Optional.of(
                  Problem.warning(
                      "The " + kind.label + " mapping is busy, retrying: " + e.getMessage()));
        }
      }
      failure.filter(problem -> isNeeded && reader.isEmpty()).ifPresent(problems::add);
      return reader;
    }

    boolean isOutOfStep() {
      return reader.filter(Reader::isOutOfStep).isPresent();
    }
  }

  /**
   * @throws Refusal if another editor is attached, or the mappings cannot be made
   */
  Attachment(SharedMemory memory, GameProcess game) {
    this.memory = memory;
    this.game = game;
    objects = new OnDemand<>(Kind.OBJECT, channel -> new ObjectReader(channel, game.id()));
    try {
      Channel live =
          add(
              Kind.LIVE,
              memory
                  .createNew(Kind.LIVE.nameFor(game.id()), Kind.LIVE.size)
                  .orElseThrow(
                      () ->
                          new Refusal(
                              "Another editor is attached to "
                                  + game
                                  + "; detach that one first")));
      live.announce();
      frames = new FrameReader(live, game.id());
      worldChannel =
          add(Kind.WORLD, memory.createOrReuse(Kind.WORLD.nameFor(game.id()), Kind.WORLD.size));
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

  /**
   * Beats every open mapping, and reads it.
   *
   * @param changedRows is lent the placements, if they may have changed
   */
  GameState poll(
      Questions questions, Consumer<Optional<Placements>> changedRows, List<Problem> problems) {
    Optional<GameState.Frame> frame = frames.poll(problems);
    Optional<LoadedWorld> world = pollWorld(changedRows, problems);

    Optional<BitSet> slots = questions.posedSlots();
    OptionalInt player = frame.map(GameState.Frame::playerHandle).orElse(OptionalInt.empty());
    Poses bones =
        poses
            .get(slots.isPresent() && world.isPresent(), problems)
            .map(reader -> reader.poll(slots.filter(wanted -> world.isPresent()), player, problems))
            .orElse(Poses.NONE);

    Optional<Request<ObjectId, ObjectDetails>> object = questions.object().open();
    objects.get(object.isPresent(), problems).ifPresent(reader -> reader.poll(object, problems));

    boolean wantsScreens = questions.wantsScreens();
    Screens screens =
        cui.get(wantsScreens, problems)
            .map(reader -> reader.poll(questions, problems))
            .orElse(Screens.of(wantsScreens ? Screens.State.NOT_READY : Screens.State.NO_LINK));
    return new GameState(frame, world, bones, screens);
  }

  /**
   * Whether only new mappings will get the link going again. The game writes some fields just once,
   * and the editor must not write them for it.
   *
   * @param isWell whether the last poll brought a frame and no problem
   */
  boolean isBeyondRepair(boolean isWell) {
    for (Channel channel : channels) {
      if (channel.takeDamage() && damaged.isEmpty()) {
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
    channels.reversed().forEach(Channel::close);
  }

  private Optional<LoadedWorld> pollWorld(
      Consumer<Optional<Placements>> changedRows, List<Problem> problems) {
    boolean isServed = worldChannel.beat(problems) && worldChannel.isServed(problems);
    Optional<LoadedWorld> world = isServed ? worlds.poll(problems) : Optional.empty();
    if (isServed && placements.poll(problems) || showsPlacements != world.isPresent()) {
      showsPlacements = world.isPresent();
      changedRows.accept(world.map(present -> placements.rows()));
    }
    return world;
  }

  private Channel add(Kind kind, Mapping mapping) {
    var channel = new Channel(kind, mapping, memory);
    channels.add(channel);
    return channel;
  }
}
