package org.dawnsmith.team.internal.resolve;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.team.internal.merge.MergeDriver;

/** A project of the Harbor game at the root of a real Git repository. */
record Repository(Path root) {
  static final ChosenGame GAME = ChosenGame.of(Harbor.game());

  private static final String CALL = "@merge ";

  /** A second for each command, as people never make two commits in one. */
  private static final AtomicLong CLOCK = new AtomicLong(1_700_000_000);

  enum Driver {
    /** Git asks this process, over its own output and input, so no Java has to start. */
    WORKING("echo " + CALL + "%O %A %B; read code; exit $code"),
    NOT_STARTING("exit 127"),
    NONE("");

    private final String command;

    Driver(String command) {
      this.command = command;
    }
  }

  record Exit(int code, String output) {}

  static Repository create(Path root, Driver driver) {
    Project.create(root, "Team", null, GAME);
    Folders.write(
        root.resolve(".gitattributes"),
        "/sunrise.project.json merge=dawnsmith\n/dawnsmith.json merge=dawnsmith\n/deltas/** binary\n/meant.txt merge=union\n");
    var repository = new Repository(root);
    repository.git("init", "--initial-branch=main");
    return repository.with(driver);
  }

  Repository cloneTo(Path folder, Driver driver) {
    git("clone", ".", folder.toString());
    return new Repository(folder).with(driver);
  }

  /** Keeps the merge guard out of Git, as if Studio or release 1 had made every commit. */
  Repository unguarded() {
    Folders.write(root.resolve(".git/info/exclude"), "/dawnsmith.json\n");
    return this;
  }

  /** Commits what is there, then makes the branch "theirs" and goes on with "main". */
  void diverge(Operation ours, Operation theirs) {
    commit("Start");
    git("checkout", "-b", "theirs");
    perform(theirs);
    commit("Theirs");
    git("checkout", "main");
    perform(ours);
    commit("Ours");
  }

  void perform(Operation operation) {
    Project.open(root, GAME).perform(operation, Progress.none());
  }

  /** Studio leaves {@code dawnsmith.json} as it is, and so the merge guard. */
  void performInStudio(Operation operation) {
    Path supplement = root.resolve("dawnsmith.json");
    try {
      byte[] before = Files.exists(supplement) ? Files.readAllBytes(supplement) : null;
      perform(operation);
      if (before == null) {
        Files.deleteIfExists(supplement);
      } else {
        Files.write(supplement, before);
      }
    } catch (IOException e) {
      throw new AssertionError(e);
    }
  }

  Manifest manifest() {
    return Project.open(root, GAME).state().manifest();
  }

  boolean opens() {
    try {
      manifest();
      return true;
    } catch (Refusal damaged) {
      return false;
    }
  }

  /** What {@code check} would say of the merge that has just ended. */
  Optional<Problem> fault() {
    try {
      ProjectState state = Project.open(root, GAME).state();
      return new LineMergeCheck().problems(state, Progress.none()).stream().findFirst();
    } catch (Refusal e) {
      return Optional.of(e.problem());
    }
  }

  Resolver resolver() {
    return new Resolver(root, GAME);
  }

  Resolution resolve(Choices choices) {
    return resolver().run(choices, Progress.none());
  }

  void commit(String message) {
    git("add", "--all");
    git("commit", "--allow-empty", "--message", message);
  }

  String git(String... arguments) {
    Exit exit = attempt(arguments);
    assertEquals(0, exit.code, exit.output);
    return exit.output.strip();
  }

  Exit attempt(String... arguments) {
    var command =
        new ArrayList<>(List.of("git", "-c", "gc.auto=0", "-c", "maintenance.auto=false"));
    command.addAll(List.of(arguments));
    var builder = new ProcessBuilder(command).directory(root.toFile()).redirectErrorStream(true);
    String now = CLOCK.incrementAndGet() + " +0000";
    builder
        .environment()
        .putAll(
            Map.of(
                "GIT_CONFIG_GLOBAL", root.resolve("no config").toString(),
                "GIT_CONFIG_NOSYSTEM", "1",
                "GIT_EDITOR", "true",
                "GIT_AUTHOR_NAME", "Test",
                "GIT_AUTHOR_EMAIL", "test@example.invalid",
                "GIT_AUTHOR_DATE", now,
                "GIT_COMMITTER_NAME", "Test",
                "GIT_COMMITTER_EMAIL", "test@example.invalid",
                "GIT_COMMITTER_DATE", now));
    try {
      return serve(builder.start());
    } catch (IOException | InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  private Exit serve(Process git) throws IOException, InterruptedException {
    var output = new StringBuilder();
    try (BufferedReader lines = git.inputReader();
        Writer answers = git.outputWriter()) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        output.append(line).append('\n');
        if (line.contains(CALL)) {
          String[] files = line.substring(line.indexOf(CALL) + CALL.length()).split(" ");
          boolean isClean =
              MergeDriver.run(
                      root.resolve(files[0]),
                      root.resolve(files[1]),
                      root.resolve(files[2]),
                      SafeFiles.LOCAL)
                  .isEmpty();
          answers.write(isClean ? "0\n" : "1\n");
          answers.flush();
        }
      }
    }
    return new Exit(git.waitFor(), output.toString());
  }

  private Repository with(Driver driver) {
    if (driver != Driver.NONE) {
      git("config", "merge.dawnsmith.driver", driver.command);
    }
    return this;
  }
}
