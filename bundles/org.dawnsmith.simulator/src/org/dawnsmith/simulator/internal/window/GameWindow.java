package org.dawnsmith.simulator.internal.window;

import java.util.Comparator;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.render.internal.gl.Offscreen;
import org.dawnsmith.simulator.internal.Simulation;
import org.dawnsmith.simulator.internal.screens.OpenScreens;
import org.dawnsmith.simulator.internal.screens.Screen;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.FontData;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;

/** Runs a simulation in a window, on the calling thread. */
public final class GameWindow {
  /** Drawing half as often as the game steps leaves a software renderer some time. */
  private static final int FRAME_MILLIS = 2 * Simulation.FRAME_MILLIS;

  static final String GAP = "     ";

  private final Simulation game;
  private final BooleanSupplier done;
  private final Shell shell;
  private final WorldView view;
  private final Label goal;
  private final Label dialogue;
  private final Label prompt;
  private final Label status;
  private final Label help;

  private GameWindow(Simulation game, Display display, BooleanSupplier done) {
    this.game = game;
    this.done = done;
    shell = new Shell(display);
    shell.setText(game.world().level().title() + " - " + OpenScreens.LABEL);
    var layout = new GridLayout();
    layout.marginWidth = 0;
    layout.marginHeight = 0;
    layout.marginTop = layout.verticalSpacing;
    layout.marginBottom = layout.verticalSpacing;
    shell.setLayout(layout);
    goal = line("");
    emphasise(goal, SWT.BOLD);
    view = new WorldView(game, shell);
    view.canvas().setLayoutData(new GridData(SWT.FILL, SWT.FILL, true, true));
    dialogue = line("");
    emphasise(dialogue, SWT.ITALIC);
    prompt = line("");
    emphasise(prompt, SWT.BOLD);
    status = line(OpenScreens.LABEL);
    help = line(GameKeys.HELP);
    view.canvas()
        .addListener(SWT.Paint, event -> game.debugPause().place().ifPresent(place -> view.draw()));
    GameKeys.listen(game, view.canvas());
    game.linked().ifPresent(linked -> EditControls.listen(linked, game.world(), view));
    shell.setSize(1100, 700);
  }

  /**
   * Returns when the window is closed, or it is time to stop.
   *
   * @throws Refusal if there is no display, or no OpenGL 3.3
   */
  public static void play(Simulation game, BooleanSupplier done) {
    Display.setAppName("Dawnsmith simulation");
    Display display = openDisplay();
    try {
      Canvas canvas = open(game, display, done);
      while (!canvas.isDisposed()) {
        if (!display.readAndDispatch()) {
          display.sleep();
        }
      }
    } finally {
      display.dispose();
    }
  }

  /**
   * Opens the window on a display whose events the caller dispatches, and answers what the world is
   * drawn on.
   */
  public static Canvas open(Simulation game, Display display, BooleanSupplier done) {
    var window = new GameWindow(game, display, done);
    window.shell.open();
    window.view.canvas().setFocus();
    game.debugPause().setIdleWork(window::idle);
    window.tick();
    return window.view.canvas();
  }

  private static Display openDisplay() {
    try {
      return Offscreen.openDisplay();
    } catch (Refusal none) {
      throw new Refusal(
          Problem.error(none.problem().message() + "; or play with --headless"), none);
    }
  }

  private Label line(String text) {
    var label = new Label(shell, SWT.NONE);
    var place = new GridData(SWT.FILL, SWT.CENTER, true, false);
    place.horizontalIndent = 8;
    label.setLayoutData(place);
    label.setText(text);
    return label;
  }

  private static void emphasise(Label label, int style) {
    FontData usual = label.getFont().getFontData()[0];
    var font = new Font(label.getDisplay(), usual.getName(), usual.getHeight() + 2, style);
    label.setFont(font);
    label.addListener(SWT.Dispose, event -> font.dispose());
  }

  private void tick() {
    if (shell.isDisposed() || done.getAsBoolean()) {
      shell.dispose();
      return;
    }
    long began = System.nanoTime();
    game.frame();
    if (shell.isDisposed()) {
      return; // It was closed during a pause in the debugger.
    } else if (!shell.getMinimized()) {
      view.draw();
      showMission();
      showStatus();
    }
    long spent = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - began);
    // Never at once, or a slow frame would starve the keyboard and the labels.
    shell
        .getDisplay()
        .timerExec((int) Math.max(FRAME_MILLIS / 4, FRAME_MILLIS - spent), this::tick);
  }

  /** Keeps the window painted and closable while the script is paused, but deaf to the player. */
  private boolean idle() {
    if (!shell.isDisposed()) {
      Display display = shell.getDisplay();
      show(
          status,
          "The script is paused at "
              + game.debugPause().place().orElseThrow().toString().replace("&", "&&")
              + ". Resume it in the IDE.");
      Listener deaf = event -> event.type = SWT.None;
      IntStream.of(SWT.KeyDown, SWT.MouseDown).forEach(type -> display.addFilter(type, deaf));
      while (display.readAndDispatch()) {
        // Dispatching is the work.
      }
      IntStream.of(SWT.KeyDown, SWT.MouseDown).forEach(type -> display.removeFilter(type, deaf));
    }
    return !shell.isDisposed() && !done.getAsBoolean();
  }

  private void showMission() {
    MissionHud hud =
        game.mission()
            .run()
            .filter(run -> !game.isEditing())
            .map(run -> MissionHud.of(run, game.world()))
            .orElse(MissionHud.NONE);
    show(goal, hud.goal().replace("&", "&&"));
    show(dialogue, hud.dialogue().replace("&", "&&"));
    show(prompt, hud.prompt().replace("&", "&&"));
  }

  /** Notices come first, since a mission's variables can fill the line. */
  private void showStatus() {
    double speed = game.clock().speed();
    String text =
        (speed == 1 ? "" : "Speed " + Math.round(100 * speed) + "%" + GAP)
            + game.screens().open().stream()
                .sorted(Comparator.comparing(Screen::layer).reversed())
                .flatMap(Screen::texts)
                .collect(Collectors.joining(GAP))
                .replace("&", "&&");
    show(
        status,
        game.isEditing()
            ? OpenScreens.LABEL + GAP + game.linked().orElseThrow().message().replace("&", "&&")
            : text);
    show(help, game.isEditing() ? EditControls.HELP : GameKeys.HELP);
  }

  private static void show(Label label, String text) {
    if (!text.equals(label.getText())) {
      label.setText(text);
    }
  }
}
