package org.dawnsmith.bench.map;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.dawnsmith.bench.Amount;
import org.dawnsmith.bench.Benchmark;
import org.dawnsmith.bench.Goal;
import org.dawnsmith.bench.Jmh;
import org.dawnsmith.bench.Ratio;
import org.dawnsmith.bench.Worlds;
import org.dawnsmith.render.internal.view.DrawList;

/** Culling and building the draw list, against testing every object. */
public final class CullBench implements Benchmark {
  private static final int CHECKED_FRAMES = 60;

  @Override
  public String name() {
    return "cull";
  }

  @Override
  public List<Ratio> run(Worlds worlds) throws Exception {
    Jmh jmh = Jmh.run(Frames.class);
    var ratios = new ArrayList<Ratio>();
    ratios.addAll(rows(jmh, Route.STREET, new Frames.Street(), 1 / 15.7));
    ratios.addAll(rows(jmh, Route.FLIGHT, new Frames.Flight(), 1 / 34.1));
    ratios.addAll(rows(jmh, Route.FOREST, new Frames.Forest(), 1 / 13.9));
    return ratios;
  }

  /** Counts the bytes itself: JMH's profiler spreads its own few kilobytes over the calls. */
  private static List<Ratio> rows(Jmh jmh, Route route, Frames.Walk walk, double released)
      throws IOException {
    walk.load();
    int objects = 0;
    int batches = 0;
    for (int frame = 0; frame < Route.FRAMES; frame++) {
      walk.next().indexed();
      objects = Math.max(objects, walk.list.size());
      batches = Math.max(batches, walk.list.batches());
      if (frame < CHECKED_FRAMES) {
        walk.everyObject();
        walk.baseline.check(walk.list);
      }
    }
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    for (int frame = 0; frame < Route.FRAMES; frame++) {
      walk.next().indexed();
    }
    double allocated = (double) (threads.getCurrentThreadAllocatedBytes() - before) / Route.FRAMES;
    String method = route.name().toLowerCase(Locale.ROOT);
    return List.of(
        new Ratio(
            "a frame, " + route.label + " (up to " + objects + " objects) / testing every object",
            jmh.time(method),
            jmh.time(method + "Baseline"),
            Goal.guard(released)),
        new Ratio(
            "allocated by that frame / by testing every object",
            Amount.bytes(allocated),
            jmh.allocation(method + "Baseline"),
            Goal.nothing()),
        new Ratio(
            "its most batches / 3 levels of each mesh",
            Amount.count(batches),
            Amount.count(DrawList.LEVELS * walk.map.scene.shapes().count()),
            Goal.within(1)));
  }
}
