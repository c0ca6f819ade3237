package org.dawnsmith.simulator.internal.screens;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.missions.internal.MissionState;
import org.dawnsmith.packages.world.References;
import org.dawnsmith.simulator.internal.script.GameMission;
import org.dawnsmith.simulator.internal.world.RunningLevel;

/**
 * The screens that are open: the game's own resources, a head-up display, the mission's state, and
 * notices in front.
 */
public final class OpenScreens {
  public static final String LABEL = "SIMULATION, not the real game";
  private static final float LINE_HEIGHT = 0.04f;

  private final RunningLevel world;
  private final GameMission mission;
  private final BooleanSupplier paused;
  private final List<Screen> resources;

  /** A text widget, hidden while it has nothing to say. */
  private record Line(String name, String text) {}

  public OpenScreens(
      RunningLevel world, GameMission mission, BooleanSupplier paused, Consumer<String> warnings) {
    this.world = world;
    this.mission = mission;
    this.paused = paused;
    resources = ResourceScreens.in(world.level().scene().catalog(), warnings);
  }

  /** From back to front. */
  public List<Screen> open() {
    var screens = new ArrayList<>(resources);
    Vec3 at = world.player().position();
    screens.add(
        screen(
            "hud",
            0,
            0.02f,
            List.of(
                new Line("label", LABEL),
                new Line("title", world.level().title()),
                new Line(
                    "position",
                    String.format(Locale.ROOT, "%.0f %.0f %.0f", at.x(), at.y(), at.z())),
                new Line("fault", mission.fault().orElse("")))));
    if (mission.isStarted()) {
      screens.add(screen("mission", 0, 0.7f, progress(mission.state())));
    }
    if (mission.state().complete()) {
      screens.add(screen("complete", 1, 0.35f, List.of(new Line("title", "Mission complete"))));
    }
    if (paused.getAsBoolean()) {
      screens.add(screen("pause", 1, 0.35f, List.of(new Line("title", "Paused"))));
    }
    return screens;
  }

  private static List<Line> progress(MissionState state) {
    return Stream.concat(
            Stream.of(new Line("phase", "Phase " + state.phase())),
            state.variables().entrySet().stream()
                .map(
                    variable ->
                        new Line(
                            variable.getKey(), variable.getKey() + " = " + variable.getValue())))
        .toList();
  }

  private static Screen screen(String name, int layer, float x, List<Line> lines) {
    int hash = References.nameHash("simulation_" + name);
    var widgets = new ArrayList<Widget>();
    widgets.add(new Widget(Widget.CONTAINER, hash, 0, -1, true, Widget.Area.WHOLE, ""));
    widgets.add(
        new Widget(
            Widget.FRAME,
            References.nameHash("panel"),
            1,
            0,
            true,
            new Widget.Area(x, LINE_HEIGHT, 0.28f, LINE_HEIGHT * lines.size()),
            ""));
    for (Line line : lines) {
      var area = new Widget.Area(0, LINE_HEIGHT * (widgets.size() - 2), 0.28f, LINE_HEIGHT);
      widgets.add(
          new Widget(
              Widget.TEXT,
              References.nameHash(line.name),
              widgets.size(),
              1,
              !line.text.isEmpty(),
              area,
              line.text));
    }
    return new Screen(hash, hash, layer, List.copyOf(widgets));
  }
}
