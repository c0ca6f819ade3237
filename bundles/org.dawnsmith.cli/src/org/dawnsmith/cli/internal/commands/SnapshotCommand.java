package org.dawnsmith.cli.internal.commands;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.cli.internal.Pipes;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.render.internal.gl.Offscreen;
import org.dawnsmith.render.internal.gl.Picture;
import org.dawnsmith.render.internal.view.Camera;
import org.dawnsmith.render.internal.view.Frame;
import org.dawnsmith.render.internal.view.Guides;
import org.dawnsmith.render.internal.view.Stage;
import org.dawnsmith.render.internal.view.Style;
import org.dawnsmith.scene.internal.spatial.SpatialIndex;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.SharedCauses;
import org.dawnsmith.scene.internal.world.maps.Worlds;
import org.eclipse.core.runtime.SubMonitor;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Draw a map or a mission, as the project leaves it, to a PNG picture. Needs a display and OpenGL 3.3.")
public final class SnapshotCommand extends BuiltInCommand implements Pipes.Piped {
  private static final int LONGEST_SIDE = 8192;

  @Option(names = "--map", required = true, paramLabel = "TAG", description = "The map or mission.")
  Tag map = Tag.NONE;

  @Parameters(paramLabel = "FILE.png", description = "Where to write the picture.")
  Path file = Path.of("");

  @Option(names = "--width", paramLabel = "PIXELS", description = "1280 by default.")
  int width = 1280;

  @Option(names = "--height", paramLabel = "PIXELS", description = "720 by default.")
  int height = 720;

  @Option(
      names = "--frame",
      paramLabel = "KEY",
      description = "Frame and outline an object, instead of framing the whole map. Repeatable.")
  List<RowKey> framed = new ArrayList<>();

  @Option(
      names = "--yaw",
      paramLabel = "DEGREES",
      description = "The heading: 0 looks along +X, 90 along +Y.")
  float yaw = Camera.INITIAL.yaw();

  @Option(
      names = "--pitch",
      paramLabel = "DEGREES",
      description = "From -90, straight down, to 90.")
  float pitch = Camera.INITIAL.pitch();

  @Option(
      names = "--eye",
      arity = "3",
      paramLabel = "X Y Z",
      hideParamSyntax = true,
      description = "Where the camera is.")
  float[] eye = {};

  @Option(
      names = "--target",
      arity = "3",
      paramLabel = "X Y Z",
      hideParamSyntax = true,
      description = "What it looks at; by default, the middle of what is framed.")
  float[] target = {};

  @Option(names = "--orthographic", description = "Draw without perspective.")
  boolean orthographic;

  @Option(names = "--collision", description = "Draw the collision layer.")
  boolean collision;

  @Option(names = "--grid", description = "Draw the grid.")
  boolean grid;

  @Option(
      names = "--no-markers",
      description = "Leave out lights, spawn points, triggers and other markers.")
  boolean noMarkers;

  @Override
  protected void execute(CommandContext run) {
    checkOptions(run);
    Catalog catalog = run.edited();
    SubMonitor progress = SubMonitor.convert(run.monitor(), "Drawing the map", 10);
    Scene scene =
        MapOption.load(
            run, Worlds.discover(catalog, progress.split(1)).spec(map), progress.split(3));
    var stage = new Stage(scene, SpatialIndex.of(scene, progress.split(4)));
    Frame frame = frameOf(stage);
    Picture picture;
    try (var offscreen = new Offscreen()) {
      offscreen.renderer().show(stage);
      picture = offscreen.draw(frame);
      SharedCauses.saidOnce(
              Stream.concat(scene.problems().stream(), offscreen.renderer().problems().stream())
                  .toList(),
              scene::catalog)
          .forEach(problem -> run.warn(problem.message()));
    }
    run.writeFile(file, picture::writePng);
    run.print(
        JsonOutput.object(
            "map",
            map,
            "file",
            Pipes.isDash(file) ? null : file.toAbsolutePath(),
            "width",
            width,
            "height",
            height),
        "Drew "
            + map
            + " to "
            + Pipes.nameOfOutput(file)
            + ", "
            + width
            + " x "
            + height
            + " pixels");
  }

  private void checkOptions(CommandContext run) {
    if (Math.min(width, height) < 1 || Math.max(width, height) > LONGEST_SIDE) {
      throw run.usage("The width and the height must be from 1 to " + LONGEST_SIDE + " pixels");
    } else if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".png")) {
      throw run.usage("The picture is a PNG; give it a name that ends in .png");
    } else if (!Float.isFinite(yaw) || !(Math.abs(pitch) <= 90)) {
      throw run.usage("--yaw must be a finite number, and --pitch from -90 to 90");
    } else if (ValueOptions.given(run, "--eye", eye, 3) && !ValueOptions.vector(eye, 0).isFinite()
        || ValueOptions.given(run, "--target", target, 3)
            && !ValueOptions.vector(target, 0).isFinite()) {
      throw run.usage("--eye and --target take finite numbers");
    }
  }

  private Frame frameOf(Stage stage) {
    int[] outlined =
        stage.withChildren(framed.stream().flatMapToInt(key -> objectsOf(stage.scene(), key)));
    IntPredicate shown = object -> isShown(stage.style(object));
    Camera camera =
        Camera.INITIAL.sized(width, height).facing(yaw, pitch).withOrthographic(orthographic);
    Frame frame =
        Frame.of(
            placed(
                framed.isEmpty()
                    ? stage.overview(camera, shown)
                    : camera.framing(stage.closeUp(outlined))),
            shown,
            outlined);
    Guides.triggerBounds(stage, shown, frame.among());
    if (grid) {
      Guides.grid(frame.camera().eye(), frame.camera().target(), frame.among()::line);
    }
    return frame;
  }

  private IntStream objectsOf(Scene scene, RowKey key) {
    int[] objects = scene.find(key);
    if (objects.length == 0) {
      throw Refusal.about(
          key, "it is not in " + map + "; \"dawnsmith objects --map " + map + "\" lists what is");
    }
    return IntStream.of(objects);
  }

  private boolean isShown(Style style) {
    return style == Style.COLLISION
        ? collision
        : !(noMarkers && (style.isMarker() || style == Style.VOLUME));
  }

  private Camera placed(Camera camera) {
    Vec3 middle = target.length > 0 ? ValueOptions.vector(target, 0) : camera.target();
    return eye.length > 0
        ? camera.looking(ValueOptions.vector(eye, 0), middle)
        : camera.movedBy(middle.minus(camera.target()));
  }
}
