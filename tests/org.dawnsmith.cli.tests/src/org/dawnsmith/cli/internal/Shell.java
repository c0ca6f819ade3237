package org.dawnsmith.cli.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.Extensions;
import org.dawnsmith.games.KnownGames;

/** Runs commands in this process, as a user with settings of their own. */
record Shell(Path home, Map<String, String> environment) {

  /** What a command printed, and its exit code. */
  record Result(int code, String out, String err) {
    JsonElement json() {
      assertEquals(0, code, err);
      return JsonParser.parseString(out);
    }
  }

  Shell(Path home) {
    this(home, Map.of());
  }

  Result run(Object... arguments) {
    return piping("", OutputStream.nullOutputStream(), arguments);
  }

  /** With text on standard input, and a place for the bytes of a file "-". */
  Result piping(String input, OutputStream bytes, Object... arguments) {
    return piping(
        new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)), bytes, arguments);
  }

  Result piping(InputStream input, OutputStream bytes, Object... arguments) {
    var out = new StringWriter();
    var err = new StringWriter();
    var terminal =
        new Terminal(
            new PrintWriter(out),
            new PrintWriter(err),
            false,
            environment,
            new KnownGames(home.resolve("games.properties")),
            new Pipes(input, bytes));
    // A clock that stands still, so that no test sees progress because a machine is slow.
    int code =
        new Cli(terminal, Extensions.registry())
            .run(
                new ConsoleProgress(terminal, () -> 0),
                Stream.of(arguments).map(Object::toString).toArray(String[]::new));
    return new Result(code, out.toString(), err.toString());
  }
}
