package org.dawnsmith.cli.internal.commands;

import java.util.Optional;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.live.socket.internal.LinkSettings;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Option;

/** The port of the socket link. */
final class PortOption {
  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The socket link's port on 127.0.0.1. Default: the project's own.")
  @Nullable
  Integer port;

  Optional<Integer> given(CommandContext run) {
    if (!(port instanceof Integer number)) {
      return Optional.empty();
    }
    if (!LinkSettings.isPort(number)) {
      throw run.usage("--port must be from 1 to " + LinkSettings.LAST_PORT);
    }
    return Optional.of(number);
  }

  /** The project's settings, with this port if there is one. */
  LinkSettings settings(CommandContext run) {
    Optional<Integer> given = given(run);
    LinkSettings saved = LinkSettings.of(run.state().folder());
    return given.map(saved::withPort).orElse(saved);
  }
}
