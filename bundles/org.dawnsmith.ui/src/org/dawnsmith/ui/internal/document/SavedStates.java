package org.dawnsmith.ui.internal.document;

import java.util.HashMap;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.dawnsmith.scene.internal.world.maps.StateChoice;
import org.eclipse.ui.IMemento;

/** Keeps which states of a mission show, and on which map, with its editor's tab. */
public final class SavedStates {
  private static final String MAP = "onMap";
  private static final String STATES = "states";
  private static final String ALL = "all";
  private static final String ENABLED = "enabled";
  private static final Pattern BUBBLE_AND_STATE = Pattern.compile("(\\d{1,9}):(\\d{1,9})");

  private SavedStates() {}

  static void save(SceneSpec spec, IMemento memento) {
    memento.putString(MAP, spec.map().toString());
    memento.putString(
        STATES,
        switch (spec.states()) {
          case StateChoice.All all -> ALL;
          case StateChoice.Enabled enabled -> ENABLED;
          case StateChoice.OnePerBubble one ->
              one.chosen().entrySet().stream()
                  .map(chosen -> chosen.getKey() + ":" + chosen.getValue())
                  .collect(Collectors.joining(" "));
        });
  }

  /** Has the document load the saved choice. A map that the mission no longer fits is left out. */
  public static void restore(MapDocument document, IMemento memento) {
    if (memento.getString(MAP) instanceof String text) {
      Tag mission = document.tag();
      Tag map = Tag.parse(text).orElse(Tag.NONE);
      StateChoice states = statesIn(SavedView.words(memento, STATES));
      document.show(
          worlds -> {
            boolean fits = worlds.missionsOn(map).stream().anyMatch(on -> on.tag().equals(mission));
            return (fits ? SceneSpec.ofMission(map, mission) : worlds.spec(mission))
                .withStates(states);
          });
    }
  }

  private static StateChoice statesIn(List<String> words) {
    if (words.contains(ALL)) {
      return StateChoice.ALL;
    } else if (words.contains(ENABLED)) {
      return StateChoice.ENABLED;
    }
    var chosen = new HashMap<Integer, Integer>();
    for (String word : words) {
      Matcher pair = BUBBLE_AND_STATE.matcher(word);
      if (pair.matches()) {
        chosen.put(Integer.parseInt(pair.group(1)), Integer.parseInt(pair.group(2)));
      }
    }
    return new StateChoice.OnePerBubble(chosen);
  }
}
