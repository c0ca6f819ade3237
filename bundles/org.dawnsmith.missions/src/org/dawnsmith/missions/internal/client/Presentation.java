package org.dawnsmith.missions.internal.client;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import org.dawnsmith.missions.internal.MissionRequest;
import org.dawnsmith.missions.internal.lua.LuaTableCopy;
import org.dawnsmith.missions.internal.sdk.SlotRow;

/** The goal, the dialogue and the music, of which the client reports nothing. */
final class Presentation {
  private final ClientCore core;
  private final PlaceFamily places;
  private final List<ClientWorld.Line> spoken = new ArrayList<>();
  private final List<MissionRequest> filtered = new ArrayList<>();
  private final Map<SlotRow, SortedSet<Long>> music = new HashMap<>();
  private Optional<MissionRequest> directive = Optional.empty();

  Presentation(ClientCore core, PlaceFamily places) {
    this.core = core;
    this.places = places;
  }

  Optional<ClientWorld.Goal> goal() {
    return directive.map(request -> goalOf(request.arguments()));
  }

  List<ClientWorld.Line> dialogue() {
    return Collections.unmodifiableList(spoken);
  }

  Map<String, Object> describeMusic(SlotRow slot) {
    return Map.of("sections", List.copyOf(sections(slot)));
  }

  void setDirective(MissionRequest request) {
    directive = Optional.of(request);
  }

  void clearDirectives(SlotRow sensor) {
    directive = directive.filter(shown -> !shown.target().equals(sensor));
  }

  void playCue(MissionRequest request) {
    filtered.add(request);
    frame();
  }

  void setMusic(MissionRequest request) {
    long section = request.arguments().integer("section");
    sections(request.target()).remove(section);
    if (request.arguments().is("enabled")) {
      sections(request.target()).add(section);
    }
  }

  /** Plays the cues whose volume the player is in. */
  void frame() {
    for (var waiting = filtered.iterator(); waiting.hasNext(); ) {
      MissionRequest request = waiting.next();
      if (isInside(request.arguments(), "filter").orElse(true)) {
        waiting.remove();
        long cue = request.arguments().integer("cue");
        spoken.add(
            new ClientWorld.Line(
                core.agenda.now(),
                request.subject(),
                cue,
                core.sdk.spokenLine(request.target(), cue)));
      }
    }
  }

  private SortedSet<Long> sections(SlotRow slot) {
    return music.computeIfAbsent(slot, any -> new TreeSet<>());
  }

  private ClientWorld.Goal goalOf(LuaTableCopy arguments) {
    String key = arguments.text("directive");
    LuaTableCopy row = core.sdk.directive(key);
    return new ClientWorld.Goal(
        key,
        row.text("title"),
        row.text("description"),
        arguments.table("progress").list(Long.class),
        arguments
            .find("navpoint", String.class)
            .filter(marker -> places.isRegistered(core.sdk.slot(marker)))
            .filter(marker -> !isInside(arguments, "waypoint").orElse(false)));
  }

  /** Empty if the argument names no volume. */
  private Optional<Boolean> isInside(LuaTableCopy arguments, String volume) {
    return arguments.find(volume, String.class).map(core.sdk::slot).map(places::isInside);
  }
}
