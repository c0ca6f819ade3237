package org.dawnsmith.cli.internal;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.dawnsmith.games.KnownGames;

/** Where a command runs: its streams, its environment and its user's settings. */
public record Terminal(
    PrintWriter out,
    PrintWriter err,
    boolean isInteractive,
    Map<String, String> environment,
    KnownGames knownGames,
    Pipes pipes) {

  /** With nothing on standard input, and no place for bytes. */
  public Terminal(
      PrintWriter out,
      PrintWriter err,
      boolean isInteractive,
      Map<String, String> environment,
      KnownGames knownGames) {
    this(
        out,
        err,
        isInteractive,
        environment,
        knownGames,
        new Pipes(InputStream.nullInputStream(), OutputStream.nullOutputStream()));
  }

  /** Output is UTF-8 whatever the locale, so that scripts get the same bytes everywhere. */
  static Terminal console() {
    var out = new StandardOutput();
    return new Terminal(
        out,
        new PrintWriter(System.err, true, StandardCharsets.UTF_8),
        Boolean.getBoolean("dawnsmith.terminal"),
        System.getenv(),
        KnownGames.ofUser(),
        new Pipes(System.in, out.bytes()));
  }
}
