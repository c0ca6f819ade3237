package org.dawnsmith.lua.internal;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.lua.internal.api.MissionApi;
import org.dawnsmith.lua.internal.checks.ScriptChecks;
import org.dawnsmith.lua.internal.flow.Analysis;
import org.dawnsmith.lua.internal.flow.Evaluator;
import org.dawnsmith.lua.internal.flow.Lexicon;
import org.dawnsmith.lua.internal.flow.ModuleExports;
import org.dawnsmith.lua.internal.flow.Vocabulary;
import org.dawnsmith.lua.internal.syntax.Chunk;
import org.dawnsmith.lua.internal.values.TableValue;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.Tag;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The Lua of one project against one game. It keeps the modules that it has read, and notices by
 * itself when their files change. Any thread may call it, and the calls take turns.
 */
public final class Scripts {

  private final Path project;
  private final Optional<GameFiles> game;
  private final Optional<ModDetails> mod;
  private final Sources sources;
  private final Map<Path, Modules.Loaded> kept = new HashMap<>();
  private final Lexicons lexicons;
  private @Nullable Setup setup;

  /**
   * @param stamp of the files that the rest was read from
   * @param notes what is wrong with the game's description of its API
   */
  private record Setup(List<Object> stamp, SearchPath path, MissionApi api, List<Problem> notes) {}

  public Scripts(
      Path project, Optional<GameFiles> game, Optional<ModDetails> mod, Sources sources) {
    this.project = project.toAbsolutePath().normalize();
    this.game = game;
    this.mod = mod;
    this.sources = sources;
    lexicons = new Lexicons(sources);
  }

  public Sources sources() {
    return sources;
  }

  /** The project's Lua files, in the order of their paths. */
  public List<Path> files() {
    return Stream.of(ScriptPaths.SCRIPTS, ScriptPaths.SDK)
        .flatMap(folder -> filesIn(project.resolve(folder)))
        .toList();
  }

  public synchronized SearchPath searchPath() {
    return setup().path;
  }

  /**
   * @throws Refusal if the file cannot be read
   */
  public Script analyse(Path file) {
    return analyse(file, sources.text(file));
  }

  public Script analyse(Path file, String text) {
    return analyse(file, text, Lexicon.NONE);
  }

  /**
   * @param shared serves a run over many files, so that none has to look at all the others again
   */
  private synchronized Script analyse(Path file, String text, Lexicon shared) {
    Modules modules = modules();
    Evaluator.Role role =
        file.startsWith(project.resolve(ScriptPaths.TESTS))
            ? Evaluator.Role.TEST
            : modules.path().roleOf(file);
    String stem = stemOf(file);
    Optional<ModuleExports> controller =
        role == Evaluator.Role.MODULE ? modules.require(stem + "." + stem) : Optional.empty();
    Chunk chunk = Chunk.parse(text);
    var together = new ArrayList<>(List.of(file));
    controller.ifPresent(exports -> together.add(exports.file()));
    Lexicon lexicon =
        shared.texts().keySet().containsAll(together)
            ? shared
            : lexiconWith(together, Map.of(file, Vocabulary.of(chunk)));
    var setting =
        new ScriptSetting(
            modules,
            stem,
            lexicon,
            file.startsWith(project) ? Optional.of(configKeys()) : Optional.empty());
    Analysis facts =
        Evaluator.evaluate(
            file,
            chunk,
            role,
            modules.around(controller, setting::mission, lexicon, new HashMap<>()));
    return new Script(
        facts, role, modules.path(), configKeys(), ScriptChecks.run(facts, role, setting));
  }

  /** The names in the project's scripts and in some others. */
  private synchronized Lexicon lexiconWith(List<Path> others, Map<Path, Vocabulary> known) {
    Modules modules = modules();
    Stream<Path> own =
        files().stream().filter(file -> modules.path().roleOf(file) != Evaluator.Role.TEST);
    return lexicons.of(Stream.concat(others.stream(), own).toList(), known, modules);
  }

