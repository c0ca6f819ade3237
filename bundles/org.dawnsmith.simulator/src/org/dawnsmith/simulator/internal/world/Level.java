package org.dawnsmith.simulator.internal.world;

import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.References;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.spatial.SpatialIndex;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.SolidScene;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.dawnsmith.scene.internal.world.maps.Worlds;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/**
 * The map that is played, with its mission if it has one.
 *
 * @param nameHash of the map's development name
 */
public record Level(
    Scene scene, SpatialIndex index, SolidScene collision, String title, int nameHash) {
  private static final int ROOT_DEFINITION = 8;

  /**
   * @param tag a map or a mission
   * @throws Refusal if it is neither, or does not load
   */
  public static Level load(Catalog catalog, Worlds worlds, Tag tag, IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, 3);
    SceneSpec spec = worlds.spec(tag);
    Optional<Worlds.MapInfo> map =
        worlds.maps().stream().filter(info -> info.tag().equals(spec.map())).findFirst();
    String title =
        worlds.missions().stream()
            .filter(info -> info.tag().equals(tag))
            .map(Worlds.MissionInfo::label)
            .findFirst()
            .or(() -> map.map(Worlds.MapInfo::label))
            .orElseThrow();
    Scene scene = Scene.load(catalog, spec, progress.split(1));
    return new Level(
        scene,
        SpatialIndex.of(scene, progress.split(1)),
        new SolidScene(catalog, spec, progress.split(1)),
        title,
        map.map(info -> References.nameHash(info.devName())).orElse(References.NO_NAME));
  }

  public Tag mapDefinition() {
    Tag map = scene.spec().map();
    return map.isNone() ? map : scene.catalog().read(map).tagAt(ROOT_DEFINITION);
  }

  IntStream ofKind(ObjectKind... kinds) {
    var wanted = Set.of(kinds);
    return IntStream.range(0, scene.size()).filter(object -> wanted.contains(scene.kind(object)));
  }
}
