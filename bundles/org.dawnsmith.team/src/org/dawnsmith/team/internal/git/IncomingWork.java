package org.dawnsmith.team.internal.git;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dawnsmith.model.LooseFiles;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.store.internal.AllocationFile;
import org.dawnsmith.store.internal.git.GitRunner;
import org.dawnsmith.store.internal.loose.LooseUsers;
import org.dawnsmith.team.internal.git.PastMerges.Commit;
import org.dawnsmith.team.internal.merge.Salvage;

/** Work as it was written, before a merge, rebase or cherry-pick put it among other assets. */
public record IncomingWork(GitProject project) {
  private static final int COMMITS = 1000;
  private static final int ARRIVALS = 40;
  private static final Pattern TO_DO =
      Pattern.compile("(?m)^(?!d)[a-z]+ (?:-[cC] )?(\\p{XDigit}{4,64})\\b");

  /**
   * What one side did between two commits.
   *
   * @param result the commit that took it in; empty if that is still to be made
   */
  public record Work(String base, String tip, Optional<String> result) {}

  /** A line of a script, without its indentation. */
  public record Line(String file, String text) {}

  private record Arrival(String result, String tip, String other) {}

  /** The commits that a stopped rebase or cherry-pick has yet to replay. */
  public List<Work> waiting() {
    String steps =
        project.note("rebase-merge/git-rebase-todo") + "\n" + project.note("sequencer/todo");
    var names = new ArrayList<>(TO_DO.matcher(steps).results().map(step -> step.group(1)).toList());
    names.addAll(project.note("rebase-apply/orig-head").lines().toList());
    var waiting = new ArrayList<Work>();
    if (!names.isEmpty()) {
      for (String tip : project.ids(names)) {
        between(tip, GitProject.HEAD, Optional.empty()).ifPresent(waiting::add);
      }
    }
    return waiting;
  }

  /** The latest work that met assets which it did not have, also in a merge not yet committed. */
  public List<Work> arrived() {
    return arrived(this::amongOtherAssets);
  }

  /** As {@link #arrived()}, for work that met other numbers of loose tags, or new assets. */
  public List<Work> arrivedAmongOtherNumbers() {
    return arrived(all -> differing(all, "AM", path -> true, LooseFiles.ALLOCATION, "assets"));
  }

  /** By name, the numbers of the loose tags at a commit. */
  public Map<String, Tag> numbersAt(String commit) {
    return project
        .idAt(commit, LooseFiles.ALLOCATION)
        .map(id -> AllocationFile.read(project.jsonFile(LooseFiles.ALLOCATION, id, commit)))
        .orElse(AllocationFile.ABSENT)
        .tags();
  }

  private List<Work> arrived(UnaryOperator<List<Arrival>> relevant) {
    var arrived = new ArrayList<Work>();
    for (String theirs : new UnfinishedMerge(project).branchesBeingMerged()) {
      String ours = project.commit(GitProject.HEAD);
      between(theirs, ours, Optional.empty()).ifPresent(arrived::add);
      between(ours, theirs, Optional.empty()).ifPresent(arrived::add);
    }
    for (String picked : project.ids(List.of("CHERRY_PICK_HEAD"))) {
      project
          .find(picked + "^")
          .flatMap(parent -> between(picked, parent, Optional.empty()))
          .ifPresent(arrived::add);
    }
    for (Arrival arrival : relevant.apply(arrivals())) {
      between(arrival.tip, arrival.other, Optional.of(arrival.result)).ifPresent(arrived::add);
    }
    return arrived;
  }

  public Optional<Manifest> manifestAt(String commit) {
    return project.manifestFileAt(commit).map(file -> Salvage.asAncestor(file).ours());
  }

