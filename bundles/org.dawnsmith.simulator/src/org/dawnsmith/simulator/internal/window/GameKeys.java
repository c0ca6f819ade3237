package org.dawnsmith.simulator.internal.window;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.dawnsmith.simulator.internal.GameClock;
import org.dawnsmith.simulator.internal.Simulation;
import org.dawnsmith.simulator.internal.world.Player;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;

/** The keys of the game's window. */
final class GameKeys {
  static final String HELP =
      "W A S D or arrows: walk     Space: walk alone     F: attack     E: use     K: die     P: pause     N: step     + and -: speed     R: restart";

  private final Simulation game;
  private final Set<Integer> held = new HashSet<>();

  private GameKeys(Simulation game) {
    this.game = game;
  }

  static void listen(Simulation game, Control keyboard) {
    var controls = new GameKeys(game);
    keyboard.addListener(SWT.KeyDown, event -> controls.press(event.keyCode, event.character));
    keyboard.addListener(SWT.KeyUp, event -> controls.release(Set.of(event.keyCode)));
    keyboard.addListener(SWT.FocusOut, event -> controls.release(Set.copyOf(controls.held)));
  }

  private void press(int key, char typed) {
    GameClock clock = game.clock();
    switch (Character.toLowerCase(typed)) {
      case ' ' -> game.world().player().steer(Optional.empty());
      case 'p' -> clock.setPaused(!clock.isPaused());
      case 'n' -> clock.stepOnce();
      case '+', '=' -> clock.setSpeed(clock.speed() * 2);
      case '-' -> clock.setSpeed(clock.speed() / 2);
      case 'r' -> game.restart();
      case 'f' -> act(PlayerReach::toAttack);
      case 'e' -> act(PlayerReach::toUse);
      case 'k' ->
          game.mission()
              .run()
              .filter(run -> isPlaying() && run.world().hindrance().isEmpty())
              .ifPresent(run -> run.player().die());
      case SWT.CR ->
          game.mission()
              .run()
              .filter(run -> isPlaying() && run.world().cutscene().isPresent())
              .ifPresent(run -> run.player().skipCutscene());
      default -> {
        held.add(key);
        if (!steering().equals(new Player.Steering(0, 0)) || game.world().player().isSteered()) {
          game.world().player().steer(Optional.of(steering()));
        }
      }
    }
  }

  private void act(Function<PlayerReach, Optional<PlayerReach.Target>> choice) {
    game.mission()
        .run()
        .filter(run -> isPlaying())
        .flatMap(run -> choice.apply(new PlayerReach(run, game.world())))
        .filter(PlayerReach.Target::isInRange)
        .ifPresent(target -> target.deed().run());
  }

  /** In edit mode the window shows no mission. */
  private boolean isPlaying() {
    return !game.isEditing();
  }

  private void release(Set<Integer> keys) {
    if (held.removeAll(keys) && game.world().player().isSteered()) {
      game.world().player().steer(Optional.of(steering()));
    }
  }

  private Player.Steering steering() {
    return new Player.Steering(
        down('w', SWT.ARROW_UP) - down('s', SWT.ARROW_DOWN),
        down('a', SWT.ARROW_LEFT) - down('d', SWT.ARROW_RIGHT));
  }

  private int down(int letter, int arrow) {
    return held.contains(letter) || held.contains(arrow) ? 1 : 0;
  }
}