  /**
   * The errors and warnings of some of the project's files. One that cannot be read is an error.
   */
  public List<Problem> check(Collection<Path> files, IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, "Checking scripts", files.size());
    var problems = new ArrayList<Problem>();
    Lexicon shared = files.isEmpty() ? Lexicon.NONE : lexiconWith(List.of(), Map.of());
    for (Path file : files) {
      progress.split(1);
      try {
        Path whole = file.toAbsolutePath().normalize();
        analyse(whole, sources.text(whole), shared)
            .diagnostics()
            .forEach(diagnostic -> problems.add(diagnostic.in(file)));
      } catch (Refusal unreadable) {
        problems.add(unreadable.problem());
      }
    }
    if (!files.isEmpty()) {
      problems.addAll(setup().notes);
    }
    return problems;
  }

  /** Analyses each of the project's files that can be read. */
  public void forEach(Consumer<Script> action, IProgressMonitor monitor) {
    List<Path> files = files();
    SubMonitor progress = SubMonitor.convert(monitor, files.size());
    Lexicon shared = lexiconWith(List.of(), Map.of());
    for (Path file : files) {
      progress.split(1);
      if (file.toFile().canRead() && file.toFile().length() <= ScriptPaths.MAX_MODULE_SIZE) {
        action.accept(analyse(file, sources.text(file), shared));
      }
    }
  }

  /**
   * The mission whose generated module a script uses; else the one that its folder is named after.
   */
  public synchronized Optional<Tag> scenarioOf(Script script) {
    return script.facts().chunk().locals().stream()
        .map(local -> script.facts().of(local).likely())
        .flatMap(
            value ->
                value instanceof TableValue table && table.isMission()
                    ? table.value("tag").number().stream()
                    : Stream.<Number>empty())
        .findFirst()
        .map(tag -> new Tag(tag.intValue()))
        .or(
            () ->
                new ScriptSetting(modules(), stemOf(script.file()), Lexicon.NONE, Optional.empty())
                    .activity()
                    .map(Activity::scenario));
  }

  /** The folder below {@code scripts} that a file is in; empty if there is none. */
  private String stemOf(Path file) {
    String[] parts = searchPath().pathOf(file).split("/");
    return parts.length > 2 && parts[0].equals(ScriptPaths.SCRIPTS) ? parts[1] : "";
  }

  /** Every activity of the game's SDK; none before the game has generated one. */
  public synchronized List<Activity> activities() {
    return Activity.all(modules(), "");
  }

  /** The generated module of a scenario. */
  public synchronized Optional<SdkMission> mission(Tag scenario) {
    Modules modules = modules();
    return Optional.ofNullable(Activity.missionKeys(modules).get(scenario))
        .flatMap(key -> mission(modules, key));
  }

  static Optional<SdkMission> mission(Modules modules, String key) {
    return modules
        .table("missions")
        .flatMap(index -> index.value(key).string())
        .flatMap(modules::table)
        .map(table -> new SdkMission(key, table));
  }

  private List<String> configKeys() {
    return mod.stream()
        .flatMap(details -> details.settings().stream())
        .map(ModDetails.Setting::key)
        .toList();
  }

  private Modules modules() {
    Setup now = setup();
    return new Modules(now.path, now.api, sources, kept);
  }

  private synchronized Setup setup() {
    Optional<Path> description =
        game.map(files -> files.sunrise().resolve("sdk/lua").resolve(MissionApi.FILE));
    List<Object> stamp =
        Stream.concat(
                description.stream(), game.stream().map(files -> files.sunrise().resolve("mods")))
            .map(Sources::stampOnDisk)
            .toList();
    Setup known = setup;
    if (known == null || !known.stamp.equals(stamp)) {
      kept.clear();
      SearchPath path = SearchPath.of(project, game, mod);
      try {
        known =
            new Setup(
                stamp,
                path,
                description.filter(Files::exists).map(MissionApi::read).orElse(MissionApi.BUILT_IN),
                List.of());
      } catch (Refusal unusable) {
        known =
            new Setup(
                stamp,
                path,
                MissionApi.BUILT_IN,
                List.of(
                    Problem.warning(
                        unusable.getMessage()
                            + "; scripts are checked against the built-in description")));
      }
      setup = known;
    }
    return known;
  }

  private static Stream<Path> filesIn(Path folder) {
    if (SafeFiles.isPlainFolder(folder)) {
      return SafeFiles.list(folder).stream().flatMap(Scripts::filesIn);
    }
    return Stream.of(folder)
        .filter(
            file ->
                file.toString().endsWith(ScriptPaths.EXTENSION)
                    && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS));
  }
}
