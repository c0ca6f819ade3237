package org.dawnsmith.cli.internal;

import static org.dawnsmith.cli.internal.GitCommandsTest.assertHas;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Jars;
import org.dawnsmith.team.internal.git.Workflow;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the shell steps of the generated workflow as a runner would. */
class WorkflowTest {
  @TempDir Path temp;
  private Clone clone;
  private String workflow;
  private final Map<String, String> variables = new HashMap<>();

  @BeforeEach
  void writeWorkflow() {
    clone = new Clone(temp);
    workflow = Folders.text(new Workflow("", "1.2.0").write(clone.project));
    variables.putAll(
        Map.of(
            "PROJECT",
            "my mods/rows",
            "DEFAULT_FROM",
            "",
            "DAWNSMITH_VERSION",
            "1.2.0",
            "RUNNER_TEMP",
            temp.toString(),
            "GITHUB_PATH",
            temp.resolve("path").toString(),
            "GITHUB_STEP_SUMMARY",
            temp.resolve("summary").toString(),
            "PATH",
            clone.launcher().getParent() + ":" + System.getenv("PATH")));
  }

  @Test
  void anArchiveIsCachedAndMustHaveThePinnedVersion() {
    assertHas(workflow, "DAWNSMITH_VERSION: '1.2.0'", "lfs: true");
    assertHas(step(1, "Get Dawnsmith"), "::error::Set the repository variable DAWNSMITH_FROM");
    Bash.executable(temp.resolve("release/dawnsmith"), "echo Dawnsmith 1.2.0.202601010000");
    var bash = new Bash(temp, Map.of());
    bash.run(0, "tar -czf release.tar.gz release");
    variables.put("DAWNSMITH_FROM", temp.resolve("release.tar.gz").toUri().toString());

    step(0, "Get Dawnsmith");
    bash.run(0, "rm release.tar.gz");

    assertEquals(temp.resolve("dawnsmith/release") + "\n", Folders.text(temp.resolve("path")));
    assertHas(step(0, "Get Dawnsmith"), "from the cache");
    variables.put("DAWNSMITH_VERSION", "1.3.0");
    assertHas(step(1, "Get Dawnsmith"), "is 1.3.0, but its source gives Dawnsmith 1.2.0");
  }

  @Test
  void sourcesAreBuiltAtThePinnedTag() {
    String builds = "cd \"${0%/*}\"; mkdir -p .build/product; cp built .build/product/dawnsmith";
    Bash.executable(clone.root.resolve("dawnsmith"), builds);
    Bash.executable(clone.root.resolve("built"), "echo Dawnsmith 1.2.0.1");
    clone.commit("Release");
    clone.git("tag", "v1.2.0");
    Bash.executable(clone.root.resolve("built"), "echo Dawnsmith 1.3.0.1");
    clone.commit("Later");
    variables.put("DAWNSMITH_FROM", clone.root.toString());

    step(0, "Get Dawnsmith");

    assertHas(Folders.text(temp.resolve("dawnsmith/dawnsmith")), "1.2.0.1");
  }

  @Test
  void problemsBecomeAnnotationsAndANewBranchIsComparedWithTheDefaultOne() {
    clone.commit("Start");
    clone.git("update-ref", "refs/remotes/origin/main", "HEAD");
    Folders.write(clone.project.resolve("scripts/lib/broken.lua"), "\nlocal = 1\n");
    Folders.write(clone.project.resolve("scripts/100%, a note"), "");
    clone.commit("Break it");
    variables.putAll(Map.of("BASE", "0".repeat(40), "DEFAULT_BRANCH", "main"));

    assertHas(
        step(1, "Check"),
        "::error file=my mods/rows/scripts/lib/broken.lua,line=2::",
        "::warning file=my mods/rows/scripts/100%25%2C a note,line=1::",
        "Not checked: ");
    step(0, "List the changes");
    assertHas(Folders.text(temp.resolve("summary")), "broken.lua | file added");
  }

