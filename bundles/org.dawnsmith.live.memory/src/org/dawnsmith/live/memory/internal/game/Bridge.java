package org.dawnsmith.live.memory.internal.game;

import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.dawnsmith.live.memory.internal.platform.SharedMemory;
import org.dawnsmith.simulator.internal.link.ServedParts;
import org.dawnsmith.simulator.internal.world.RunningLevel;

/** Serves the six mappings that an editor creates for this process. */
final class Bridge implements AutoCloseable {
  private final Served live;
  private final Served map;
  private final Served pose;
  private final Served object;
  private final Served cui;
  private final Served command;

  private record Served(GameChannel channel, GameChannel.Service service) {
    boolean serve(boolean allowed) {
      return channel.serve(service, allowed);
    }
  }

  Bridge(SharedMemory memory, ServedParts game) {
    RunningLevel world = game.world();
    Consumer<String> log = game.log();
    int pid = (int) ProcessHandle.current().pid();
    Function<GameChannel.Service, Served> served =
        service -> new Served(new GameChannel(memory, service.form(), pid, log), service);
    var scan = new PlacementScan(world);
    var poses = new PoseService(world);
    var commands = new GameChannel(memory, CommandService.FORM, pid, log);
    live = served.apply(new LiveService(world, pid));
    map = served.apply(new WorldService(world, game.activity(), scan));
    pose = served.apply(poses);
    object = served.apply(new ObjectService(scan, poses, pid));
    cui = served.apply(new CuiService(game.screens()::open, pid));
    command =
        new Served(
            commands,
            new CommandService(
                game.mission(),
                new TagCommands(memory, game.tags(), game.relaunch()),
                commands::isAlive,
                pid,
                log));
  }

  /** One frame's work, whether the game is paused or not. */
  void serve() {
    serveViews();
    command.serve(true);
  }

  /** All but commands, which would run a script. */
  void serveViews() {
    boolean attached = live.serve(true);
    pose.serve(map.serve(attached));
    object.serve(attached);
    cui.serve(true);
  }

  @Override
  public void close() {
    Stream.of(live, map, pose, object, cui, command).forEach(served -> served.channel.close());
  }
}
