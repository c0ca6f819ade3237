package org.dawnsmith.ui.internal.workspace;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.internal.world.maps.Worlds;
import org.dawnsmith.ui.internal.Navigation;
import org.dawnsmith.ui.internal.ProjectSession;
import org.eclipse.jdt.annotation.NonNull;

/** What the Project Explorer shows of a project's game. */
public sealed interface WorldNode {
  String label();

  String icon();

  /** The folder of a project's maps and missions. */
  record Folder(ProjectSession session) implements WorldNode {
    @Override
    public String label() {
      return "Maps and Missions";
    }

    @Override
    public String icon() {
      return "world-folder";
    }
  }

  /** A map or a mission. */
  record Entry(ProjectSession session, Tag tag, @NonNull String label, boolean isMission)
      implements WorldNode {
    @Override
    public String icon() {
      return isMission ? "world-mission" : "world-map";
    }

    void open() {
      Navigation.openMap(session, tag, label);
    }
  }

  /** Stands in for entries that are loading, or says why there are none. */
  record Note(ProjectSession session, String text) implements WorldNode {
    @Override
    public String label() {
      return text;
    }

    @Override
    public String icon() {
      return "note";
    }
  }

  /** The maps by name, then the missions by name. */
  static List<Entry> entries(ProjectSession session, Worlds worlds) {
    return Stream.concat(
            worlds.maps().stream().map(map -> new Entry(session, map.tag(), map.label(), false)),
            worlds.missions().stream()
                .map(mission -> new Entry(session, mission.tag(), mission.label(), true)))
        .sorted(
            Comparator.comparing(Entry::isMission)
                .thenComparing(Entry::label, String.CASE_INSENSITIVE_ORDER))
        .toList();
  }
}
