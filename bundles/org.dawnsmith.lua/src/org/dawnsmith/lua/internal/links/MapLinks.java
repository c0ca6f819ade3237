package org.dawnsmith.lua.internal.links;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.lua.internal.Mention;
import org.dawnsmith.lua.internal.Script;
import org.dawnsmith.lua.internal.Scripts;
import org.dawnsmith.lua.internal.SdkMission;
import org.dawnsmith.lua.internal.assist.SymbolReferences;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.maps.Worlds;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/**
 * The links between a project's scripts and one game's objects. Any thread may call it; the first
 * call for a mission loads its map.
 */
public final class MapLinks {
  private static final String SLOT_TABLE = "Slot";

  private final Scripts scripts;
  private final Catalog game;
  private final Function<IProgressMonitor, Worlds> worlds;
  private final Map<Tag, Known> missions = new HashMap<>();

  private record Known(Optional<SdkMission> sdk, MissionLinks links) {}

  public MapLinks(Scripts scripts, Catalog game, Function<IProgressMonitor, Worlds> worlds) {
    this.scripts = scripts;
    this.game = game;
    this.worlds = worlds;
  }

  /** The objects that a script means by a target. */
  public List<RowKey> rows(Script script, Target target, IProgressMonitor monitor) {
    return scripts
        .scenarioOf(script)
        .map(scenario -> links(scenario, monitor).rows(target))
        .orElse(List.of());
  }

  /** The lines of the project's scripts that name any of the objects, each once. */
  public List<Mention> mentions(Collection<RowKey> objects, IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, 2);
    var found = new ArrayList<Mention>();
    scripts.forEach(
        script ->
            scripts
                .scenarioOf(script)
                .ifPresent(
                    scenario -> {
                      MissionLinks links = links(scenario, progress.slice(0));
                      var lines = new HashSet<Integer>();
                      Mention.all(
                              script,
                              Target.uses(script).stream()
                                  .filter(
                                      use ->
                                          !Collections.disjoint(links.rows(use.target()), objects))
                                  .map(Target.Use::span)
                                  .toList())
                          .stream()
                          .filter(mention -> lines.add(mention.line()))
                          .forEach(found::add);
                    }),
        progress.split(1));
    return found;
  }

  /**
   * The expressions for objects, with commas between them.
   *
   * @param scenario the mission that they are seen in; none for a plain map
   * @throws Refusal if a script cannot name one of them
   */
  public String expressions(List<RowKey> objects, Tag scenario, IProgressMonitor monitor) {
    return expressions(objects, scenario, "mission." + SLOT_TABLE, monitor);
  }

  /** As above, in the script's own mission and with the aliases that it has at an offset. */
  public String expressions(
      List<RowKey> objects, Script script, int offset, IProgressMonitor monitor) {
    Tag scenario =
        scripts
            .scenarioOf(script)
            .orElseThrow(
                () ->
                    Refusal.in(
                        script.file(),
                        "it requires no mission of the SDK, so objects have no names in it"));
    String table =
        scripts
            .mission(scenario)
            .map(SdkMission::table)
            .flatMap(
                mission ->
                    SymbolReferences.nameOf(script, offset, mission.value(SLOT_TABLE))
                        .or(
                            () ->
                                SymbolReferences.nameOf(script, offset, mission)
                                    .map(name -> name + "." + SLOT_TABLE)))
            .orElse("mission." + SLOT_TABLE);
    return expressions(objects, scenario, table, monitor);
  }

  private String expressions(
      List<RowKey> objects, Tag scenario, String table, IProgressMonitor monitor) {
    MissionLinks links = links(scenario, monitor);
    return objects.stream()
        .map(
            key ->
                links
                    .expression(key, table)
                    .orElseThrow(
                        () ->
                            Refusal.about(
                                key,
                                "scripts can name only the slots, triggers and spawn sets of their own mission")))
        .distinct()
        .collect(Collectors.joining(", "));
  }

  private synchronized MissionLinks links(Tag scenario, IProgressMonitor monitor) {
    Optional<SdkMission> sdk = scripts.mission(scenario);
    Known known = missions.get(scenario);
    if (known == null || !known.sdk.equals(sdk)) {
      SubMonitor progress = SubMonitor.convert(monitor, 2);
      known =
          new Known(
              sdk,
              MissionLinks.of(
                  Scene.load(
                      game, worlds.apply(progress.split(1)).spec(scenario), progress.split(1)),
                  sdk));
      missions.put(scenario, known);
    }
    return known.links;
  }
}
