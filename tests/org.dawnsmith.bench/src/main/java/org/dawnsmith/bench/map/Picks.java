package org.dawnsmith.bench.map;

import java.io.IOException;
import java.util.Random;
import java.util.stream.Stream;
import org.dawnsmith.render.internal.view.Camera;
import org.dawnsmith.render.internal.view.Pixel;
import org.dawnsmith.scene.internal.spatial.Hit;
import org.dawnsmith.scene.internal.spatial.Ray;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One pick under a random pixel of a random frame of a route. */
public class Picks {
  /** Goes through a route's rays. */
  public abstract static class Pointer {
    static final int RAYS = 4096;

    private final Route route;
    private LargeMap map;
    private EveryObjectPick baseline;
    private Ray[] rays;
    private int ray;

    Pointer(Route route) {
      this.route = route;
    }

    @Setup
    public void load() throws IOException {
      map = route.load();
      baseline = new EveryObjectPick(map);
      Camera[] cameras = route.cameras(map);
      var random = new Random(1);
      rays =
          Stream.generate(() -> cameras[random.nextInt(cameras.length)])
              .limit(RAYS)
              .map(
                  camera ->
                      camera.ray(
                          new Pixel(
                              random.nextFloat(camera.width()), random.nextFloat(camera.height()))))
              .toArray(Ray[]::new);
    }

    Pointer next() {
      ray = (ray + 1) % RAYS;
      return this;
    }

    float indexed() {
      return map.stage
          .index()
          .pick(rays[ray], map.shown)
          .map(Hit::distance)
          .orElse(Float.POSITIVE_INFINITY);
    }

    float everyObject() {
      return baseline.pick(rays[ray]);
    }
  }

  @State(Scope.Thread)
  public static class Street extends Pointer {
    public Street() {
      super(Route.STREET);
    }
  }

  @State(Scope.Thread)
  public static class Flight extends Pointer {
    public Flight() {
      super(Route.FLIGHT);
    }
  }

  @Benchmark
  public float street(Street pointer) {
    return pointer.next().indexed();
  }

  @Benchmark
  public float streetBaseline(Street pointer) {
    return pointer.next().everyObject();
  }

  @Benchmark
  public float flight(Flight pointer) {
    return pointer.next().indexed();
  }

  @Benchmark
  public float flightBaseline(Flight pointer) {
    return pointer.next().everyObject();
  }
}
