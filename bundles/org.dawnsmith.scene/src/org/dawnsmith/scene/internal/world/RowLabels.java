package org.dawnsmith.scene.internal.world;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.MapTree;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.scene.internal.world.maps.MapTitles;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.dawnsmith.scene.internal.world.maps.SceneSpec.Excerpt;
import org.eclipse.core.runtime.NullProgressMonitor;

/**
 * What the Outline calls single rows, and which map they are on. It reads only the table or the
 * mission that holds a row, so its cost does not grow with the map.
 */
public final class RowLabels {
  private final Catalog game;
  private final MapTitles titles;
  private final Map<Excerpt, Scene> parts = new HashMap<>();
  private final Map<Tag, Scene> missions = new HashMap<>();

  /**
   * @param map empty if no map or mission loads the row
   */
  public record Found(String label, String map) {}

  public RowLabels(Catalog game) {
    this.game = game;
    titles = new MapTitles(game);
  }

  /**
   * @param owner the placement that holds the row, if its layout knows one
   * @throws Refusal if a tag on the way is damaged
   */
  public Optional<Found> find(RowKey key, Optional<RowKey> owner) {
    Tag source = key.source();
    if (game.isOfClass(source, Classes.CONTAINER)) {
      return Optional.of(new Found("", mapOf(source).map(titles::ofMap).orElse("")));
    } else if (game.isOfClass(source, Classes.PLACEMENT_TABLE)) {
      return in(new Excerpt(source, Scene.NONE), key);
    }
    return owner
        .or(() -> PlacementRow.placing(game, source).stream().findFirst().map(RowKey::of))
        .flatMap(row -> in(new Excerpt(row.source(), row.offset()), key))
        .or(() -> inMission(key));
  }

  private Optional<Found> in(Excerpt part, RowKey key) {
    Optional<Tag> map = mapOf(part.table());
    Scene scene =
        parts.computeIfAbsent(part, first -> load(SceneSpec.ofExcerpt(map.orElse(Tag.NONE), part)));
    return map.isPresent()
        ? label(scene, key, titles.ofMap(map.get()))
        : inMission(key).or(() -> label(scene, key, ""));
  }

  /** No tag leads up to a mission, so only those in the row's own package are searched. */
  private Optional<Found> inMission(RowKey key) {
    return game.ofClass(Classes.SCENARIO).stream()
        .filter(mission -> mission.packageId() == key.source().packageId())
        .map(
            mission ->
                label(
                    missions.computeIfAbsent(
                        mission, first -> load(SceneSpec.ofMission(Tag.NONE, mission))),
                    key,
                    titles.ofMission(mission)))
        .flatMap(Optional::stream)
        .findFirst();
  }

  private Scene load(SceneSpec spec) {
    return Scene.load(game, spec, new NullProgressMonitor());
  }

  private Optional<Tag> mapOf(Tag member) {
    return MapTree.mapsOf(game, member).stream().findFirst();
  }

  private static Optional<Found> label(Scene scene, RowKey key, String map) {
    return IntStream.of(scene.find(key))
        .mapToObj(object -> new Found(scene.labels().object(object), map))
        .findFirst();
  }
}
