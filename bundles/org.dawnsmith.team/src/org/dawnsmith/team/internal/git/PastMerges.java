package org.dawnsmith.team.internal.git;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.team.internal.git.UnfinishedMerge.Inputs;
import org.eclipse.jdt.annotation.Nullable;

/** The latest commits, and which of them Git made by merging two versions of the manifest. */
public record PastMerges(GitProject project) {
  private static final int COMMITS = 1000;
  private static final int MERGES = 20;

  /** Every check pays for the merges that edits have followed, so large ones count for more. */
  private static final int OLDER_BYTES = 4 << 20;

  private static final String FORMAT = "--format=%H%n%P%n%at%n%ct%n%ae%n%s%n%b";

  /**
   * A commit.
   *
   * @param origin present if it is a merge, squash, rebase or cherry-pick that changed the manifest
   * @param isCombined whether its manifest is neither side's, and so may have been merged by lines
   */
  public record Past(
      String id, List<String> parents, Optional<Origin> origin, boolean isCombined) {}

  /**
   * The commits whose work was brought in.
   *
   * @param base where their changes start, if that is not the common ancestor
   * @param isInferred whether only the content tells of the merge
   */
  public record Origin(List<String> theirs, Optional<String> base, boolean isInferred) {
    Origin(List<String> theirs, Optional<String> base) {
      this(theirs, base, false);
    }
  }

  record Commit(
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

    /** Git keeps no link to a commit that it replays, but it keeps these. An amend is no replay. */
    boolean replays(Commit other) {
      return other.committed < committed
          && other.written == written
          && other.author.equals(author)
          && other.subject.equals(subject)
          && other.parents.size() == 1
          && !other.parents.equals(parents);
    }
  }

  /**
   * @param commits from the oldest merge within the bounds to HEAD, on every branch that has been
   *     merged. Parents come before their children
   * @param unrecorded the files on disk, if a merge that left no record has changed them
   */
  public record Recent(List<Past> commits, Optional<Past> unrecorded) {}

  /**
   * @param isOfInterest which of the merges that left no record to look for, by their results
   */
  public Recent recent(BiPredicate<Inputs, JsonFile> isOfInterest) {
    List<Commit> commits = log(COMMITS, List.of("--date-order", GitProject.HEAD));
    if (commits.isEmpty()) {
      return new Recent(List.of(), Optional.empty());
    }
    var ids = new LinkedHashSet<String>();
    for (Commit commit : commits) {
      ids.add(commit.id);
      ids.addAll(commit.parents);
    }
    project.lookUpManifests(List.copyOf(ids));
    Map<String, Origin> origins = recordedOrigins(commits);
    origins.putAll(new UnrecordedMerges(this, origins, isOfInterest).find(commits));
    Optional<Origin> onDisk = Optional.ofNullable(origins.get(ProjectVersions.ON_DISK));
    var uncommitted =
        new Past(ProjectVersions.ON_DISK, List.of(commits.getFirst().id), onDisk, true);
    return new Recent(withinBounds(commits, origins), onDisk.map(origin -> uncommitted));
  }

  /** Of the latest commits that changed the manifest. */
  private Map<String, Origin> recordedOrigins(List<Commit> commits) {
    List<Commit> originals =
        commits.stream().anyMatch(commit -> commit.written != commit.committed)
            ? log(COMMITS, List.of("--all", "--reflog"))
            : List.of();
    Map<String, String> firstSupplements =
        project.idAt(GitProject.HEAD, ProjectFolder.SUPPLEMENT).isPresent()
            ? ReplayedCommits.originalsOfFirst(project)
            : Map.of();
    var origins = new HashMap<String, Origin>();
    int merges = 0;
    for (Commit commit : commits) {
      if (merges < MERGES
          && changesManifest(commit)
          && origin(commit, originals)
                  .or(() -> picked(firstSupplements.get(commit.id)))
                  .orElse(null)
              instanceof Origin origin) {
        origins.put(commit.id, origin);
        merges += isCombined(commit, origin) ? 1 : 0;
      }
    }
    return origins;
  }

  boolean changesManifest(Commit commit) {
    return !commit.parents.isEmpty()
        && project.manifestIdAt(commit.id).isPresent()
        && !isSame(commit.id, commit.parents.getFirst());
  }

