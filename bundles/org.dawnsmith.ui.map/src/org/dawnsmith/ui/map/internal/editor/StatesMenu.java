package org.dawnsmith.ui.map.internal.editor;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.maps.Bubble;
import org.dawnsmith.scene.internal.world.maps.BubbleState;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.dawnsmith.scene.internal.world.maps.StateChoice;
import org.dawnsmith.scene.internal.world.maps.Worlds;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;

/** Chooses which states of a mission show, each with its layer of the map, and on which map. */
final class StatesMenu {
  private final MapDocument document;
  private Optional<Worlds> worlds = Optional.empty();

  StatesMenu(MapDocument document) {
    this.document = document;
  }

  /** Looks up the maps that the mission fits, for the next time that the menu opens. */
  void prepare() {
    BackgroundTask<Worlds> work =
        document
            .session()
            .read("Find Maps", (state, monitor) -> document.session().worlds(monitor));
    work.job().setSystem(true);
    work.onDone(found -> worlds = Optional.of(found))
        .onRefused(shownByTheEditor -> worlds = Optional.empty())
        .start();
  }

  void fill(IMenuManager menu) {
    Scene scene = document.content().orElseThrow().scene();
    SceneSpec spec = scene.spec();
    add(menu, "All States", spec, spec.withStates(StateChoice.ALL));
    add(menu, "Enabled States", spec, spec.withStates(StateChoice.ENABLED));
    menu.add(new Separator());
    scene.bubbles().stream()
        .filter(bubble -> !bubble.states().isEmpty())
        .forEach(bubble -> menu.add(statesOf(scene, bubble)));
    menu.add(new Separator());
    worlds.ifPresent(known -> addMaps(menu, known, spec));
  }

  private MenuManager statesOf(Scene scene, Bubble bubble) {
    SceneSpec spec = scene.spec();
    var menu = new MenuManager(LegacyActionTools.escapeMnemonics(scene.labels().bubble(bubble)));
    for (BubbleState state : bubble.states()) {
      var chosen =
          new HashMap<Integer, Integer>(
              spec.states() instanceof StateChoice.OnePerBubble one ? one.chosen() : Map.of());
      chosen.put(bubble.ordinal(), state.ordinal());
      String text =
          scene.labels().state(state)
              + " (layer "
              + state.layer()
              + (state.enabled() ? ")" : ", disabled)");
      MapToolBar.addChoice(
          menu,
          text,
          IAction.AS_CHECK_BOX,
          spec.states().shows(bubble, state),
          ignored -> document.show(spec.withStates(new StateChoice.OnePerBubble(chosen))));
    }
    return menu;
  }

  private void addMaps(IMenuManager menu, Worlds known, SceneSpec spec) {
    for (Worlds.MapInfo map : known.maps()) {
      if (known.missionsOn(map.tag()).stream()
          .anyMatch(mission -> mission.tag().equals(spec.mission()))) {
        MapToolBar.addChoice(
            menu,
            "On " + map.label() + ", " + map.tag(),
            IAction.AS_RADIO_BUTTON,
            map.tag().equals(spec.map()),
            ignored -> document.show(SceneSpec.ofMission(map.tag(), spec.mission())));
      }
    }
  }

  private void add(IMenuManager menu, String text, SceneSpec now, SceneSpec next) {
    MapToolBar.addChoice(
        menu, text, IAction.AS_RADIO_BUTTON, next.equals(now), ignored -> document.show(next));
  }
}
