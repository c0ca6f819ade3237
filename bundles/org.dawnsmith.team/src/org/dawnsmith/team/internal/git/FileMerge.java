package org.dawnsmith.team.internal.git;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.FileGuard;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.model.LooseFiles;
import org.dawnsmith.store.internal.git.GitRunner;
import org.dawnsmith.team.internal.merge.Side;

/** Settles one {@link FileConflict}. What only one side changed in a text is kept either way. */
public record FileMerge(GitProject project, FileConflict conflict) {
  private static final Pattern MARKER = Pattern.compile("(?md)^(<{7,}|>{7,}) ");
  private static final Pattern LIKE_MARKER = Pattern.compile("(?md)^([<|=>])\\1{6}");

  /** A conflict as Git marks it. The group is our side. */
  private static final Pattern MARKED =
      Pattern.compile("(?msd)^<{7,} [^\\n]*\\n(.*?)^[|=]{7}.*?^>{7,} [^\\n]*\\n?");

  /** The file as both sides had it before they parted. */
  public FileVersion base() {
    return stage(1);
  }

  /** The file as one side has it. */
  public FileVersion of(Side side) {
    return stage(side.of(2, 3));
  }

  /** Whether both sides have it, as text that can be merged by lines. */
  public boolean isText() {
    return conflict.isOnBothSides()
        && !conflict.path().toLowerCase(Locale.ROOT).endsWith(LooseFiles.EXTENSION)
        && Stream.of(1, 2, 3).map(this::stage).allMatch(FileVersion::hasLines)
        && whyTextIsTakenWhole().isEmpty();
  }

  /**
   * Why a file that both sides have, and that people take for text, is not merged by lines. Lines
   * in an unknown encoding could be neither shown nor mixed with others.
   */
  public Optional<String> whyTextIsTakenWhole() {
    if (!conflict.isOnBothSides()) {
      return Optional.empty();
    }
    return of(Side.OURS)
        .encodingFault("our version")
        .or(() -> of(Side.THEIRS).encodingFault("their version"))
        // No line of the base that both sides have changed gets into the result.
        .or(
            () ->
                Optional.of(base())
                    .filter(base -> !base.hasLines())
                    .flatMap(base -> base.encodingFault("the version that both began with")));
  }

  /** The text with both sides' changes, and with one side's lines wherever they conflict. */
  public FileVersion favouring(Side side) {
    Path scratch = FileGuard.local(project.folder(), GitProject.scratchName());
    try {
      for (int stage = 1; stage <= 3; stage++) {
        SafeFiles.LOCAL.replace(scratch.resolve("" + stage), stage(stage).bytes());
      }
      return new FileVersion(
          new GitRunner(scratch, project.git().monitor())
              .run("merge-file", "--stdout", "--" + side, "2", "1", "3")
              .output());
    } finally {
      SafeFiles.LOCAL.discard(scratch);
    }
  }

  public FileVersion onDisk() {
    return FileVersion.onDisk(project.root(), conflict.path());
  }

  /** Whether the file on disk is our side's, as Git leaves it if it did not try to merge it. */
  public boolean isAsOurs() {
    return Arrays.equals(onDisk().bytes(), of(Side.OURS).bytes());
  }

  /** Where settling a text starts: the file as edited so far, with our lines for Git's markers. */
  public FileVersion draft() {
    FileVersion file = onDisk();
    if (isAsOurs() || MARKER.matcher(file.raw()).find() && hasLinesLikeMarkers()) {
      return favouring(Side.OURS);
    }
    return new FileVersion(
        MARKED.matcher(file.raw()).replaceAll("$1").getBytes(StandardCharsets.ISO_8859_1));
  }

  /**
   * Replaces the file, of which a copy is kept. The conflict stays until it is {@link #settle}d.
   */
  public void write(byte[] bytes) {
    Path file = file();
    boolean runs = Files.isExecutable(file);
    KeptCopies.of(project, List.of(conflict.path()));
    SafeFiles.LOCAL.replace(file, bytes);
    file.toFile().setExecutable(runs);
  }

  /** Decides every conflict in the file for one side. */
  public void take(Side side) {
    requireUnsettled();
    if (isText()) {
      write(favouring(side).bytes());
    } else if (conflict.has(side)) {
      write(of(side).bytes());
    } else {
      KeptCopies.of(project, List.of(conflict.path()));
      SafeFiles.LOCAL.delete(file());
    }
    stageFile();
  }

  /**
   * Tells Git that the file as it is on disk, or its absence, is the result.
   *
   * @throws Refusal if it still has conflict markers
   */
  public void settle() {
    requireUnsettled();
    long own = Math.max(markersIn(of(Side.OURS)), markersIn(of(Side.THEIRS)));
    if (markersIn(onDisk()) > own) {
      throw Refusal.in(
          file(),
          "it still has Git's conflict markers, such as <<<<<<<; compare the two sides, or take one");
    }
    stageFile();
  }

  private static long markersIn(FileVersion version) {
    return MARKER.matcher(version.raw()).results().count();
  }

  /** Such as the underline of a heading, which could be taken for the end of our side. */
  private boolean hasLinesLikeMarkers() {
    return Stream.of(1, 2, 3).anyMatch(stage -> LIKE_MARKER.matcher(stage(stage).raw()).find());
  }

  private void requireUnsettled() {
    if (!new UnfinishedMerge(project).otherFiles().contains(conflict.path())) {
      throw Refusal.in(file(), "it has no conflict any more");
    }
  }

  private void stageFile() {
    KeptCopies.prune(project);
    project
        .git()
        .feed(conflict.path() + "\0", "update-index", "--add", "--remove", "-z", "--stdin");
  }

  private Path file() {
    return FileGuard.inside(project.root(), conflict.path());
  }

  private FileVersion stage(int stage) {
    return FileConflict.idOf(project, stage, conflict.path())
        .map(id -> project.git().run("cat-file", "--filters", "--path=" + conflict.path(), id))
        .map(exit -> new FileVersion(exit.output()))
        .orElse(FileVersion.EMPTY);
  }
}
