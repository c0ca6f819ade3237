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
import org.dawnsmith.team.internal.merge.Salvage;
import org.dawnsmith.team.internal.merge.Side;
import org.dawnsmith.team.internal.merge.ThreeWay;
import org.eclipse.jdt.annotation.Nullable;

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

  /** The manifest with what merging by meaning gives, where a merge by lines has left its mark. */
  static Merged corrected(Manifest manifest, List<Past> newestFirst) {
    Merged unchanged = Merged.of(manifest);
    try {
      Merged meant = again(newestFirst);
      if (meant == null) {
        return unchanged;
      }
      var byLines = new Facts(Merged.read(newestFirst.getFirst().result()).ours());
      Merged result = applied(manifest, byLines, meant);
      boolean isValid =
          Validators.firstError(result.ours()).isEmpty()
              && Validators.firstError(result.theirs()).isEmpty();
      return isValid ? result : unchanged; // Else later edits have built on it.
    } catch (Refusal unreadable) {
      return unchanged; // A commit that held no project says nothing of what was meant.
    }
  }

  /**
   * The merge that Git has stopped at, on top of what the commits before it should have been. A
   * rebase goes on over a wrong merge by lines, and nobody should choose between its results.
   */
  static Merged merge(Inputs inputs, List<Past> newestFirst) {
    try {
      if (!newestFirst.isEmpty()
          && newestFirst.getFirst().result().text().equals(inputs.ours().text())
          && again(newestFirst) instanceof Merged meant
          && !wrongIn(new Facts(Salvage.asAncestor(inputs.ours()).ours()), meant).isEmpty()) {
        return onto(meant, inputs.base(), inputs.theirs());
      }
    } catch (Refusal unreadable) {
      // A commit that held no project says nothing of what was meant.
    }
    return MergeDriver.merge(inputs.base(), inputs.ours(), inputs.theirs());
  }

  /** The commits merged by meaning from the first that is wrong; null if none is. */
  private static @Nullable Merged again(List<Past> newestFirst) {
    Merged meant = null;
    for (Past past : newestFirst.reversed()) {
      meant = meant == null ? ifWrong(past) : continued(meant, past);
    }
    return meant;
  }

  /** What a merge should have given, if Git made something else of it by lines. */
  private static @Nullable Merged ifWrong(Past past) {
    Inputs inputs = past.inputs();
    String base = inputs.base().text();
    if (base.equals(inputs.ours().text())
        || base.equals(inputs.theirs().text())
        || !explains(inputs, past.result())) {
      return null;
    }
    Merged meant = MergeDriver.merge(inputs.base(), inputs.ours(), inputs.theirs());
    var byLines = new Facts(Salvage.asAncestor(past.result()).ours());
    return wrongIn(byLines, meant).isEmpty() ? null : meant;
  }

  /** A later commit on top of that: merged again, or as a person has settled it. */
  private static Merged continued(Merged meant, Past past) {
    Inputs inputs = past.inputs();
    return explains(inputs, past.result())
        ? onto(meant, inputs.base(), inputs.theirs())
        : onto(meant, inputs.ours(), past.result());
  }

  private static Merged onto(Merged meant, JsonFile base, JsonFile changed) {
    Merged old = base.text().isBlank() ? null : Salvage.asAncestor(base);
    Merged theirs = Merged.read(changed);
    return new Merged(
        ThreeWay.merge(old, meant.ours(), theirs.ours()).ours(),
        ThreeWay.merge(old, meant.theirs(), theirs.theirs()).theirs());
  }

  /** The items that no choice of sides would have left as they are. */
  private static Set<Item> wrongIn(Facts byLines, Merged meant) {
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
    return wrong;
  }

  /** Edits that were made since the last commit stay. */
  private static Merged applied(Manifest manifest, Facts byLines, Merged meant) {
    var ours = new Facts(manifest);
    var theirs = new Facts(manifest);
    Set<Item> wrong = wrongIn(byLines, meant);
    if (wrong.isEmpty() || !wrong.stream().allMatch(item -> ours.agrees(byLines, item))) {
      return Merged.of(manifest); // It has come right, or someone has seen to it.
    }
    meant.conflicts().forEach(conflict -> wrong.addAll(conflict.items()));
    var ifOurs = new Facts(meant.ours());
    var ifTheirs = new Facts(meant.theirs());
    for (Item item : wrong) {
      if (ours.agrees(byLines, item)) {
        ours.set(item, ifOurs.get(item));
        theirs.set(item, ifTheirs.get(item));
      }
    }
    return new Merged(ours.toManifest(), theirs.toManifest());
  }
}
