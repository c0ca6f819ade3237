package org.dawnsmith.bench.start;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.dawnsmith.bench.Amount;
import org.dawnsmith.bench.Benchmark;
import org.dawnsmith.bench.Goal;
import org.dawnsmith.bench.Ratio;
import org.dawnsmith.bench.Timing;
import org.dawnsmith.bench.Worlds;
import org.dawnsmith.editing.Project;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.AssetGroup;

/** {@code import} of a million triangles as a whole process, beside Blender opening the file. */
public final class ImportBench implements Benchmark {
  private static final int TRIANGLES = 2 * 708 * 708;

  /** Rolling ground of 100 by 100 m, with smooth normals and UVs. */
  private static final String MODELLING =
      """
      import sys, numpy
      bpy.ops.mesh.primitive_grid_add(x_subdivisions=708, y_subdivisions=708, size=100)
      mesh = bpy.context.object.data
      at = numpy.empty(3 * len(mesh.vertices), 'f')
      mesh.vertices.foreach_get('co', at)
      at[2::3] = 3 * numpy.sin(at[0::3] / 4) * numpy.cos(at[1::3] / 5)
      mesh.vertices.foreach_set('co', at)
      bpy.ops.object.shade_smooth()
      bpy.ops.export_scene.gltf(filepath=sys.argv[-1] + '/ground.glb')
      bpy.ops.wm.obj_export(filepath=sys.argv[-1] + '/ground.obj', export_triangulated_mesh=True)
      """;

  private static final Map<String, String> IMPORTERS =
      Map.of("glb", "import_scene.gltf", "obj", "wm.obj_import");

  @Override
  public String name() {
    return "import";
  }

  @Override
  public List<Ratio> run(Worlds worlds) throws Exception {
    var user = new User(worlds.scratch());
    Path folder = worlds.scratch();
    blender(user, MODELLING, folder);
    var ratios = new ArrayList<Ratio>();
    for (String format : List.of("glb", "obj")) {
      Path file = folder.resolve("ground." + format);
      String opening =
          """
          import sys, numpy
          numpy.bool = bool  # Debian's NumPy is newer than its Blender.
          bpy.ops.%s(filepath=sys.argv[-1])
          assert len(bpy.data.objects[0].data.polygons) == %d
          """
              .formatted(IMPORTERS.get(format), TRIANGLES);
      List<Amount> times =
          Timing.medians(
              2,
              3,
              importing(worlds, user, file),
              Timing.whole(() -> blender(user, opening, file)));
      ratios.add(
          new Ratio(
              "import of a million triangles from ."
                  + format
                  + ", with collision, in 1 GiB / Blender's",
              times.get(0),
              times.get(1),
              format.equals("glb") ? Goal.within(1) : Goal.none()));
    }
    return ratios;
  }

  private static Timing.Round importing(Worlds worlds, User user, Path file) {
    return () -> {
      Path folder = worlds.scratch();
      Project project = Project.create(folder, "Bench", null, ChosenGame.NONE);
      Object[] command = {
        "env",
        "DAWNSMITH_JAVA_OPTS=-Xmx1g",
        worlds.product().resolve("dawnsmith"),
        "import",
        file,
        "--project",
        folder,
        "--game",
        worlds.game(Worlds.Size.SMALL)
      };
      Amount time = Timing.once(() -> user.run(command));
      project.refresh();
      AssetGroup model = project.state().manifest().assetGroups().getFirst();
      long indexBytes = model.part("indices.bin").orElseThrow().content().size();
      if (indexBytes != 3L * Integer.BYTES * TRIANGLES || model.shape().isEmpty()) {
        throw new IllegalStateException("The import lacks triangles or its collision");
      }
      return time;
    };
  }

  /** Debian's Blender takes the libraries of the first Python on the path. */
  private static void blender(User user, String script, Path argument)
      throws IOException, InterruptedException {
    String emptied = "import bpy\nbpy.ops.wm.read_factory_settings(use_empty=True)\n" + script;
    user.run(
        "env",
        "PATH=/usr/bin:" + System.getenv("PATH"),
        "blender",
        "--background",
        "--factory-startup",
        "--python-exit-code",
        1,
        "--python-expr",
        emptied,
        "--",
        argument);
  }
}
