package org.dawnsmith.store.internal;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32C;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.model.Supplement;
import org.dawnsmith.model.Supplement.Section;
import org.dawnsmith.store.internal.git.DriverAttribute;
import org.dawnsmith.store.internal.git.StagedFiles;
import org.dawnsmith.store.internal.git.WorkTree;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.store.internal.json.StudioJson;
import org.eclipse.jdt.annotation.Nullable;

/**
 * One line of {@code dawnsmith.json} that makes Git stop where it would merge two manifests by
 * lines. Their records look so alike that it can give one's change to another, even several records
 * away, so a line for each record would not do.
 *
 * <p>Each version of a manifest that Git tracks has another value, until an edit leads back to the
 * index's. Nothing verifies the value, so other editors cannot upset it.
 */
public final class MergeGuard {
  private static final String ADVICE = " (on a conflict here, run dawnsmith resolve)";

  private final Path projectFolder;
  private final StagedFiles index;
  private boolean hasAskedForDriver;
  private byte @Nullable [] lastStaged;
  private SupplementFile lastParsed = SupplementFile.ABSENT;

  MergeGuard(Path projectFolder) {
    this.projectFolder = projectFolder;
    index =
        new StagedFiles(projectFolder, List.of(ProjectFolder.MANIFEST, ProjectFolder.SUPPLEMENT));
  }

  /** Whether Git cannot merge these three by lines. */
  public static boolean conflicts(String base, String ours, String theirs) {
    return !ours.equals(theirs) && !ours.equals(base) && !theirs.equals(base);
  }

  /** The same whichever side is ours. */
  public static String merged(String base, String ours, String theirs) {
    if (!conflicts(base, ours, theirs)) {
      return ours.equals(base) ? theirs : ours;
    }
    String both = ours.compareTo(theirs) < 0 ? ours + theirs : theirs + ours;
    return following(both, new byte[0]);
  }

  /**
   * The file to save with a manifest. With the index's manifest and groups it has the index's value
   * and labels, so that going back leaves Git nothing to show.
   *
   * @param guard the value that was saved with the last one
   */
  SupplementFile next(Supplement supplement, String guard, byte[] bytes) {
    try {
      Map<String, byte[]> staged = index.read();
      if (!(staged.get(ProjectFolder.MANIFEST) instanceof byte[] stagedBytes)) {
        return new SupplementFile(supplement, guard.isEmpty() ? "" : following(guard, bytes));
      }
      SupplementFile inIndex =
          staged.get(ProjectFolder.SUPPLEMENT) instanceof byte[] file
              ? parsed(file)
              : SupplementFile.ABSENT;
      String groups = groupsIn(supplement);
      return haveSameLines(stagedBytes, bytes) && groups.equals(groupsIn(inIndex.supplement()))
          ? new SupplementFile(
              supplement.withOnly(Section.LABELS, inIndex.supplement().items(Section.LABELS)),
              inIndex.guard())
          : new SupplementFile(supplement, following(inIndex.guard() + groups, bytes));
    } catch (Refusal noAnswer) {
      // Another program's Git may merge this clone.
      return new SupplementFile(supplement, following(guard, bytes));
    }
  }

  /** The file to save without the manifest. Of all that it holds, only groups need the guard. */
  SupplementFile nextAlone(Supplement supplement, SupplementFile before, byte[] manifest) {
    return groupsIn(supplement).equals(groupsIn(before.supplement()))
        ? new SupplementFile(supplement, before.guard())
        : next(supplement, before.guard(), manifest);
  }

  /** A group lies in both files, so a merge by lines of this one can tear it or repeat its name. */
  private static String groupsIn(Supplement supplement) {
    var text = new StringBuilder();
    for (Section section : List.of(Section.GROUPS, Section.GROUP_NAMES)) {
      supplement
          .items(section)
          .forEach((key, value) -> text.append(key).append(value).append('\n'));
    }
    return text.toString();
  }

  private SupplementFile parsed(byte[] staged) {
    if (!Arrays.equals(staged, lastStaged)) {
      lastParsed = SupplementFile.read(JsonFile.decode(projectFolder, staged));
      lastStaged = staged;
    }
    return lastParsed;
  }

  /** Sees to it that a clone whose driver merges the manifest has it merge the guard too. */
  void includeInDriver() {
    if (!hasAskedForDriver) {
      hasAskedForDriver = true;
      try {
        WorkTree.around(projectFolder).ifPresent(DriverAttribute::extendToSupplement);
      } catch (Refusal noGit) {
        // The save is done, and a check warns of the missing attribute.
      }
    }
  }

  /**
   * Tells Git that the file has come or gone, since "git stash" and "git commit -a" leave an
   * untracked one behind. As with "git add --intent-to-add", which no stash accepts, nothing that
   * the file holds is staged.
   */
  void track(boolean exists) {
    byte[] blank = SupplementFile.ABSENT.bytes(StudioJson.LF);
    try {
      Map<String, byte[]> staged = index.read();
      if (exists
          && staged.containsKey(ProjectFolder.MANIFEST)
          && !staged.containsKey(ProjectFolder.SUPPLEMENT)) {
        index.add(ProjectFolder.SUPPLEMENT, new String(blank, StandardCharsets.UTF_8));
      } else if (!exists && Arrays.equals(blank, staged.get(ProjectFolder.SUPPLEMENT))) {
        index.remove(ProjectFolder.SUPPLEMENT);
      }
    } catch (Refusal noGit) {
      // The save is done, and a check warns of the file if it is left out of a commit.
    }
  }

  /** It depends on the last value too, since a manifest can return to an earlier state. */
  private static String following(String last, byte[] manifest) {
    var sum = new CRC32C();
    sum.update(last.getBytes(StandardCharsets.UTF_8));
    sum.update(manifest);
    return Numbers.hex((int) sum.getValue()) + ADVICE;
  }

  /** Git may store other line ends than the file has. */
  private static boolean haveSameLines(byte[] first, byte[] second) {
    int inFirst = 0;
    int inSecond = 0;
    while (inFirst < first.length && inSecond < second.length) {
      if (first[inFirst] == second[inSecond]) {
        inFirst++;
        inSecond++;
      } else if (first[inFirst] == '\r') {
        inFirst++;
      } else if (second[inSecond] == '\r') {
        inSecond++;
      } else {
        return false;
      }
    }
    return inFirst == first.length && inSecond == second.length;
  }
}
