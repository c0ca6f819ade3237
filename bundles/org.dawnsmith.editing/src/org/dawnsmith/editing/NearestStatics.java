package org.dawnsmith.editing;

import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.dawnsmith.scene.internal.world.maps.Worlds;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.jdt.annotation.Nullable;

/** Chooses the container for a new object: the one that loads the static nearest to it. */
public final class NearestStatics {
  /** Maps share their coordinates, so another's static this close may be the one that is meant. */
  private static final float RIVAL_METRES = 25;

  private final List<MapStatics> maps = new ArrayList<>();

  /**
   * A container, with its map.
   *
   * @param hasRival whether another map has statics about as near
   */
  public record Choice(Tag container, Tag map, String mapLabel, boolean hasRival) {
    /** Which map was taken, for a choice that has a rival. */
    public String caveat() {
      return "several maps have statics there, and the nearest are in "
          + mapLabel
          + " ("
          + map
          + ")";
    }
  }

  /**
   * @param positions three floats for each of the containers
   */
  private record MapStatics(Worlds.MapInfo map, float[] positions, List<Tag> containers) {
    int nearest(Vec3 point) {
      int nearest = 0;
      double least = Double.POSITIVE_INFINITY;
      for (int index = 0; index < containers.size(); index++) {
        double distance = squaredDistance(index, point);
        if (distance < least) {
          least = distance;
          nearest = index;
        }
      }
      return nearest;
    }

    double squaredDistance(int index, Vec3 point) {
      double x = positions[3 * index] - point.x();
      double y = positions[3 * index + 1] - point.y();
      double z = positions[3 * index + 2] - point.z();
      return x * x + y * y + z * z;
    }
  }

  /**
   * Loads the maps, once for any number of questions.
   *
   * @param only the map to look in; null for all of them
   */
  public NearestStatics(ProjectState state, @Nullable Tag only, IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, "Finding the nearest statics", 10);
    CompileResult project = state.editorResult(progress.split(1));
    List<Worlds.MapInfo> all = Worlds.discover(project.catalog(), progress.split(1)).maps();
    progress.setWorkRemaining(all.size());
    for (Worlds.MapInfo map : all) {
      if (only == null || only.equals(map.tag())) {
        add(map, Scene.load(project, SceneSpec.ofMap(map.tag()), progress.split(1)));
      }
    }
    if (maps.isEmpty()) {
      throw only == null
          ? new Refusal("No map has statics to place it beside; name a container with --in")
          : Refusal.about(only, "it is not a map with statics; \"dawnsmith maps\" lists the maps");
    }
  }

  /** The container for a point of the world. */
  public Choice at(Vec3 point) {
    MapStatics best = maps.getFirst();
    Tag container = best.containers.getFirst();
    double least = Double.POSITIVE_INFINITY;
    double next = least;
    for (MapStatics map : maps) {
      int index = map.nearest(point);
      double distance = Math.sqrt(map.squaredDistance(index, point));
      next = Math.min(next, Math.max(least, distance));
      if (distance < least) {
        least = distance;
        best = map;
        container = map.containers.get(index);
      }
    }
    return new Choice(container, best.map.tag(), best.map.label(), next < least + RIVAL_METRES);
  }

  private void add(Worlds.MapInfo map, Scene scene) {
    int[] statics = scene.ofKind(ObjectKind.STATIC).toArray();
    float[] positions = new float[3 * statics.length];
    var containers = new ArrayList<Tag>();
    for (int object : statics) {
      if (!scene.isRemoved(object) && scene.container(object).orElse(null) instanceof Tag holder) {
        Vec3 position = scene.worldPose(object).position();
        for (int axis = 0; axis < 3; axis++) {
          positions[3 * containers.size() + axis] = position.get(axis);
        }
        containers.add(holder);
      }
    }
    if (!containers.isEmpty()) {
      maps.add(new MapStatics(map, positions, containers));
    }
  }
}
