package org.dawnsmith.cli.internal.commands;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.missions.internal.testing.JunitXml;
import org.dawnsmith.missions.internal.testing.MissionTests;
import org.dawnsmith.missions.internal.testing.ScriptCoverage;
import org.dawnsmith.missions.internal.testing.TestReport;
import org.dawnsmith.missions.internal.testing.TestResult;
import org.dawnsmith.missions.internal.testing.TestSetup;
import org.dawnsmith.packages.GameFiles;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Run the project's mission tests in the simulated game, and list the script lines that they did not reach.")
public final class TestCommand extends BuiltInCommand {
  private static final int TRACE_LINES = 40;

  @Parameters(
      paramLabel = "PATH",
      description = "Test files, or folders of them. Default: every folder named tests.")
  List<Path> paths = new ArrayList<>();

  @Option(
      names = "--junit",
      paramLabel = "FILE",
      description = "Also write the results as JUnit XML.")
  @Nullable
  Path junit;

  @Option(
      names = "--sdk",
      paramLabel = "DIR",
      description =
          "A copy of Sunrise's sdk/lua, for a machine without the game. Default: the game's.")
  @Nullable
  Path sdk;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "Fail a test that runs for longer in real time. 20 by default.")
  int timeout = TestSetup.DEFAULT_SECONDS;

  @Override
  protected void execute(CommandContext run) {
    if (timeout < 1) {
      throw run.usage("--timeout must be 1 or more");
    } else if (String.valueOf(junit).toLowerCase(Locale.ROOT).endsWith(".lua")) {
      throw run.usage("--junit names the report to write, and " + junit + " is a script");
    }
    var tests =
        new MissionTests(
            TestSetup.of(
                run.projectFolder(), run.manifest(), sdkFolder(run), Duration.ofSeconds(timeout)));
    TestReport report = tests.run(paths, run.monitor());
    run.monitor().done();
    if (junit instanceof Path file) {
      run.writeFile(file, out -> JunitXml.write(report, out));
    }
    run.print(json(report), lines(report));
    if (report.failures() > 0) {
      run.reportProblems();
    }
  }

  private Path sdkFolder(CommandContext run) {
    if (sdk instanceof Path copy) {
      return copy;
    }
    return run.chosenGame()
        .files()
        .map(GameFiles::sunrise)
        .orElseThrow(
            () ->
                new Refusal(
                    "Mission tests need Sunrise's sdk/lua, and no game is chosen. Pass --game DIR, or --sdk DIR with a copy of that folder"));
  }

  private static List<String> lines(TestReport report) {
    var lines = new ArrayList<String>();
    for (TestResult result : report.results()) {
      String path = TestReport.pathOf(result.file(), report.project());
      lines.add((result.passed() ? "ok    " : "FAIL  ") + path + ": " + result.name());
      result.output().forEach(line -> lines.add("      | " + line));
      result.failure().stream()
          .flatMap(failure -> report.explain(failure, TRACE_LINES).stream())
          .forEach(line -> lines.add("      " + line));
    }
    for (ScriptCoverage script : report.coverage()) {
      if (!script.missed().isEmpty()) {
        lines.add(
            "Not reached in %s: %s"
                .formatted(
                    TestReport.pathOf(script.file(), report.project()),
                    script.gaps().stream()
                        .map(Object::toString)
                        .collect(Collectors.joining(", "))));
      }
    }
    lines.add(report.summary());
    return lines;
  }

  private static JsonObject json(TestReport report) {
    return JsonOutput.object(
        "passed", report.results().size() - report.failures(),
        "failed", report.failures(),
        "tests", report.results().stream().map(result -> json(result, report.project())),
        "coverage", report.coverage().stream().map(TestCommand::json));
  }

  private static JsonObject json(TestResult result, Path project) {
    return JsonOutput.object(
        "name", result.name(),
        "file", result.file(),
        "line", result.line(),
        "passed", result.passed(),
        "output", result.output(),
        "failure", result.failure().map(failure -> json(failure, project)));
  }

  private static JsonObject json(TestResult.Failure failure, Path project) {
    return JsonOutput.object(
        "message", failure.message(),
        "file", failure.place().file(),
        "line", failure.place().line(),
        "trace", failure.trace().stream().map(entry -> entry.from(project)));
  }

  private static JsonObject json(ScriptCoverage script) {
    return JsonOutput.object(
        "file", script.file(), "reached", script.reached(), "missed", script.missed());
  }
}
