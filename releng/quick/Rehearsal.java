import java.nio.file.Path;
import java.util.function.Consumer;
import org.dawnsmith.cli.internal.Cli;
import org.dawnsmith.cli.internal.start.QuickStart;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.internal.ClassPathRegistry;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.dropins.internal.QuickJar;
import org.dawnsmith.editing.Project;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.Validator;

/**
 * Runs the commands that people wait for, so that the build can list the classes for their cache.
 * It is also a plugin, so that those which load one are listed. It runs in the sample's project.
 * Argument: the product's quick.jar.
 */
public final class Rehearsal implements Validator {
  private static final String COMMANDS =
      """
      status
      --json status
      describe
      describe sunrise.project.json
      merge base.json ours.json sunrise.project.json
      objects --json
      objects --near 0 0 0 --within 20
      set KEY --by 0 0 1
      name KEY Crate
      copy Crate
      group list
      undo
      check
      build
      install
      set KEY --by 0 0 1
      install
      plugins
      --version
      export ../all.csv
      apply ../all.csv
      """;

  public static void main(String[] args) throws Exception {
    var jar = new QuickJar(Path.of(args[0]));
    new ClassPathRegistry(jar.contributions()); // As a command without plugins does.
    System.exit(QuickStart.run(jar, Rehearsal::runCommands));
  }

  private static int runCommands() {
    for (String version : new String[] {"base.json", "ours.json"}) {
      SafeFiles.LOCAL.replace(
          Path.of(version), out -> SafeFiles.copy(Path.of("sunrise.project.json"), out));
    }
    String key =
        Project.open(Path.of("").toAbsolutePath(), ChosenGame.NONE)
            .state()
            .manifest()
            .edits()
            .values()
            .stream()
            .map(edit -> edit.key().toString())
            .filter(text -> text.contains(LayoutIds.STATIC_INSTANCE))
            .findFirst()
            .orElseThrow();
    for (String line : COMMANDS.replace("KEY", key).split("\n")) {
      if (Cli.runOnConsole(line.split(" ")) != 0) {
        throw new IllegalStateException(line + " failed");
      }
    }
    return 0;
  }

  @Override
  public void validate(Manifest manifest, Consumer<Problem> problems) {
    // Only its loading matters.
  }
}
