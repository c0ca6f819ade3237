package org.dawnsmith.bench.building;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.Stream;
import org.dawnsmith.bench.Amount;
import org.dawnsmith.bench.Benchmark;
import org.dawnsmith.bench.Goal;
import org.dawnsmith.bench.Ratio;
import org.dawnsmith.bench.Timing;
import org.dawnsmith.bench.Worlds;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.mods.BuildOptions;
import org.dawnsmith.mods.Mods;
import org.dawnsmith.mods.Receipt;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.internal.cache.ResultCache;

/** A build that changes 256 MiB, in 512 MiB of heap, beside {@link PlainBuild}. */
public final class BuildBench implements Benchmark {
  /** Both as in release 1, whose figures are the limits. Later rounds would favour the build. */
  private static final int WARM_UP = 2;

  private static final int ROUNDS = 3;

  private final String name;
  private final List<BigMod.Shape> shapes;

  private BuildBench(String name, BigMod.Shape... shapes) {
    this.name = name;
    this.shapes = List.of(shapes);
  }

  /** Of entries that keep most of their bytes. */
  public static Benchmark ofEdits() {
    return new BuildBench("build", BigMod.Shape.MANY, BigMod.Shape.HUGE);
  }

  /** Of bytes that are all new. */
  public static Benchmark ofNewBytes() {
    return new BuildBench("build-new", BigMod.Shape.ADDED, BigMod.Shape.REPLACED);
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public List<String> javaOptions() {
    return List.of("-Xmx512m");
  }

  @Override
  public List<Ratio> run(Worlds worlds) throws Exception {
    var ratios = new ArrayList<Ratio>();
    for (BigMod.Shape shape : shapes) {
      Path folder = SafeFiles.realPath(worlds.scratch());
      ratios.add(ratio(BigMod.write(shape, folder), folder.resolve("out")));
      SafeFiles.LOCAL.delete(folder);
    }
    return ratios;
  }

  private static Ratio ratio(BigMod mod, Path out) throws Exception {
    var outputs = new HashSet<List<String>>();
    try (var oneThread = new ForkJoinPool(1)) {
      outputs.add(oneThread.submit(() -> build(mod, out)).get());
    }
    List<Amount> times =
        Timing.medians(
            WARM_UP,
            ROUNDS,
            afresh(out, () -> outputs.add(build(mod, out))),
            afresh(out, () -> PlainBuild.run(mod, out)));
    if (outputs.size() != 1) {
      throw new IllegalStateException("The builds differ: " + outputs);
    }
    return new Ratio(
        mod.shape().label + " / hashing and copying",
        times.get(0),
        times.get(1),
        Goal.guard(mod.shape().released));
  }

  private static Timing.Round afresh(Path out, Timing.Task task) {
    return () -> {
      SafeFiles.LOCAL.delete(out);
      SafeFiles.LOCAL.delete(ResultCache.folder());
      Timing.liveHeap();
      return Timing.once(task);
    };
  }

  /** From opening the project and the game to the receipt; gives the hashes of the files. */
  private static List<String> build(BigMod mod, Path out) {
    ProjectState project =
        Project.open(mod.project(), ChosenGame.at(GameFiles.in(mod.game()))).state();
    Receipt receipt = Mods.LOCAL.build(project, new BuildOptions(out, Set.of()), Progress.none());
    return Stream.concat(
            receipt.packages().stream().map(Receipt.PackageInfo::sha256),
            receipt.mergeSidecars().stream().map(Receipt.Sidecar::sha256))
        .toList();
  }
}
