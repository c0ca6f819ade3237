package org.dawnsmith.team.internal.git;

import java.nio.file.Files;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import org.dawnsmith.core.Refusal;

/** A Git command that has stopped, and waits to be finished or aborted. */
public enum Underway {
  MERGE("merge", "Merge"),
  REBASE("rebase", "Rebase"),
  CHERRY_PICK("cherry-pick", "Cherry-Pick"),
  REVERT("revert", "Revert"),
  PATCHES("am", "Patch Series");

  private final String command;
  private final String title;

  Underway(String command, String title) {
    this.command = command;
    this.title = title;
  }

  /** The outermost, since a rebase may stop in a merge or a pick of its own. */
  public static Optional<Underway> in(GitProject project) {
    Predicate<String> has = name -> Files.exists(project.gitFolder().resolve(name));
    if (has.test("rebase-apply/applying")) {
      return Optional.of(PATCHES);
    } else if (has.test("rebase-merge") || has.test("rebase-apply")) {
      return Optional.of(REBASE);
    } else if (has.test(GitProject.MERGE_HEAD)) {
      return Optional.of(MERGE);
    } else if (has.test("sequencer/todo")) {
      return Optional.of(
          project.note("sequencer/todo").startsWith(REVERT.command) ? REVERT : CHERRY_PICK);
    }
    // These two are no files where Git keeps its refs in tables.
    Predicate<String> hasRef =
        name -> has.test("reftable") ? project.find(name).isPresent() : has.test(name);
    if (hasRef.test("CHERRY_PICK_HEAD")) {
      return Optional.of(CHERRY_PICK);
    }
    return hasRef.test("REVERT_HEAD") ? Optional.of(REVERT) : Optional.empty();
  }

  static Underway require(GitProject project) {
    return in(project).orElseThrow(() -> new Refusal("No merge or rebase is under way"));
  }

  static void requireNone(GitProject project) {
    if (in(project).orElse(null) instanceof Underway stopped) {
      throw new Refusal("Finish or abort the " + stopped.noun() + " that is under way first");
    }
  }

  /** For a button or the title of a dialog. */
  public String title() {
    return title;
  }

  /** For a sentence. */
  public String noun() {
    return title.toLowerCase(Locale.ROOT);
  }

  String command() {
    return command;
  }
}
