package org.dawnsmith.scene.internal.world.maps;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.scene.internal.world.decoding.DecodeProblems;
import org.dawnsmith.scene.internal.world.names.StringContainers;

/** The short titles of single maps, such as "Gullhaven", found without a search of every text. */
public final class MapTitles {
  private final Catalog game;
  private final DecodeProblems ignored = new DecodeProblems();
  private final Map<Tag, String> known = new HashMap<>();

  public MapTitles(Catalog game) {
    this.game = game;
  }

  public String ofMap(Tag map) {
    return known.computeIfAbsent(map, this::readOfMap);
  }

  /** That of the map which a mission plays on. */
  public String ofMission(Tag mission) {
    return known.computeIfAbsent(
        mission,
        tag -> {
          Scenario scenario = Scenario.read(game, tag, ignored);
          return destination(scenario).orElse(scenario.devName());
        });
  }

  private String readOfMap(Tag map) {
    String name = MapRoot.read(game, map, ignored).name(game);
    for (Tag mission : game.ofClass(Classes.SCENARIO)) {
      Optional<String> title =
          ignored.attempt(
              mission,
              Optional.empty(),
              () ->
                  Optional.of(Scenario.read(game, mission, ignored))
                      .filter(scenario -> scenario.devName().equals(name))
                      .flatMap(this::destination));
      if (title.isPresent()) {
        return title.get();
      }
    }
    return name;
  }

  private Optional<String> destination(Scenario scenario) {
    return StringContainers.find(game, scenario.strings(), scenario.destinationTitle());
  }
}
