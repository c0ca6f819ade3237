package org.dawnsmith.cli.internal.commands;

import com.google.gson.JsonElement;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.stream.Stream;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.AlignedColumns;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.Values;
import org.dawnsmith.scene.internal.world.CollisionParts;
import org.dawnsmith.scene.internal.world.Scene;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description =
        "List the keys of collision parts, for groups, with the box of each in the world.")
public final class PartsCommand extends BuiltInCommand {
  @Mixin MapOption maps = new MapOption();

  @Option(
      names = "--near",
      arity = "3",
      paramLabel = "X Y Z",
      hideParamSyntax = true,
      description = "Only parts whose box is near this point of the world, nearest first.")
  float[] near = {};

  @Option(
      names = "--within",
      paramLabel = "M",
      description = "How many metres count as near. Default: 1.")
  @Nullable
  Float within;

  /**
   * @param key a part's; or, for the collision that a new object brings, that object's
   */
  private record Listed(String key, int triangles, Box box) {
    float distanceTo(Vec3 point) {
      return point.max(box.min()).min(box.max()).minus(point).length();
    }

    JsonElement json() {
      return JsonOutput.with(
          JsonOutput.object("key", key, "triangles", triangles), Values.NONE.withBounds(box));
    }
  }

  @Override
  protected void execute(CommandContext run) {
    boolean isNarrowed = ValueOptions.given(run, "--near", near, 3);
    float reach = within instanceof Float metres ? metres : 1;
    if (reach < 0 || within != null && !isNarrowed) {
      throw run.usage("--within takes a distance of 0 or more from the point of --near");
    }
    Stream<Listed> parts = list(run).stream();
    if (isNarrowed) {
      Vec3 point = ValueOptions.vector(near, 0);
      parts =
          parts
              .filter(part -> part.distanceTo(point) <= reach)
              .sorted(Comparator.comparingDouble(part -> part.distanceTo(point)));
    }
    if (run.wantsJson()) {
      run.print(JsonOutput.of(parts.map(Listed::json)));
    } else {
      var table = new AlignedColumns();
      parts.forEach(
          part ->
              table.add(
                  part.key,
                  Numbers.count(part.triangles, "triangle"),
                  Numbers.rounded(part.box.min()) + " to " + Numbers.rounded(part.box.max())));
      table.lines().forEach(run::print);
    }
  }

  private Collection<Listed> list(CommandContext run) {

    SubMonitor progress = SubMonitor.convert(run.monitor(), "Listing collision parts", 10);
    var listed = new LinkedHashMap<String, Listed>();
    var gaps = new LinkedHashSet<Problem>();
    maps.forEachScene(
        run,
        gaps,
        progress,
        scene -> {
          var parts = new CollisionParts(scene);
          for (int object = 0; object < scene.size(); object++) {
            progress.checkCanceled();
            if (scene.impliedEdit(object).orElse(null) instanceof ObjectEdit gain
                && gain.name() instanceof String owner
                && scene.shape(object) != Scene.NONE) {
              listed.putIfAbsent(gain.key(), added(scene, object, owner));
            }
            parts
                .of(object)
                .forEach(
                    part ->
                        listed.computeIfAbsent(
                            part.key().toString(),
                            key ->
                                new Listed(
                                    key, part.part().triangles().length, part.worldBounds())));
          }
        });
    run.reportGaps(gaps);
    return listed.values();
  }

  /** It moves only with its object, so it is listed whole. */
  private static Listed added(Scene scene, int object, String owner) {
    float[] corners = scene.shapes().mesh(scene.shape(object)).triangles();
    Pose pose = scene.worldPose(object);
    Box box = Box.EMPTY;
    for (int at = 0; at < corners.length; at += 3) {
      box = box.including(pose.apply(ValueOptions.vector(corners, at)));
    }
    return new Listed(owner, corners.length / 9, box);
  }
}
