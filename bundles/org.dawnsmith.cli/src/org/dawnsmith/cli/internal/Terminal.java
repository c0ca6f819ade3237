package org.dawnsmith.cli.internal;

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
    KnownGames knownGames) {

  /** Output is UTF-8 whatever the locale, so that scripts get the same bytes everywhere. */
  static Terminal console() {
    return new Terminal(
        new StandardOutput(),
        new PrintWriter(System.err, true, StandardCharsets.UTF_8),
        Boolean.getBoolean("dawnsmith.terminal"),
        System.getenv(),
        KnownGames.ofUser());
  }
}
