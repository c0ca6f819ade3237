package org.dawnsmith.missions.internal.testing;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.lua.internal.UnshippedLua;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/** Runs a project's mission tests. It needs no packages, and writes nothing. */
public final class MissionTests {
  private final TestSetup setup;

  public MissionTests(TestSetup setup) {
    this.setup = setup;
  }

  /**
   * @param paths test files and folders of them; none for all tests of the project
   * @throws Refusal if one of them holds no test, or the SDK does not run
   */
  public TestReport run(List<Path> paths, IProgressMonitor monitor) {
    List<Path> named = paths.stream().map(path -> path.toAbsolutePath().normalize()).toList();
    List<Path> files =
        named.isEmpty()
            ? setup.lua().tests()
            : named.stream().flatMap(path -> testsAt(path).stream()).distinct().toList();
    SubMonitor progress = SubMonitor.convert(monitor, "Running mission tests", files.size());
    var missions = new TestedMissions(setup);
    try (var coverage = new ReachedLines(setup.lua())) {
      var results = new ArrayList<TestResult>();
      for (Path file : files) {
        var tests = new TestFile(file, missions, coverage, progress.split(1));
        results.addAll(tests.run(!named.contains(file)));
      }
      if (results.isEmpty()) {
        throw Refusal.in(
            named.isEmpty() ? setup.project() : named.getFirst(),
            "it has no mission tests. They are Lua files in the project's folder tests that call test(name, function)");
      }
      return new TestReport(setup.project(), List.copyOf(results), coverage.ofShippedScripts());
    }
  }

  /** Of a folder that also has scripts, such as the project's, only the tests count. */
  private List<Path> testsAt(Path path) {
    if (!Files.exists(path)) {
      throw Refusal.in(path, "there is no such file or folder");
    }
    List<Path> own = setup.lua().tests().stream().filter(file -> file.startsWith(path)).toList();
    List<Path> found = own.isEmpty() ? UnshippedLua.luaIn(path).toList() : own;
    if (found.isEmpty()) {
      throw Refusal.in(path, "tests are plain files that end in .lua, and there is none here");
    }
    return found;
  }
}
