package org.dawnsmith.team.internal.git;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.FileGuard;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.store.internal.git.GitRunner;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.team.internal.git.UnfinishedMerge.Inputs;

/** What Git does with three manifests when it has no driver. */
public final class MergeByLines {
  private static final String FILE = "merged";

  /**
   * Keeps out the user's hooks, attributes and file watcher. A repository that is named is also
   * trusted on a drive that has no owners, and is never mistaken for the one around it.
   */
  private static final List<String> ISOLATION =
      Stream.concat(
              Stream.of("--git-dir=.git", "--work-tree=."),
              Stream.of(
                      "core.hooksPath=none",
                      "core.attributesFile=none",
                      "core.fsmonitor=",
                      "merge.default=text",
                      "user.name=Dawnsmith",
                      "user.email=dawnsmith@example.invalid")
                  .flatMap(setting -> Stream.of("-c", setting)))
          .toList();

  private MergeByLines() {}

  /** How much more often the second file has each line, where that is not zero. */
  public static Map<String, Integer> gained(JsonFile before, JsonFile after) {
    var counts = new HashMap<String, Integer>();
    before.text().lines().forEach(line -> counts.merge(line, -1, Integer::sum));
    after.text().lines().forEach(line -> counts.merge(line, 1, Integer::sum));
    counts.values().removeIf(count -> count == 0);
    return counts;
  }

  /**
   * Git's result, with our lines where it conflicts. This takes a repository of its own, since
   * {@code git merge-file} lines the records up in another way than a merge does.
   */
  static JsonFile of(Inputs inputs, GitProject project) {
    Path scratch = FileGuard.local(project.folder(), GitProject.scratchName());
    try {
      SafeFiles.LOCAL.createFolder(scratch);
      var git = new GitRunner(scratch, project.git().monitor());
      git.run(isolated("init", "--quiet", "--template="));
      git.feed(
          commit("base", "", inputs.base())
              + commit("ours", "from refs/heads/base\n", inputs.ours())
              + commit("theirs", "from refs/heads/base\n", inputs.theirs()),
          isolated("fast-import", "--quiet"));
      git.run(isolated("checkout", "--quiet", "--force", "ours"));
      git.run(
          isolated(
              "merge", "--no-commit", "--no-ff", "--no-verify-signatures", "-Xours", "theirs"));
      return JsonFile.decode(
          inputs.ours().path(), git.run(isolated("cat-file", "blob", ":" + FILE)).output());
    } finally {
      SafeFiles.LOCAL.discard(scratch);
    }
  }

  private static String[] isolated(String... command) {
    return Stream.concat(ISOLATION.stream(), Stream.of(command)).toArray(String[]::new);
  }

  private static String commit(String branch, String parent, JsonFile file) {
    String text = file.text().lines().collect(Collectors.joining("\n", "", "\n"));
    return "commit refs/heads/%s\ncommitter <> 0 +0000\ndata 0\n%sM 100644 inline %s\ndata %s\n%s"
        .formatted(branch, parent, FILE, text.getBytes(StandardCharsets.UTF_8).length, text);
  }
}
