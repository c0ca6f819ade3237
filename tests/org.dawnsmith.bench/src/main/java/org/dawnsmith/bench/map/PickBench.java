package org.dawnsmith.bench.map;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.dawnsmith.bench.Benchmark;
import org.dawnsmith.bench.Goal;
import org.dawnsmith.bench.Jmh;
import org.dawnsmith.bench.Ratio;
import org.dawnsmith.bench.Worlds;

/** Picking, against testing every object. */
public final class PickBench implements Benchmark {
  private static final int CHECKED_RAYS = 1000;

  @Override
  public String name() {
    return "pick";
  }

  @Override
  public List<Ratio> run(Worlds worlds) throws Exception {
    Jmh jmh = Jmh.run(Picks.class);
    return List.of(
        row(jmh, Route.STREET, new Picks.Street()), row(jmh, Route.FLIGHT, new Picks.Flight()));
  }

  private static Ratio row(Jmh jmh, Route route, Picks.Pointer pointer) throws IOException {
    pointer.load();
    for (int ray = 0; ray < CHECKED_RAYS; ray++) {
      float found = pointer.next().indexed();
      float expected = pointer.everyObject();
      if (found != expected && !(Math.abs(found / expected - 1) < 1e-5)) {
        throw new IllegalStateException("Ray " + ray + " hits at " + found + ", not " + expected);
      }
    }
    String method = route.name().toLowerCase(Locale.ROOT);
    return new Ratio(
        "a pick, " + route.label + " / testing every object",
        jmh.time(method),
        jmh.time(method + "Baseline"),
        Goal.guard(route == Route.STREET ? 1 / 1010.0 : 1 / 932.0));
  }
}
