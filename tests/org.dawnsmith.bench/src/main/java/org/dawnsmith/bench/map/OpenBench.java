package org.dawnsmith.bench.map;

import java.lang.management.ManagementFactory;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.dawnsmith.bench.Amount;
import org.dawnsmith.bench.Benchmark;
import org.dawnsmith.bench.Goal;
import org.dawnsmith.bench.Ratio;
import org.dawnsmith.bench.Timing;
import org.dawnsmith.bench.Worlds;
import org.dawnsmith.core.internal.Parallel;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.render.internal.view.DrawList;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.joml.Matrix4f;

/**
 * Opening the large map, to its first frame's draw list, against reading and hashing the entries
 * that this reads. Each round starts from a newly opened installation, which has nothing cached.
 */
public final class OpenBench implements Benchmark {
  private static final int WARM_UP = 12;
  private static final int ROUNDS = 15;

  private SceneSpec spec;
  private List<Tag> used;
  private int objectsInSight;

  @Override
  public String name() {
    return "open";
  }

  @Override
  public List<String> javaOptions() {
    return List.of("-Xms1g", "-Xmx1g");
  }

  @Override
  public List<Ratio> run(Worlds worlds) throws Exception {
    Catalog game = LargeMap.game();
    spec = LargeMap.specIn(game);
    Set<Tag> read = ConcurrentHashMap.newKeySet();
    objectsInSight = firstFrame(recording(game, read)).size();
    used = read.stream().sorted().toList();
    long bytes = used.stream().mapToLong(tag -> game.entry(tag).size()).sum();
    var pauses = new ArrayList<Long>();
    List<Amount> times =
        Timing.medians(
            WARM_UP,
            ROUNDS,
            () -> onNewGame(this::open, pauses),
            () -> onNewGame(this::readAndHash, new ArrayList<>()));
    long pause = pauses.stream().skip(WARM_UP).sorted().toList().get(ROUNDS / 2);
    return List.of(
        new Ratio(
            "opening the map / reading and hashing its "
                + used.size()
                + " entries, "
                + Amount.bytes(bytes),
            times.get(0),
            times.get(1),
            Goal.guard(6.57)),
        new Ratio(
            "of that, garbage collection / the same baseline",
            Amount.nanoseconds(pause * 1e6),
            times.get(1),
            Goal.none()));
  }

  private static Amount onNewGame(Consumer<Catalog> work, List<Long> pauses) throws Exception {
    Catalog game = LargeMap.game();
    // Neither side pays for the other's garbage.
    Timing.liveHeap();
    long before = collectingMillis();
    Amount time = Timing.once(() -> work.accept(game));
    pauses.add(collectingMillis() - before);
    return time;
  }

  private static long collectingMillis() {
    return ManagementFactory.getGarbageCollectorMXBeans().stream()
        .mapToLong(collector -> collector.getCollectionTime())
        .sum();
  }

  private DrawList firstFrame(Catalog game) {
    var map = new LargeMap(game, spec);
    var list = new DrawList(map.stage);
    list.cull(map.overview.matrix(new Matrix4f()), map.overview.eye(), map.shown);
    return list;
  }

  private void open(Catalog game) {
    if (objectsInSight == 0 || firstFrame(game).size() != objectsInSight) {
      throw new IllegalStateException("The first frame is empty, or differs between loads");
    }
  }

  private void readAndHash(Catalog game) {
    var hashes = new String[used.size()];
    Parallel.forEach(
        hashes.length, Progress.none(), i -> hashes[i] = game.read(used.get(i)).sha256());
    Objects.requireNonNull(hashes[hashes.length - 1]);
  }

  private static Catalog recording(Catalog game, Set<Tag> read) {
    return (Catalog)
        Proxy.newProxyInstance(
            Catalog.class.getClassLoader(),
            new Class<?>[] {Catalog.class},
            (proxy, method, arguments) -> {
              if (method.getName().equals("read")) {
                read.add((Tag) arguments[0]);
              }
              return method.invoke(game, arguments);
            });
  }
}
