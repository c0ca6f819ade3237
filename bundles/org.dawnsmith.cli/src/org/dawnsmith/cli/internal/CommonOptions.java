package org.dawnsmith.cli.internal;

import java.nio.file.Path;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The command {@code dawnsmith} itself, with the options that every command takes. */
@Command(
    name = "dawnsmith",
    description = "Makes mods for Sunrise. With no command, it opens the IDE.",
    synopsisSubcommandLabel = "COMMAND",
    versionProvider = CommonOptions.Version.class,
    footer = {
      "",
      "Examples:",
      "  dawnsmith objects --near 10 20 0 --within 5",
      "  dawnsmith set \"Front crate\" --by 0 0 1",
      "  dawnsmith undo",
      "  dawnsmith help copy",
      "",
      "TAG is 8 hex digits. KEY names an object, such as 80C70B90/Placement/30; its name will do too.",
      "Exit codes: 0 done, 1 refused or problems found, 2 wrong usage."
    })
public final class CommonOptions {
  private static final int LAST = 1000;

  @Option(
      names = "--project",
      paramLabel = "DIR",
      scope = ScopeType.INHERIT,
      order = LAST,
      description = "The project. Default: the one that the current folder is in.")
  @Nullable
  Path project;

  @Option(
      names = "--game",
      paramLabel = "DIR",
      scope = ScopeType.INHERIT,
      order = LAST + 1,
      description = "The game. Default: DAWNSMITH_GAME, then the remembered one.")
  @Nullable
  Path game;

  @Option(
      names = "--keys",
      paramLabel = "FILE",
      scope = ScopeType.INHERIT,
      order = LAST + 2,
      description = "Your key file, if it is not in the game's folder.")
  @Nullable
  Path keys;

  @Option(
      names = "--oodle",
      paramLabel = "FILE",
      scope = ScopeType.INHERIT,
      order = LAST + 3,
      description = "Your Oodle library, if it is not in the game's folder.")
  @Nullable
  Path oodle;

  @Option(
      names = "--json",
      scope = ScopeType.INHERIT,
      order = LAST + 4,
      description = "Print the result as JSON.")
  boolean json;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      order = LAST + 5,
      description = "Show this help.")
  boolean help;

  @Option(
      names = "--version",
      versionHelp = true,
      order = LAST + 6,
      description = "Show the version.")
  boolean version;

  /** The version of the running product. */
  public static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"Dawnsmith " + System.getProperty("eclipse.buildId", "(not packaged)")};
    }
  }
}
