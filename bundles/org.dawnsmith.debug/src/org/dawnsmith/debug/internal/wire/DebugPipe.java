package org.dawnsmith.debug.internal.wire;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * One end of the channel between the IDE and a simulated game, which is the game's own standard
 * input and output. Those pipes have no name or port, so only the IDE that started the process
 * holds them. A message is one line, which starts with a mark that no log line holds.
 *
 * @param <I> the messages that come in
 * @param <O> those that go out
 */
public final class DebugPipe<I, O> {
  /**
   * The environment variable that tells a game to use the channel. An option would be repeated by
   * whatever restarts the game from its command line, with nobody at the other end.
   */
  public static final String REQUESTED = "DAWNSMITH_DEBUG_PIPE";

  private static final String MARK = "\u0001";

  private final Class<I> incoming;
  private final InputStream in;
  private final PrintWriter out;

  private DebugPipe(Class<I> incoming, InputStream in, PrintWriter out) {
    this.incoming = incoming;
    this.in = in;
    this.out = out;
  }

  public static DebugPipe<ToGame, ToIde> ofGame(InputStream in, PrintWriter out) {
    return new DebugPipe<>(ToGame.class, in, out);
  }

  public static DebugPipe<ToIde, ToGame> ofIde(InputStream in, OutputStream out) {
    return new DebugPipe<>(ToIde.class, in, new PrintWriter(out, false, StandardCharsets.UTF_8));
  }

  /** Any thread may send. A message to an end that has gone is dropped. */
  public void send(O message) {
    if (message instanceof Record fields) {
      out.print(MARK + MessageText.of(fields) + "\n");
      out.flush();
    }
  }

  /**
   * Reads on this thread until the other end has gone.
   *
   * @param stray gets every other line, such as those of the game's log
   */
  public void receive(Consumer<I> messages, Consumer<String> stray) {
    try (var lines = new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8))) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        int mark = line.indexOf(MARK);
        Optional<I> message =
            mark < 0 ? Optional.empty() : MessageText.read(line.substring(mark + 1), incoming);
        if (message.isEmpty() || mark > 0) {
          stray.accept(message.isEmpty() ? line : line.substring(0, mark));
        }
        message.ifPresent(messages);
      }
    } catch (IOException closed) {
      // Ending a process closes its pipes under their readers.
    }
  }
}
