package org.dawnsmith.team.internal.resolve;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.internal.Validators;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.team.internal.git.GitProject;
import org.dawnsmith.team.internal.git.PastMerges;
import org.dawnsmith.team.internal.git.PastMerges.Past;
import org.dawnsmith.team.internal.git.UnfinishedMerge.Inputs;
import org.dawnsmith.team.internal.merge.Conflict;
import org.dawnsmith.team.internal.merge.Facts;
import org.dawnsmith.team.internal.merge.Item;
import org.dawnsmith.team.internal.merge.MergeDriver;
import org.dawnsmith.team.internal.merge.Merged;
import org.dawnsmith.team.internal.merge.Side;

/**
 * Finds what Git got wrong in merging manifests by lines. Objects look so alike that, where one
 * side has replaced one with another, Git gives that the changes meant for the first.
 */
public final class LineMerges {
  private static final int SUBJECTS_SHOWN = 5;

  private LineMerges() {}

  /** An error if the project holds something that the latest merges should not have made. */
  public static Optional<Problem> check(GitProject git, Manifest manifest) {
    Merged corrected = corrected(manifest, new PastMerges(git).sinceTheLastEdit());
    var now = new Facts(manifest);
    Set<String> subjects = new TreeSet<>();
    for (Side side : Side.values()) {
      var right = new Facts(corrected.of(side));
      for (Item item : Facts.differing(now, right)) {
        Object value = now.get(item) != null ? now.get(item) : right.get(item);
        subjects.add(item.subject(Objects.requireNonNull(value)));
      }
    }
    if (subjects.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        Problem.error(
                "Git merged the manifest by lines, and that is not what the two sides meant for "
                    + subjects.stream().limit(SUBJECTS_SHOWN).collect(Collectors.joining(", "))
                    + (subjects.size() > SUBJECTS_SHOWN ? " and more" : "")
                    + "; run \"dawnsmith resolve\"")
            .in(git.folder().resolve(ProjectFolder.MANIFEST), 0));
  }

  /**
   * Whether a file has just the lines that the two sides' changes add up to, so that merging it
   * again drops nothing that a person decided.
   */
  static boolean explains(Inputs inputs, JsonFile result) {
    Map<String, int[]> counts = new HashMap<>();
    List<JsonFile> files = List.of(inputs.base(), inputs.ours(), inputs.theirs(), result);
    for (int i = 0; i < files.size(); i++) {
      for (String line : files.get(i).text().lines().toList()) {
        counts.computeIfAbsent(line, first -> new int[files.size()])[i]++;
      }
    }
    for (int[] count : counts.values()) {
      int ours = count[1] - count[0];
      int theirs = count[2] - count[0];
      // A change that both sides have made counts once, so those lines tell nothing.
      if ((ours == 0 || theirs == 0) && count[3] - count[0] != ours + theirs) {
        return false;
      }
    }
    return true;
  }

  /**
   * The manifest with what merging by meaning gives, wherever a merge by lines has left its mark.
   */
  static Merged corrected(Manifest manifest, List<Past> newestFirst) {
    var ours = new Facts(manifest);
    var theirs = new Facts(manifest);
    Merged result = Merged.of(manifest);
    for (Past past : newestFirst) {
      try {
        if (isThreeWay(past)
            && explains(past.inputs(), past.result())
            && correct(past, ours, theirs)) {
          var next = new Merged(ours.toManifest(), theirs.toManifest());
          if (Validators.firstError(next.ours())
              .or(() -> Validators.firstError(next.theirs()))
              .isPresent()) {
            break; // Later changes have built on it.
          }
          result = next;
        }
      } catch (Refusal unreadable) {
        // A commit that held no project says nothing of what was meant.
      }
    }
    return result;
  }

  private static boolean isThreeWay(Past past) {
    String base = past.inputs().base().text();
    return !base.equals(past.inputs().ours().text()) && !base.equals(past.inputs().theirs().text());
  }

  private static boolean correct(Past past, Facts ours, Facts theirs) {
    Inputs inputs = past.inputs();
    Merged meant = MergeDriver.merge(inputs.base(), inputs.ours(), inputs.theirs());
    var byLines = new Facts(Merged.read(past.result()).ours());
    var ifOurs = new Facts(meant.ours());
    var ifTheirs = new Facts(meant.theirs());
    var wrong = new HashSet<Item>();
    for (Item item : Facts.differing(byLines, ifOurs)) {
      if (!byLines.agrees(ifTheirs, item)) {
        wrong.add(item);
      }
    }
    for (Conflict conflict : meant.conflicts()) {
      List<Item> items = conflict.items();
      boolean tookASide =
          items.stream().allMatch(item -> byLines.agrees(ifOurs, item))
              || items.stream().allMatch(item -> byLines.agrees(ifTheirs, item));
      if (!tookASide) {
        wrong.addAll(items);
      }
    }
    if (wrong.isEmpty() || !wrong.stream().allMatch(item -> ours.agrees(byLines, item))) {
      return false; // It was right, or someone has seen to it since.
    }
    meant.conflicts().forEach(conflict -> wrong.addAll(conflict.items()));
    for (Item item : wrong) {
      if (ours.agrees(theirs, item) && ours.agrees(byLines, item)) {
        ours.set(item, ifOurs.get(item));
        theirs.set(item, ifTheirs.get(item));
      }
    }
    return true;
  }
}
