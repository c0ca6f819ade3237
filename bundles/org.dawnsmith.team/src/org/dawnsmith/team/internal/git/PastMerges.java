package org.dawnsmith.team.internal.git;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.team.internal.git.UnfinishedMerge.Inputs;

/** The merges, squashes, rebases and cherry-picks that made the latest commits. */
public record PastMerges(GitProject project) {
  private static final int COMMITS = 20;
  private static final int ORIGINALS_SEARCHED = 1000;
  private static final String FORMAT = "--format=%H%n%P%n%at%n%ct%n%ae%n%s%n%b";
  private static final Pattern SQUASHED = Pattern.compile("\\Acommit (\\p{XDigit}{40,64})\\b");

  /** The manifest that a commit has, and those that Git seems to have merged for it. */
  public record Past(Inputs inputs, JsonFile result) {}

  private record Commit(
      String id,
      List<String> parents,
      long written,
      long committed,
      String author,
      String subject,
      String body) {
    static Commit parse(String entry) {
      String[] lines = entry.split("\n", 7);
      return new Commit(
          lines[0],
          lines[1].isEmpty() ? List.of() : List.of(lines[1].split(" ")),
          Long.parseLong(lines[2]),
          Long.parseLong(lines[3]),
          lines[4],
          lines[5],
          lines[6]);
    }

    /** Git keeps no link to a commit that it replays, but it keeps these. */
    boolean replays(Commit other) {
      return other.committed < committed
          && other.written == written
          && other.author.equals(author)
          && other.subject.equals(subject)
          && other.parents.size() == 1;
    }
  }

  /** Newest first, back to the last commit that someone made by editing. */
  public List<Past> sinceTheLastEdit() {
    var found = new ArrayList<Past>();
    List<Commit> everything = List.of();
    for (Commit commit : log(COMMITS, "--first-parent", GitProject.HEAD)) {
      if (commit.parents.isEmpty()) {
        break;
      }
      String ours = commit.parents.getFirst();
      Optional<Commit> original = Optional.empty();
      if (commit.parents.size() == 1 && commit.written != commit.committed) {
        everything =
            everything.isEmpty() ? log(ORIGINALS_SEARCHED, "--all", "--reflog") : everything;
        original = everything.stream().filter(commit::replays).findFirst();
      }
      Optional<Inputs> inputs;
      // First, since a squash that is replayed keeps its message.
      if (original.isPresent()) {
        inputs = replayed(original.get(), ours);
      } else if (otherBranch(commit).orElse(null) instanceof String theirs) {
        inputs = UnfinishedMerge.inputs(project, ours, theirs);
      } else {
        break;
      }
      inputs
          .flatMap(three -> project.manifestFileAt(commit.id).map(file -> new Past(three, file)))
          .ifPresent(found::add);
    }
    return found;
  }

  /** A squash names its branch's tip only in the message that Git proposes. */
  private Optional<String> otherBranch(Commit commit) {
    if (commit.parents.size() > 1) {
      return Optional.of(commit.parents.get(1));
    }
    Matcher squashed = SQUASHED.matcher(commit.body);
    return squashed.find() ? project.find(squashed.group(1)) : Optional.empty();
  }

  private Optional<Inputs> replayed(Commit original, String onto) {
    List<JsonFile> files =
        List.of(original.parents.getFirst(), onto, original.id).stream()
            .flatMap(commit -> project.manifestFileAt(commit).stream())
            .toList();
    return files.size() == 3
        ? Optional.of(new Inputs(files.get(0), files.get(1), files.get(2)))
        : Optional.empty();
  }

  private List<Commit> log(int count, String option, String start) {
    return project
        .git()
        .run(
            "log",
            "--no-show-signature",
            "--ignore-missing",
            "-z",
            FORMAT,
            "--max-count=" + count,
            option,
            start,
            "--")
        .fields()
        .stream()
        .map(Commit::parse)
        .toList();
  }
}
