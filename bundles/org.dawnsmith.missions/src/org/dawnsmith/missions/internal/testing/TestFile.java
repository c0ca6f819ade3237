package org.dawnsmith.missions.internal.testing;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.FileGuard;
import org.dawnsmith.core.internal.FileText;
import org.dawnsmith.lua.internal.ScriptPaths;
import org.dawnsmith.missions.internal.lua.LuaState;
import org.dawnsmith.missions.internal.lua.LuaTableCopy;
import org.dawnsmith.missions.internal.testing.TestResult.CodePlace;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.SubMonitor;

/** Runs the tests of one file, in a Lua state that no mission shares. */
final class TestFile {
  private static final String WHOLE_FILE = "the file as a whole";
  private static final Pattern SYNTAX_ERROR =
      Pattern.compile(".*?\\.lua:(\\d{1,9}): (.*)", Pattern.DOTALL | Pattern.CASE_INSENSITIVE);
  private static final Pattern MODULE_NAME = Pattern.compile("[\\w-]++(\\.[\\w-]++)*+");

  private final Path file;
  private final TestedMissions missions;
  private final ReachedLines coverage;
  private final IProgressMonitor monitor;
  private Attempt attempt;

  TestFile(Path file, TestedMissions missions, ReachedLines coverage, IProgressMonitor monitor) {
    this.file = file;
    this.missions = missions;
    this.coverage = coverage;
    this.monitor = monitor;
    attempt = new Attempt(missions, coverage, monitor, 0);
  }

  /**
   * @param mayBeHelper whether a module for other tests is passed over, and not counted as a
   *     failure
   */
  List<TestResult> run(boolean mayBeHelper) {
    try (var lua =
        new LuaState(
            host(),
            resource("spelling"),
            resource("expect"),
            resource("game"),
            resource("harness"))) {
      LuaTableCopy declared;
      try {
        declared = lua.call("declare", chunkOf(file));
      } catch (Refusal unreadable) {
        return List.of(failedAsWhole(unreadable.problem().message(), unreadable.problem().line()));
      }
      TestResult loading = finish(WHOLE_FILE, 1, declared);
      List<LuaTableCopy> tests = declared.table("tests").list();
      if (!loading.passed()) {
        return List.of(loading);
      } else if (tests.isEmpty()) {
        return mayBeHelper && declared.is("is_helper") && !isNamedAsTest()
            ? List.of()
            : List.of(failedAsWhole("it runs no test; declare one with test(name, function)", 1));
      }
      List<TestResult> results = runEach(lua, tests);
      coverage.add(lua.call("reached"));
      return results;
    } finally {
      attempt.close();
    }
  }

  private List<TestResult> runEach(LuaState lua, List<LuaTableCopy> tests) {
    SubMonitor progress = SubMonitor.convert(monitor, tests.size());
    var results = new ArrayList<TestResult>();
    for (LuaTableCopy test : tests) {
      progress.split(1);
      attempt.close();
      attempt = new Attempt(missions, coverage, monitor, results.size() + 1);
      results.add(
          finish(
              test.text("name"), (int) test.integer("line"), lua.call("run", results.size() + 1)));
    }
    return results;
  }

  private TestResult finish(String name, int line, LuaTableCopy answer) {
    if (monitor.isCanceled()) {
      throw new OperationCanceledException();
    }
    Optional<TestResult.Failure> failure =
        answer
            .find("failure", LuaTableCopy.class)
            .map(found -> failure(found, line))
            .or(() -> attempt.unusedRefusal(new CodePlace(file, line)));
    return new TestResult(file, line, name, attempt.elapsed(), attempt.output(), failure);
  }

  private TestResult.Failure failure(LuaTableCopy found, int line) {
    String message = found.text("message");
    List<CodePlace> stack =
        found.table("frames").list().stream()
            .map(frame -> new CodePlace(Path.of(frame.text("file")), (int) frame.integer("line")))
            .distinct()
            .toList();
    if (!stack.isEmpty()) {
      return attempt.failure(message, stack);
    }
    // A syntax error, or a failed call in a tail position, leaves no frame.
    Matcher syntax = SYNTAX_ERROR.matcher(message);
    return line == 1 && syntax.matches()
        ? attempt.failure(
            syntax.group(2), List.of(new CodePlace(file, Integer.parseInt(syntax.group(1)))))
        : attempt.failure(message, List.of(new CodePlace(file, line)));
  }

  private TestResult failedAsWhole(String message, int line) {
    var failure = attempt.failure(message, List.of(new CodePlace(file, Math.max(1, line))));
    return new TestResult(
        file, 1, WHOLE_FILE, Duration.ZERO, attempt.output(), Optional.of(failure));
  }

  private boolean isNamedAsTest() {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    return name.startsWith("test") || name.endsWith("test.lua") || name.endsWith("tests.lua");
  }

  private Map<String, Object> host() {
    var host = new HashMap<String, Object>(new TimeProbe(() -> attempt.requireTimeLeft()).host());
    host.put(
        "verbs", TestVerbs.names().stream().collect(Collectors.toMap(name -> name, name -> true)));
    host.put(
        "verb",
        (LuaState.Service) request -> attempt.perform((LuaTableCopy) request.orElseThrow()));
    host.put("start", service(request -> attempt.start((LuaTableCopy) request)));
    host.put("print", service(line -> attempt.print(line.toString())));
    host.put("module", service(name -> module(name.toString())));
    host.put("arguments_of", service(call -> RequestNames.argumentsOf(call.toString())));
    host.put(
        "require_possible",
        (LuaState.Service)
            request -> {
              attempt.requirePossible((LuaTableCopy) request.orElseThrow());
              return Optional.empty();
            });
    host.put("unknown", service(request -> unknown((LuaTableCopy) request)));
    host.put("is_test", service(path -> isTest(Path.of(path.toString()))));
    host.put("is_covered", service(path -> coverage.covers(Path.of(path.toString()))));
    return host;
  }

  private boolean isTest(Path path) {
    return path.equals(file)
        || ScriptPaths.isTest(TestReport.pathOf(path, missions.setup().project()));
  }

  private static String unknown(LuaTableCopy request) {
    List<String> known = request.table("known").list(String.class).stream().sorted().toList();
    return TestArguments.unknown(request.text("what"), request.text("name"), known)
        .problem()
        .message();
  }

  /** What a script would get, else a helper below the project or beside this file. */
  private LuaState.Chunk module(String name) {
    Stream<Path> helpers =
        Stream.of(missions.setup().project(), file.resolveSibling("."))
            .filter(folder -> MODULE_NAME.matcher(name).matches())
            .map(
                folder ->
                    folder.resolve(name.replace('.', '/') + ScriptPaths.EXTENSION).normalize())
            .filter(Files::isRegularFile);
    return missions
        .module(name)
        .map(ReachedLines::chunkOf)
        .or(() -> helpers.findFirst().map(TestFile::chunkOf))
        .orElseThrow(() -> new Refusal("module '" + name + "' not found"));
  }

  /** The game never gets a test, so one in UTF-16 is read too. */
  private static LuaState.Chunk chunkOf(Path test) {
    String text = FileText.read(FileGuard.withoutProjectLinks(test), ScriptPaths.MAX_MODULE_SIZE);
    return new LuaState.Chunk(text.getBytes(StandardCharsets.UTF_8), "@" + test);
  }

  private static LuaState.Service service(Function<Object, Object> function) {
    return argument -> argument.map(function);
  }

  private static LuaState.Chunk resource(String name) {
    return LuaState.Chunk.resource(TestFile.class, name);
  }
}