  @Test
  void aSquashByTheSiteThatGaveAChangeToAnotherObjectFailsTheRun() {
    String crate = "810B8006/Placement/30";
    String rock = "810B8008/StaticInstance/F0";
    Folders.write(clone.root.resolve(".git/info/exclude"), "dawnsmith.json\n"); // As from Studio.
    List.copyOf(clone.manifest().edits().keySet()).forEach(key -> clone.ok("revert", key));
    clone.ok("set", crate, "--position", 1, 0, 0);
    clone.diverge(
        () -> {
          clone.ok("revert", crate);
          clone.ok("set", rock, "--position", 20, 0, 0);
        },
        () -> clone.ok("set", crate, "--scale", 7));
    variables.put("BEFORE", clone.git("rev-parse", "HEAD").strip());
    clone.git("merge", "--squash", "theirs");
    clone.commit("Enlarge the crate (#7)");
    assertEquals(7f, clone.manifest().edits().get(rock).values().scale());
    clone.git("update-ref", "refs/pull/7/head", "theirs");
    clone.git("remote", "add", "origin", clone.root.toString());
    Bash.executable(
        clone.launcher().resolveSibling("gh"),
        "echo '[{\"number\": 7, \"merged_at\": \"today\", \"base\": {\"ref\": \"main\"}, \"merge_commit_sha\": \"%s\"}]'"
            .formatted(clone.git("rev-parse", "HEAD").strip()));

    variables.put("GITHUB_REF_NAME", "release"); // Another branch that has come to that commit.
    assertEquals("", step(0, "Trace a squashed"));
    variables.put("GITHUB_REF_NAME", "main");
    assertHas(step(0, "Trace a squashed"), "git fetch origin pull/7/head && git replace --graft");

    assertHas(step(1, "Check"), "::error", "merged the manifest by lines", rock);
    clone.ok("resolve");
    assertEquals(7f, clone.manifest().edits().get(crate).values().scale());
    assertNull(clone.manifest().edits().get(rock).values().scale());
  }

  @Test
  void missionTestsRunOnACopyOfTheSdkAndFailIfThereIsNone() {
    variables.putAll(Map.of("SUNRISE_FOLDER", "sunrise", "SUNRISE_FROM", ""));
    assertHas(step(0, "Run the mission tests"), "has no mission tests");
    Folders.write(
        clone.project.resolve("tests/it.lua"), "test('sum', function()\nexpect.equal(1, 2) end)");
    assertHas(step(1, "Run the mission tests"), "::error::The mission tests cannot run");

    Folders.write(temp.resolve("copy/sdk/lua/activities.lua"), "return {}");
    new Bash(temp, Map.of()).run(0, "tar -czf copy.tar.gz -C copy sdk");
    variables.put("SUNRISE_FROM", temp.resolve("copy.tar.gz").toUri().toString());

    assertHas(
        step(1, "Run the mission tests"),
        "::error file=my mods/rows/tests/it.lua,line=2::sum: expected 2, but got 1",
        "0 passed, 1 failed.");
  }

  @Test
  void pluginsComeFromTheRepositoryAndFromAddressesAndAMissingOneIsNamed() {
    variables.put("PLUGIN_FOLDER", "jars");
    step(0, "Install the plugins");
    Folders.write(
        clone.project.resolve("dawnsmith.json"),
        "{\"version\": 1, \"plugins\": {\"com.example.c\": \"1.2.0\"}}");
    Jars.plugin(clone.root.resolve("jars/my a.jar"), "com.example.a", "", null);
    Path remote = Jars.plugin(temp.resolve("b.jar"), "com.example.b", "", null);
    variables.put("DAWNSMITH_PLUGINS_FROM", remote.toUri() + "\r\n");

    assertHas(
        step(1, "Install the plugins"),
        "Installed com.example.a",
        "Installed com.example.b",
        "::error::The project needs com.example.c 1.2.0.");
  }

  @Test
  void bothCommandsSayWhatTheWorkflowStillNeeds() {
    Shell.Result made =
        new Shell(temp).run("new", temp.resolve("new"), "--name", "New", "--workflow");
    new Bash(clone.root, Map.of()).run(0, "rm -r .github");

    assertHas(made.out(), "fails until you set the repository variable DAWNSMITH_FROM");
    assertHas(clone.ok("git-setup", "--workflow"), "variable DAWNSMITH_FROM");
  }

  private String step(int code, String name) {
    String script =
        workflow
            .substring(workflow.indexOf("- name: " + name))
            .lines()
            .dropWhile(line -> !line.endsWith("run: |"))
            .skip(1)
            .takeWhile(line -> line.startsWith(" ".repeat(10)))
            .collect(Collectors.joining("\n"));
    return new Bash(clone.root, variables).run(code, script);
  }
}
