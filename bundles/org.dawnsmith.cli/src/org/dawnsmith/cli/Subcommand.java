package org.dawnsmith.cli;

import org.dawnsmith.core.Refusal;

/** A command; contributed to {@code org.dawnsmith.cli.commands}, and annotated for picocli. */
public interface Subcommand {
  /**
   * @return whether all was well; false exits with 1, as when problems were found
   * @throws Refusal to print its message and exit with 1
   */
  boolean run(CommandContext context);
}