  /** The lines of a commit's scripts that have one of two words, in any case. */
  public Set<Line> linesWith(String word, String other, String commit) {
    String prefix = project.prefix();
    String found =
        project
            .git()
            .ask(
                "grep",
                "-aiFz",
                "--no-color",
                "--no-line-number",
                "--no-column",
                "-e",
                word,
                "-e",
                other,
                commit,
                "--",
                GitRunner.literal(prefix + "scripts"),
                GitRunner.literal(prefix + "sdk"))
            .text();
    var lines = new HashSet<Line>();
    for (String match : found.split("\n")) {
      String[] fileAndText = match.split("\0", 2);
      if (fileAndText.length == 2 && match.startsWith(commit + ":" + prefix)) {
        String file = fileAndText[0].substring(commit.length() + 1 + prefix.length());
        lines.add(new Line(file, fileAndText[1].strip()));
      }
    }
    return lines;
  }

  /** The paths of a commit's loose tags that have a reference to a tag by its number. */
  public List<String> looseTagsNaming(Tag tag, String commit) {
    String start = commit + ":" + project.prefix();
    String folder = GitRunner.literal(project.prefix() + LooseFiles.FOLDER);
    return project
        .git()
        .ask("grep", "-alFz", "--no-color", "-e", LooseUsers.targetOf(tag), commit, "--", folder)
        .fields()
        .stream()
        .filter(found -> found.startsWith(start))
        .map(found -> found.substring(start.length()))
        .filter(LooseFiles::isOfTag)
        .toList();
  }

  private Optional<Work> between(String tip, String other, Optional<String> result) {
    return project.mergeBases(tip, other).stream()
        .findFirst()
        .map(base -> new Work(base, tip, result));
  }

  private List<Arrival> arrivals() {
    var past = new PastMerges(project);
    List<Commit> originals = past.log(COMMITS, List.of("--all", "--reflog"));
    var arrivals = new ArrayList<Arrival>();
    for (Commit commit : past.log(COMMITS, List.of("--date-order", GitProject.HEAD))) {
      var sides = new ArrayList<>(commit.parents());
      if (sides.size() == 1) {
        originals.stream()
            .filter(commit::replays)
            .forEach(from -> arrivals.add(new Arrival(commit.id(), from.id(), from.id() + "^")));
        sides.addAll(UnfinishedMerge.squashed(project, commit.body()));
      }
      for (int i = 1; i < sides.size(); i++) {
        arrivals.add(new Arrival(commit.id(), sides.get(i), sides.getFirst()));
        arrivals.add(new Arrival(commit.id(), sides.getFirst(), sides.get(i)));
      }
    }
    return arrivals;
  }

  /** Goes by the payloads' names, in one run of Git, so that most manifests are never read. */
  private List<Arrival> amongOtherAssets(List<Arrival> arrivals) {
    return differing(
        arrivals,
        "A",
        path -> !path.matches(".*deltas/\\p{XDigit}{8}-\\p{XDigit}{64}\\.json"),
        "assets",
        "deltas");
  }

  /**
   * Those whose result differs from their tip in a file that counts.
   *
   * @param kinds of difference, in Git's letters
   */
  private List<Arrival> differing(
      List<Arrival> arrivals, String kinds, Predicate<String> counts, String... places) {
    if (arrivals.isEmpty()) {
      return arrivals;
    }
    var pairs = new StringBuilder();
    arrivals.forEach(arrival -> pairs.append(arrival.result + " " + arrival.tip + "\n"));
    var command =
        new ArrayList<>(
            List.of(
                "diff-tree",
                "--stdin",
                "--always",
                "-r",
                "-z",
                "--name-only",
                "--diff-filter=" + kinds,
                "--"));
    Stream.of(places).forEach(place -> command.add(GitRunner.literal(project.prefix() + place)));
    List<String> fields =
        project.git().feed(pairs.toString(), command.toArray(String[]::new)).fields();
    var found = new ArrayList<Arrival>();
    int at = -1;
    for (String field : fields) {
      if (field.strip().matches("\\p{XDigit}{40,64}")) {
        at++; // The id that begins each pair's answer.
      } else if (counts.test(field)
          && found.size() < ARRIVALS
          && !found.contains(arrivals.get(at))) {
        found.add(arrivals.get(at));
      }
    }
    return found;
  }
}