  private boolean isCombined(Commit commit, Origin origin) {
    return origin.theirs.stream().anyMatch(theirs -> !isSame(commit.id, theirs));
  }

  private List<Past> withinBounds(List<Commit> commits, Map<String, Origin> origins) {
    var found = new ArrayList<Past>();
    int needed = 0;
    int merges = 0;
    long olderBytes = 0;
    boolean isEdited = false;
    for (Commit commit : commits) {
      if (commit.parents.isEmpty() || merges == MERGES || olderBytes > OLDER_BYTES) {
        continue;
      }
      Optional<String> manifest = project.manifestIdAt(commit.id);
      Optional<Origin> origin = Optional.ofNullable(origins.get(commit.id));
      boolean isCombined = origin.isPresent() && isCombined(commit, origin.get());
      found.add(new Past(commit.id, commit.parents, origin, isCombined));
      isEdited |= changesManifest(commit) && origin.isEmpty();
      if (isCombined) {
        needed = found.size();
        merges++;
        olderBytes += isEdited ? project.sizeOf(manifest.get()) : 0;
      }
    }
    return found.subList(0, needed).reversed();
  }

  /** What Git merged to make the manifest that HEAD has, if no commit has changed it since. */
  public Optional<Inputs> latest(BiPredicate<Inputs, JsonFile> isOfInterest) {
    List<Past> recent = recent(isOfInterest).commits.reversed();
    return recent.stream()
        .filter(past -> past.isCombined && isSame(past.id, recent.getFirst().id))
        .findFirst()
        .map(this::inputs)
        .filter(branches -> branches.size() == 1)
        .map(List::getFirst);
  }

  /** The manifests that Git seems to have merged for a commit, for each branch. */
  public List<Inputs> inputs(Past past) {
    return past.origin.map(origin -> inputs(past.parents.getFirst(), origin)).orElse(List.of());
  }

  private List<Inputs> inputs(String ours, Origin origin) {
    if (origin.base.isEmpty()) {
      return UnfinishedMerge.inputsOfEach(project, ours, origin.theirs);
    }
    List<JsonFile> files =
        Stream.of(origin.base.get(), ours, origin.theirs.getFirst())
            .flatMap(commit -> manifestAt(commit).stream())
            .toList();
    return files.size() == 3
        ? List.of(new Inputs(files.get(0), files.get(1), files.get(2)))
        : List.of();
  }

  public Optional<JsonFile> manifestAt(String commit) {
    return project.manifestFileAt(commit);
  }

  /** Whether two commits have one manifest. */
  public boolean isSame(String commit, String other) {
    return project.manifestIdAt(commit).equals(project.manifestIdAt(other));
  }

  private Optional<Origin> origin(Commit commit, List<Commit> originals) {
    if (commit.parents.size() > 1) {
      return Optional.of(
          new Origin(commit.parents.subList(1, commit.parents.size()), Optional.empty()));
    }
    // First, since a squash that is replayed keeps its message.
    if (commit.written != commit.committed) {
      for (Commit original : originals) {
        if (commit.replays(original)) {
          return Optional.of(
              new Origin(List.of(original.id), Optional.of(original.parents.getFirst())));
        }
      }
    }
    // A squash names its branch's tip only in the message that Git proposes.
    List<String> tips = UnfinishedMerge.squashed(project, commit.body);
    return tips.isEmpty() ? Optional.empty() : Optional.of(new Origin(tips, Optional.empty()));
  }

  private Optional<Origin> picked(@Nullable String original) {
    return original == null
        ? Optional.empty()
        : project
            .find(original + "^")
            .map(parent -> new Origin(List.of(original), Optional.of(parent)));
  }

  List<Commit> log(int count, List<String> revisions) {
    var command =
        new ArrayList<>(
            List.of(
                "log",
                "--no-show-signature",
                "--ignore-missing",
                "-z",
                FORMAT,
                "--max-count=" + count));
    command.addAll(revisions);
    command.add("--");
    return project.git().run(command.toArray(String[]::new)).fields().stream()
        .map(Commit::parse)
        .toList();
  }
}
