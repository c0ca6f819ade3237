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
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.lua.internal.api.MissionApi;
import org.dawnsmith.lua.internal.checks.ScriptChecks;
import org.dawnsmith.lua.internal.flow.Analysis;
import org.dawnsmith.lua.internal.flow.Evaluator;
import org.dawnsmith.lua.internal.flow.ModuleExports;
import org.dawnsmith.lua.internal.syntax.Chunk;
import org.dawnsmith.lua.internal.values.TableValue;
import org.dawnsmith.lua.internal.values.Value;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.Tag;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.jdt.annotation.NonNull;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The Lua of one project against one game. It keeps the modules that it has read, and notices by
 * itself when their files change. Any thread may call it, and the calls take turns.
 */
public final class Scripts {
  private static final Pattern GENERATED_MODULE =
      Pattern.compile("(missions|activities|sunrise)(\\..*)?");

  private final Path project;
  private final Optional<GameFiles> game;
  private final Optional<ModDetails> mod;
  private final Sources sources;
  private final Map<Path, Modules.Loaded> kept = new HashMap<>();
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

  public synchronized Script analyse(Path file, String text) {
    Modules modules = modules();
    Evaluator.Role role =
        file.startsWith(project.resolve(ScriptPaths.TESTS))
            ? Evaluator.Role.TEST
            : modules.path().roleOf(file);
    String stem = stemOf(file);
    Optional<ModuleExports> controller =
        role == Evaluator.Role.MODULE ? modules.require(stem + "." + stem) : Optional.empty();
    var setting =
        new Setting(
            modules, stem, file.startsWith(project) ? Optional.of(configKeys()) : Optional.empty());
    Analysis facts =
        Evaluator.evaluate(
            file,
            Chunk.parse(text),
            role,
            modules.around(controller, setting::mission, new HashMap<>()));
    return new Script(
        facts, role, modules.path(), configKeys(), ScriptChecks.run(facts, role, setting));
  }

  /**
   * The errors and warnings of some of the project's files. One that cannot be read is an error.
   */
  public List<Problem> check(Collection<Path> files, IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, "Checking scripts", files.size());
    var problems = new ArrayList<Problem>();
    for (Path file : files) {
      progress.split(1);
      try {
        analyse(file.toAbsolutePath().normalize())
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
    for (Path file : files) {
      progress.split(1);
      if (file.toFile().canRead() && file.toFile().length() <= ScriptPaths.MAX_MODULE_SIZE) {
        action.accept(analyse(file));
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
                new Setting(modules(), stemOf(script.file()), Optional.empty())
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

  private static Optional<SdkMission> mission(Modules modules, String key) {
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

  private record Setting(Modules modules, String stem, @NonNull Optional<List<String>> configKeys)
      implements ScriptChecks.Setting {
    @Override
    public boolean lacksModule(String name) {
      return modules.path().generated().isPresent()
          && modules.find(name).isEmpty()
          && (modules.path().hasSdk() || !GENERATED_MODULE.matcher(name).matches());
    }

    @Override
    public List<String> modulesLike(String name) {
      return modules.path().beside(name);
    }

    @Override
    public boolean isRunByGame() {
      return activity().isPresent();
    }

    Value mission() {
      return activity()
          .flatMap(activity -> Scripts.mission(modules, activity.missionKey()))
          .<Value>map(SdkMission::table)
          .orElse(Value.UNKNOWN);
    }

    Optional<Activity> activity() {
      return stem.isEmpty() ? Optional.empty() : Activity.all(modules, stem).stream().findFirst();
    }
  }
}
