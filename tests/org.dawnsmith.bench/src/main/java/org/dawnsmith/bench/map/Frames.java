package org.dawnsmith.bench.map;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import org.dawnsmith.render.internal.view.Camera;
import org.dawnsmith.render.internal.view.DrawList;
import org.joml.Matrix4f;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One frame of each route, from the camera to the instance numbers in the driver's memory. */
public class Frames {
  /** Steps along a route. */
  public abstract static class Walk {
    /**
     * Shares no factor with the number of frames, so that any stretch of the walk covers the route
     * evenly.
     */
    private static final int STEP = 7;

    LargeMap map;
    DrawList list;
    EveryObjectCull baseline;

    private final Route route;
    private final Matrix4f view = new Matrix4f();
    private Camera[] cameras;
    private IntBuffer driver;
    private int frame;

    Walk(Route route) {
      this.route = route;
    }

    @Setup
    public void load() throws IOException {
      map = route.load();
      cameras = route.cameras(map);
      list = new DrawList(map.stage);
      baseline = new EveryObjectCull(map);
      driver =
          ByteBuffer.allocateDirect(Integer.BYTES * map.scene.size())
              .order(ByteOrder.nativeOrder())
              .asIntBuffer();
    }

    Walk next() {
      frame = (frame + STEP) % cameras.length;
      return this;
    }

    IntBuffer indexed() {
      list.cull(cameras[frame].matrix(view), cameras[frame].eye(), map.shown);
      return driver.clear().put(0, list.objects(), 0, list.size());
    }

    IntBuffer everyObject() {
      baseline.cull(cameras[frame].matrix(view), cameras[frame].eye());
      baseline.copyTo(driver);
      return driver;
    }
  }

  @State(Scope.Thread)
  public static class Street extends Walk {
    public Street() {
      super(Route.STREET);
    }
  }

  @State(Scope.Thread)
  public static class Flight extends Walk {
    public Flight() {
      super(Route.FLIGHT);
    }
  }

  @State(Scope.Thread)
  public static class Forest extends Walk {
    public Forest() {
      super(Route.FOREST);
    }
  }

  @Benchmark
  public IntBuffer street(Street walk) {
    return walk.next().indexed();
  }

  @Benchmark
  public IntBuffer streetBaseline(Street walk) {
    return walk.next().everyObject();
  }

  @Benchmark
  public IntBuffer flight(Flight walk) {
    return walk.next().indexed();
  }

  @Benchmark
  public IntBuffer flightBaseline(Flight walk) {
    return walk.next().everyObject();
  }

  @Benchmark
  public IntBuffer forest(Forest walk) {
    return walk.next().indexed();
  }

  @Benchmark
  public IntBuffer forestBaseline(Forest walk) {
    return walk.next().everyObject();
  }
}
