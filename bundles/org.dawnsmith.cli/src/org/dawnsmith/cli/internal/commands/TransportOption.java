package org.dawnsmith.cli.internal.commands;

import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.live.internal.link.Transports;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Option;

/** The option that chooses how to reach a running game. */
final class TransportOption {
  @Option(
      names = "--transport",
      paramLabel = "ID",
      description =
          "How to reach the game. Default: the first that \"live transports\" lists and that can do the job.")
  @Nullable
  String id;

  Contribution forWatching() {
    return id instanceof String chosen ? Transports.named(chosen) : Transports.first();
  }

  Contribution forReloading() {
    return id instanceof String chosen ? Transports.named(chosen) : Transports.firstReloader();
  }
}
