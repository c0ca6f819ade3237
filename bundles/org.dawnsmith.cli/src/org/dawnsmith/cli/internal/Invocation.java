package org.dawnsmith.cli.internal;

import com.google.gson.JsonElement;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.Caveats;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.PluginNeeds;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.games.KnownGames;
import org.dawnsmith.games.internal.OutputFiles;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.scene.internal.world.SharedCauses;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.store.internal.json.StudioJson;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine;

/** One run of a command: what its common options mean, and where its output goes. */
final class Invocation implements CommandContext {

  private final CommonOptions options;
  private final CommandLine command;
  private final Terminal terminal;
  private final ConsoleProgress progress;
  private final Set<String> shownGaps = new HashSet<>();
  private @Nullable ChosenGame game;
  private @Nullable Project project;
  private boolean foundProblems;
  private boolean hasPipedFile;
  private boolean hasPrintedJson;

  Invocation(
      CommonOptions options, CommandLine command, Terminal terminal, ConsoleProgress progress) {
    this.options = options;
    this.command = command;
    this.terminal = terminal;
    this.progress = progress;
  }

  @Override
  public Path projectFolder() {
    return options.project instanceof Path given
        ? given.toAbsolutePath()
        : projectAround(Path.of("").toAbsolutePath());
  }

  /** The nearest folder that is a project, from this one upwards; else this one. */
  static Path projectAround(Path start) {
    for (Path folder = start; folder != null; folder = folder.getParent()) {
      if (ProjectFolder.isProject(folder)) {
        return folder;
      }
    }
    return start;
  }

  @Override
  public boolean hasProject() {
    return options.project != null || ProjectFolder.isProject(projectFolder());
  }

  @Override
  public Project project() {
    return project instanceof Project open
        ? open
        : use(Project.open(projectFolder(), chosenGame()));
  }

  private Project use(Project opened) {
    project = opened;
    opened.beforeEachSave(
        save ->
            Caveats.ofSaving(save.before().manifest(), save.after().manifest())
                .ifPresent(this::warn));
    return opened;
  }

  @Override
  public ProjectState state() {
    return project().state();
  }

  @Override
  public ChosenGame chosenGame() {
    ChosenGame chosen = game;
    if (chosen == null) {
      chosen =
          gameOption()
              .or(() -> knownGames().gameOf(projectFolder(), environment()))
              .map(this::gameAt)
              .orElse(ChosenGame.NONE);
      game = chosen;
    }
    return chosen;
  }

  @Override
  public Optional<Path> gameOption() {
    return options.game instanceof Path given ? Optional.of(given) : Optional.empty();
  }

  @Override
  public Map<String, String> environment() {
    return terminal.environment();
  }

  @Override
  public KnownGames knownGames() {
    return terminal.knownGames();
  }

  @Override
  public Manifest manifest() {
    return state().manifest();
  }

  @Override
  public Installation game() {
    return chosenGame().installation();
  }

  @Override
  public Catalog edited() {
    if (!hasProject()) {
      return game();
    }
    CompileResult result = state().editorResult(progress);
    for (Problem problem : result.problems()) {
      if (problem.file() != null) {
        throw new Refusal(problem);
      }
    }
    for (Problem problem : new PluginNeeds(state()).problems()) {
      if (problem.isError()) {
        warn("this may differ from the mod: " + problem.message());
      }
    }
    for (Problem problem : SharedCauses.saidOnce(result.problems(), result::catalog)) {
      if (problem.isError()) {
        warn("a change of the project is left out: " + state().titles().explain(problem).message());
      } else if (shownGaps.add(problem.message())) {
        warn(problem.message());
      }
    }
    return result.catalog();
  }

  @Override
  public void setValues(Map<RowKey, Values> values) {
    perform(ObjectEdits.set("Edit Objects", values));
  }

  @Override
  public boolean perform(Operation operation) {
    return project().perform(operation, progress);
  }

  @Override
  public boolean wantsJson() {
    return options.json;
  }

