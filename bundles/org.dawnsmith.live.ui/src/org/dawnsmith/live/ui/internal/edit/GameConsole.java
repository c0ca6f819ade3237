package org.dawnsmith.live.ui.internal.edit;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InputStream;
import org.eclipse.e4.core.di.annotations.Creatable;
import org.eclipse.ui.console.ConsolePlugin;
import org.eclipse.ui.console.IConsole;
import org.eclipse.ui.console.IConsoleManager;
import org.eclipse.ui.console.MessageConsole;
import org.eclipse.ui.console.MessageConsoleStream;

/**
 * The console with the output of a launched game, and with what the socket link does. Any thread
 * may write.
 */
@Creatable
@Singleton
public final class GameConsole {
  private static final int KEPT_CHARACTERS = 400_000;

  private final MessageConsole console = new MessageConsole("Game", null, null, "UTF-8", true);
  private final MessageConsoleStream stream = console.newMessageStream();

  @Inject
  GameConsole() {
    console.setWaterMarks(KEPT_CHARACTERS, 2 * KEPT_CHARACTERS);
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

  /** Shows a game's output until it ends. */
  void copy(InputStream output) {
    try (output;
        MessageConsoleStream own = console.newMessageStream()) {
      output.transferTo(own);
    } catch (IOException closed) {
      // Ending a process closes its pipes under their readers.
    }
  }

  void append(String text) {
    if (!stream.isClosed()) {
      stream.print(text);
    }
  }
}
