package org.dawnsmith.store.internal.git;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dawnsmith.core.internal.Progress;

/** Some of a project's files as Git's index has them. Git starts only when that has changed. */
public final class StagedFiles {
  private static final Pattern HEADING = Pattern.compile("\\p{XDigit}+ blob (\\d{1,9})");

  private final Path projectFolder;
  private final List<String> names;
  private String stamp = "";
  private Map<String, byte[]> contents = Map.of();

  public StagedFiles(Path projectFolder, List<String> names) {
    this.projectFolder = projectFolder;
    this.names = names;
  }

  /**
   * By name, those that Git tracks; none outside a repository.
   *
   * @throws Refusal if Git is missing or fails
   */
  public Map<String, byte[]> read() {
    String now = UnmergedFiles.stamp(projectFolder);
    if (!now.equals(stamp)) {
      contents = WorkTree.around(projectFolder).map(this::ask).orElse(Map.of());
      stamp = now;
    }
    return contents;
  }

  /** Has Git track a file with that content, unless it is told to ignore the file. */
  public void add(String name, String content) {
    WorkTree tree = WorkTree.around(projectFolder).orElseThrow();
    String path = tree.prefix() + name;
    var git = new GitRunner(tree.root(), Progress.none());
    if (!git.ask(quietly("check-ignore", "--quiet", "--", "./" + path)).isSuccess()) {
      String id = git.feed(content, "hash-object", "-w", "--stdin").text();
      git.feed("100644 " + id + "\t" + path + "\0", quietly("update-index", "-z", "--index-info"));
    }
  }

  public void remove(String name) {
    WorkTree tree = WorkTree.around(projectFolder).orElseThrow();
    new GitRunner(tree.root(), Progress.none())
        .feed(
            tree.prefix() + name + "\0",
            quietly("update-index", "--force-remove", "-z", "--stdin"));
  }

  /** Merely editing a project must not start a program that its repository names. */
  static String[] quietly(String... command) {
    var all = new ArrayList<>(List.of("-c", "core.fsmonitor=", "-c", "core.hooksPath=/dev/null"));
    all.addAll(List.of(command));
    return all.toArray(String[]::new);
  }

  private Map<String, byte[]> ask(WorkTree tree) {
    var input = new StringBuilder();
    names.forEach(name -> input.append(":0:" + tree.prefix() + name + "\n"));
    byte[] answer =
        new GitRunner(tree.root(), Progress.none())
            .feed(input.toString(), quietly("cat-file", "--batch"))
            .output();
    var found = new HashMap<String, byte[]>();
    int at = 0;
    for (String name : names) {
      int start = at;
      while (at < answer.length && answer[at] != '\n') {
        at++;
      }
      Matcher heading =
          HEADING.matcher(new String(answer, start, at - start, StandardCharsets.UTF_8));
      if (heading.matches()) {
        int size = Integer.parseInt(heading.group(1));
        found.put(name, Arrays.copyOfRange(answer, at + 1, at + 1 + size));
        at += size + 1;
      }
      at = Math.min(at + 1, answer.length);
    }
    return found;
  }
}