  @Override
  public PrintWriter out() {
    progress.clear();
    return hasPipedFile ? terminal.err() : terminal.out();
  }

  @Override
  public InputStream in() {
    return terminal.pipes().in();
  }

  @Override
  public PrintWriter err() {
    progress.clear();
    return terminal.err();
  }

  @Override
  public IProgressMonitor monitor() {
    return progress;
  }

  @Override
  public void print(JsonElement json, List<String> lines) {
    if (wantsJson()) {
      print(json);
    } else {
      lines.forEach(this::print);
    }
  }

  @Override
  public void print(JsonElement json, String line) {
    print(json, List.of(line));
  }

  @Override
  public void print(JsonElement json) {
    hasPrintedJson = true;
    out().println(new String(StudioJson.writeReadable(json, ""), StandardCharsets.UTF_8));
  }

  @Override
  public void print(String line) {
    out().println(Texts.printable(line));
  }

  @Override
  public void warn(String message) {
    err().println("warning: " + Texts.printable(message));
  }

  @Override
  public void reportGaps(Collection<Problem> gaps) {
    SharedCauses.saidOnce(
            gaps.stream().map(Problem::asWarning).toList(),
            () -> hasProject() ? state().editorResult(progress).catalog() : game())
        .stream()
        .filter(gap -> gap.file() == null)
        .map(Problem::message)
        .filter(shownGaps::add)
        .forEach(this::warn);
    gaps.stream()
        .filter(gap -> gap.file() != null)
        .findFirst()
        .ifPresent(
            unreadable -> {
              err().println("dawnsmith: " + Texts.printable(unreadable.message()));
              reportProblems();
            });
  }

  @Override
  public void writeFile(Path file, FileContent content) {
    if (!Pipes.isDash(file)) {
      OutputFiles.write(file, chosenGame().files(), content::writeTo);
      return;
    }
    out().flush();
    hasPipedFile = true;
    try {
      var stream = new BufferedOutputStream(terminal.pipes().out());
      content.writeTo(stream);
      stream.flush();
    } catch (IOException e) {
      throw new Refusal("cannot write to standard output: " + e.getMessage());
    }
  }

  @Override
  public void reportProblems() {
    foundProblems = true;
  }

  @Override
  public CommandLine.ParameterException usage(String message) {
    return new CommandLine.ParameterException(command, message);
  }

  @Override
  public void remember(Path projectFolder, Path gameFolder) {
    try {
      if (Files.isDirectory(GameFiles.in(gameFolder).packages())) {
        knownGames().remember(projectFolder, gameFolder);
      }
    } catch (Refusal e) {
      warn("the choice of game could not be saved: " + e.getMessage());
    }
  }

  /** The problem with the title of its subject, if the command has opened a project. */
  Problem explained(Problem problem) {
    return project instanceof Project open ? open.state().titles().explain(problem) : problem;
  }

  /** Whether standard output holds a whole document, which nothing may follow. */
  boolean hasPrintedResult() {
    return hasPrintedJson || hasPipedFile;
  }

  boolean foundProblems() {
    return foundProblems;
  }

  /** So that a project needs --game only once. */
  void rememberGame() {
    if (options.game instanceof Path given && project instanceof Project open) {
      remember(open.state().folder(), given);
    }
  }

  @Override
  public ChosenGame gameAt(Path folder) {
    return ChosenGame.at(filesOf(folder));
  }

  /**
   * A game's files, with the key file and Oodle library of the options, else the remembered ones.
   */
  private GameFiles filesOf(Path folder) {
    GameFiles files;
    try {
      files = knownGames().filesOf(folder);
    } catch (Refusal damaged) {
      files =
          GameFiles.in(folder); // A game that is named works whatever state the settings are in.
    }
    files = options.keys instanceof Path keys ? files.withKeyFile(keys) : files;
    return options.oodle instanceof Path oodle ? files.withOodleLibrary(oodle) : files;
  }
}
