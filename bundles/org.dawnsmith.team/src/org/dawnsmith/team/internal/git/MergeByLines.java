package org.dawnsmith.team.internal.git;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.dawnsmith.core.internal.FileGuard;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.store.internal.git.GitRunner;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.team.internal.git.UnfinishedMerge.Inputs;

/** What Git does with three manifests when it has no driver. */
public final class MergeByLines {
  private static final String FILE = "merged";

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
   * Git's result; empty if it conflicts. This takes a repository of its own, since {@code git
   * merge-file} lines the records up in another way than a merge does.
   */
  static Optional<JsonFile> of(Inputs inputs, GitProject project) {
    Path scratch = FileGuard.local(project.folder(), "merge-" + SafeFiles.randomHex(8));
    try {
      SafeFiles.LOCAL.createFolder(scratch);
      var git = new GitRunner(scratch, project.git().monitor());
      git.run("init", "--quiet", "--template=");
      git.feed(
          commit("base", "", inputs.base())
              + commit("ours", "from refs/heads/base\n", inputs.ours())
              + commit("theirs", "from refs/heads/base\n", inputs.theirs()),
          "-c",
          "core.hooksPath=none",
          "fast-import",
          "--quiet");
      git.run("-c", "core.hooksPath=none", "checkout", "--quiet", "ours");
      GitRunner.Exit merge =
          git.ask(
              "-c",
              "core.hooksPath=none",
              "-c",
              "user.name=Dawnsmith",
              "-c",
              "user.email=dawnsmith@example.invalid",
              "merge",
              "--no-commit",
              "--no-ff",
              "--no-verify-signatures",
              "theirs");
      return merge.isSuccess()
          ? Optional.of(
              JsonFile.decode(
                  inputs.ours().path(), git.run("cat-file", "blob", ":" + FILE).output()))
          : Optional.empty();
    } finally {
      SafeFiles.LOCAL.discard(scratch);
    }
  }

  private static String commit(String branch, String parent, JsonFile file) {
    String text = file.text().lines().collect(Collectors.joining("\n", "", "\n"));
    return "commit refs/heads/%s\ncommitter <> 0 +0000\ndata 0\n%sM 100644 inline %s\ndata %s\n%s"
        .formatted(branch, parent, FILE, text.getBytes(StandardCharsets.UTF_8).length, text);
  }
}
