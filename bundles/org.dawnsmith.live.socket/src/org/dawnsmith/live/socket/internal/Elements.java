package org.dawnsmith.live.socket.internal;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.live.runtime.Message;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.dawnsmith.scene.internal.world.maps.Worlds;
import org.eclipse.core.runtime.NullProgressMonitor;

/**
 * Finds the map that an object is on, which the protocol calls its element. Maps are read one at a
 * time, and only until the object is found. For one thread.
 */
final class Elements {
  private final Map<Tag, Set<Tag>> sources = new HashMap<>();
  private final Supplier<ProjectState> project;
  private Optional<Worlds> worlds = Optional.empty();
  private Optional<Tag> current = Optional.empty();

  Elements(Supplier<ProjectState> project) {
    this.project = project;
  }

  /** Takes the game's name for its screen, such as {@code Game.Screens.80A00001}. */
  void setScreen(String gameName) {
    current = Tag.parse(gameName.substring(gameName.lastIndexOf('.') + 1));
  }

  /** Each map, the game's own first. */
  Stream<Tag> maps() {
    return Stream.concat(current.stream(), worlds().maps().stream().map(Worlds.MapInfo::tag))
        .distinct();
  }

  /** The game's element, which also has the settings. */
  String current() {
    return name(current.or(() -> maps().findFirst()).orElse(Tag.NONE));
  }

  /** An object that no map shows, as a plugin's may be, is left to the game's own map. */
  String of(RowKey key) {
    return maps()
        .filter(map -> sources.computeIfAbsent(map, this::sourcesOf).contains(key.source()))
        .findFirst()
        .map(Elements::name)
        .orElseGet(this::current);
  }

  static String name(Tag map) {
    return Message.element(map.toString());
  }

  private Worlds worlds() {
    if (worlds.isEmpty()) {
      worlds = Optional.of(Worlds.discover(project.get().game(), new NullProgressMonitor()));
    }
    return worlds.get();
  }

  private Set<Tag> sourcesOf(Tag map) {
    var found = new HashSet<Tag>();
    if (worlds().maps().stream().anyMatch(known -> known.tag().equals(map))) {
      collect(SceneSpec.ofMap(map), found);
      worlds()
          .missionsOn(map)
          .forEach(mission -> collect(SceneSpec.ofMission(Tag.NONE, mission.tag()), found));
    }
    return found;
  }

  private void collect(SceneSpec spec, Set<Tag> found) {
    try {
      Scene scene = Scene.load(project.get().game(), spec, new NullProgressMonitor());
      for (int object = 0; object < scene.size(); object++) {
        scene.key(object).ifPresent(key -> found.add(key.source()));
        if (scene.rowNumber(object) == 0) {
          scene.container(object).ifPresent(found::add);
        }
      }
    } catch (Refusal unreadable) {
      // No object of such a map can have been edited, and it must not hide those of the others.
      System.getLogger(Elements.class.getName())
          .log(System.Logger.Level.DEBUG, unreadable.getMessage());
    }
  }
}
