package org.dawnsmith.live.ui.internal.edit;

import org.eclipse.ui.console.ConsolePlugin;
import org.eclipse.ui.console.IConsole;
import org.eclipse.ui.console.IConsoleManager;
import org.eclipse.ui.console.MessageConsole;
import org.eclipse.ui.console.MessageConsoleStream;

/**
 * The console with the output of a launched game, and with what the socket link does. Any thread
 * may write.
 */
public final class GameConsole {
  private static final int KEPT_CHARACTERS = 400_000;
  private static final GameConsole INSTANCE = new GameConsole();

  private final MessageConsole console = new MessageConsole("Game", null, null, "UTF-8", true);
  private final MessageConsoleStream stream = console.newMessageStream();

  private GameConsole() {
    console.setWaterMarks(KEPT_CHARACTERS, 2 * KEPT_CHARACTERS);
  }

  public static GameConsole get() {
    return INSTANCE;
  }

  public String text() {
    return console.getDocument().get();
  }

  void show() {
    IConsoleManager manager = ConsolePlugin.getDefault().getConsoleManager();
    manager.addConsoles(new IConsole[] {console});
    manager.showConsoleView(console);
  }

  /** A line of Dawnsmith's own. */
  void say(String line) {
    append("[dawnsmith] " + line + "\n");
  }

  void append(String text) {
    if (!stream.isClosed()) {
      stream.print(text);
    }
  }
}
