package org.dawnsmith.scene.internal.world.maps;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.scene.internal.world.decoding.DecodeProblems;
import org.dawnsmith.scene.internal.world.names.StringContainers;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/** Finds maps and missions by class, since most tags have no name, and labels them. */
public final class Discovery {
  private final Catalog catalog;
  private final DecodeProblems problems = new DecodeProblems();
  private final List<MapRoot> maps = new ArrayList<>();
  private final List<Scenario> scenarios = new ArrayList<>();
  private final Map<Integer, Set<String>> foreignTitles = new HashMap<>();

  public Discovery(Catalog catalog) {
    this.catalog = catalog;
  }

  public Worlds run(IProgressMonitor monitor) {
    List<Tag> mapTags = catalog.ofClass(Classes.MAP_ROOT);
    List<Tag> scenarioTags = catalog.ofClass(Classes.SCENARIO);
    SubMonitor progress =
        SubMonitor.convert(monitor, "Finding maps", mapTags.size() + scenarioTags.size());
    for (Tag tag : mapTags) {
      progress.split(1);
      problems.attempt(tag, () -> maps.add(MapRoot.read(catalog, tag, problems)));
    }
    for (Tag tag : scenarioTags) {
      progress.split(1);
      problems.attempt(tag, () -> scenarios.add(Scenario.read(catalog, tag, problems)));
    }
    foreignTitles.putAll(
        StringContainers.findAnywhere(
            catalog, scenarios.stream().flatMap(this::missingTitles).collect(Collectors.toSet())));
    return new Worlds(
        maps.stream().map(this::describe).toList(),
        scenarios.stream().map(this::describe).toList(),
        problems.list());
  }

  private Stream<Integer> missingTitles(Scenario scenario) {
    return Stream.of(scenario.activityTitle(), scenario.destinationTitle())
        .filter(hash -> StringContainers.find(catalog, scenario.strings(), hash).isEmpty());
  }

  private Optional<String> title(Scenario scenario, int hash) {
    return StringContainers.find(catalog, scenario.strings(), hash)
        .or(() -> foreignTitles.getOrDefault(hash, Set.of()).stream().findFirst());
  }

  private Worlds.MapInfo describe(MapRoot map) {
    String name = map.name(catalog);
    String label =
        scenarios.stream()
            .filter(scenario -> scenario.devName().equals(name))
            .flatMap(scenario -> title(scenario, scenario.destinationTitle()).stream())
            .collect(Collectors.groupingBy(title -> title, TreeMap::new, Collectors.counting()))
            .entrySet()
            .stream()
            .max(Map.Entry.comparingByValue())
            .map(commonest -> commonest.getKey() + " (" + name + ")")
            .orElse(name);
    return new Worlds.MapInfo(map.tag(), label, map.devName(), map.bubbles().size());
  }

  private Worlds.MissionInfo describe(Scenario scenario) {
    String label =
        title(scenario, scenario.activityTitle())
            .or(() -> catalog.name(scenario.tag()).map(name -> name.split(":", 2)[0]))
            .or(() -> title(scenario, scenario.destinationTitle()))
            .orElse("Mission " + scenario.tag());
    List<Tag> fitting =
        maps.stream()
            .filter(scenario::fits)
            .sorted(Comparator.comparing(map -> !scenario.fitsExactly(map)))
            .map(MapRoot::tag)
            .toList();
    return new Worlds.MissionInfo(scenario.tag(), label, fitting);
  }
}
