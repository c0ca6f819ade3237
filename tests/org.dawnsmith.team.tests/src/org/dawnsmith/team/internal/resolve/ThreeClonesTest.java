package org.dawnsmith.team.internal.resolve;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.ObjectInfo;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.editing.operations.Groups;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.Motion;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.editing.operations.Reverts;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.model.EditKinds;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.ObjectGroup;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.model.Values;
import org.dawnsmith.model.internal.Identities;
import org.dawnsmith.team.internal.merge.Conflict;
import org.dawnsmith.team.internal.merge.Merged;
import org.dawnsmith.team.internal.merge.Side;
import org.dawnsmith.team.internal.resolve.Repository.Driver;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Three people edit, and take each other's work with real Git. One has the driver, one has none,
 * and one has a driver that does not start. With an even seed, they number copies as Studio does.
 * With every fourth they make none, and only move and revert installed objects. With another
 * fourth, two of them edit only in Studio, which writes no merge guard.
 */
class ThreeClonesTest {
  private static final int ROUNDS = 12;
  private static final int MOST_EDITS = 2;
  private static final RowKey SOURCE = key("810B8008/StaticInstance/F0");
  private static final RowKey REMOVABLE = key("810B800B/StaticInstance/C0");
  private static final List<RowKey> ROWS =
      List.of(SOURCE, REMOVABLE, key("810B8006/Placement/30"), key("810B8013/Light/200"));

  private static final List<String> WAYS =
      List.of("merge", "rebase", "squash", "cherry-pick", "own squash", "own pick", "stash");

  private final Meant meant = new Meant(ROWS, 2 + 2 * ROUNDS * MOST_EDITS);

  /** Every value that someone has given to each fact, and every object that has had each KEY. */
  private final Map<String, Set<String>> given = new HashMap<>();

  private final Map<String, Set<String>> holders = new HashMap<>();

  /** The objects that the running merge has asked its user about. */
  private final Set<String> asked = new HashSet<>();

  /** Newest first. */
  private final Deque<Object> story = new ArrayDeque<>();

  @TempDir Path temp;
  private Random random;
  private boolean countsCopies;
  private boolean hasCopies;
  private int serial;
  private int copies;

  /** Set {@code DAWNSMITH_SEEDS} to a range such as 1-200 for a longer search. */
  static IntStream seeds() {
    String[] range = System.getenv().getOrDefault("DAWNSMITH_SEEDS", "1-4").split("-");
    return IntStream.rangeClosed(Integer.parseInt(range[0]), Integer.parseInt(range[1]));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void noChangeIsLostDoubledOrGivenToAnotherObjectWithoutAConflict(int seed) {
    random = new Random(seed * 0x9E3779B97F4A7C15L);
    countsCopies = seed % 2 == 0;
    Repository first = Repository.create(temp.resolve("a"), Driver.WORKING);
    hasCopies = seed % 4 != 3;
    first.perform(Operation.all("Start", hasCopies ? List.of(copy(), copy()) : List.of()));
    record(first, "Start");
    List<Repository> clones =
        List.of(
            first,
            first.cloneTo(temp.resolve("b"), Driver.NONE),
            first.cloneTo(temp.resolve("c"), Driver.NOT_STARTING));

    for (int round = 0; round < ROUNDS; round++) {
      int who = random.nextInt(clones.size());
      Repository clone = clones.get(who);
      Repository other = clones.get((who + 1 + random.nextInt(2)) % clones.size());
      if (random.nextBoolean()) {
        // Starting level, so that no older conflict hides a clean merge that is wrong.
        take(clone, other, "merge");
        take(other, clone, "merge");
      }
      for (Repository editor : List.of(clone, other)) {
        for (int edits = 1 + random.nextInt(MOST_EDITS); edits > 0; edits--) {
          Operation edit = edit(editor.manifest());
          if (seed % 4 == 0 && editor != first) {
            editor.performInStudio(edit);
          } else {
            editor.perform(edit);
          }
          record(editor, edit.label() + " " + ++serial);
        }
      }
      take(clone, other, any(WAYS));
    }
  }

  private Operation edit(Manifest manifest) {
    List<RowKey> added = copiesIn(manifest).stream().map(ObjectEdit::object).toList();
    List<String> groups = List.copyOf(manifest.groups().keySet());
    RowKey row = any(ROWS);
    RowKey object = added.isEmpty() || random.nextInt(4) == 0 ? row : popular(added);
    float x = object.isAddition() ? position(manifest, object).x() : 0;
    boolean isRemoved = manifest.removalOf(row).isPresent();
    Values scale = Values.NONE.withScale(1 + ++serial / 256f);
    if (!hasCopies) {
      Operation move = ObjectEdits.set(row, Values.NONE.withPosition(new Vec3(serial, 0, 0)));
      return any(
          List.of(
              move,
              ObjectEdits.set(row, scale),
              Operation.all("Replace", List.of(Reverts.of(Members.of(any(ROWS))), move))));
    }
    return switch (random.nextInt(16)) {
      case 0, 1 -> ObjectEdits.set(object, Values.NONE.withPosition(new Vec3(x, serial, 0)));
      case 2, 3, 4, 10, 11 -> ObjectEdits.set(object, scale);
      case 5 ->
          object.isAddition() ? Additions.remove(List.of(object)) : Reverts.of(Members.of(row));
      case 6, 12, 13, 14 ->
          added.isEmpty()
              ? copy()
              : Operation.all(
                  "Replace", List.of(Additions.remove(List.of(popular(added))), copy()));
      case 7 ->
          row.equals(REMOVABLE) && !isRemoved
              ? Additions.remove(List.of(row))
              : Groups.leave(Members.of(row));
      case 8 -> grouping(manifest, row, groups);
      case 9 ->
          groups.isEmpty()
              ? grouping(manifest, row, groups)
              : Groups.move(any(groups), Motion.by(new Vec3(0, 0, serial)));
      default -> copy();
    };
  }

  /** Mostly one copy, so that people often meet at it. */
  private RowKey popular(List<RowKey> added) {
    return random.nextInt(4) == 0 ? any(added) : added.getLast();
  }

  private Operation grouping(Manifest manifest, RowKey row, List<String> groups) {
    if (!groups.isEmpty() && random.nextBoolean()) {
      return Groups.join(any(groups), Members.of(row));
    }
    Members members = Members.of(row, any(ROWS));
    return Operation.all(
        "Group",
        List.of(
            Groups.leave(members),
            Groups.create("g" + serial, Groups.defaultName(manifest), members)));
  }

  /** The seed decides a drawn identity too, since it orders the lines that Git compares. */
  private Operation copy() {
    Values values = Values.NONE.withPosition(new Vec3(++copies, 0, 0)).withScale(1f);
    long drawn = random.nextLong(1L << 20, 1L << 41) << 12;
    assertTrue(Identities.isDrawn(drawn));
    return new Operation(
        "Copy",
        draft -> {
          long highest =
              copiesIn(draft.manifest()).stream()
                  .mapToLong(edit -> edit.target().identity())
                  .max()
                  .orElse(0);
          var made = new ArrayList<RowKey>();
          Manifest before = draft.manifest();
          Additions.copy(SOURCE, values, made::add).work().accept(draft);
          ObjectEdit copy = draft.manifest().edits().get(made.getFirst().toString());
          RowRef row = ObjectInfo.of(draft.state(), SOURCE).reference();
          long identity =
              countsCopies
                  ? highest + 1
                  : Identities.isDrawn(copy.target().identity()) ? drawn : copy.target().identity();
          var target = new RowRef(SOURCE, row.length(), row.index(), identity, row.sha256());
          draft.set(
              before.withEdits(
                  List.of(
                      new ObjectEdit(
                          EditKinds.ADD_INSTANCE, target, copy.name(), copy.values(), null))));
        });
  }

  private void record(Repository clone, String message) {
    Manifest manifest = clone.manifest();
    remember(manifest);
    meant
        .factsOf(manifest)
        .forEach((fact, value) -> given.computeIfAbsent(fact, first -> new HashSet<>()).add(value));
    meant.write(clone.root(), manifest);
    clone.commit(message);
    story.push(clone.root().getFileName() + ": " + message);
  }

  private void remember(Manifest manifest) {
    for (ObjectEdit edit : copiesIn(manifest)) {
      holders.computeIfAbsent(edit.key(), first -> new HashSet<>()).add(Meant.objectOf(edit));
    }
  }

  private void take(Repository clone, Repository other, String how) {
    clone.git("fetch", other.root().toString(), "+main:refs/heads/other");
    List<String> commits = clone.git("rev-list", "--no-merges", "main..other").lines().toList();
    if (commits.isEmpty()) {
      return;
    }
    String[] command =
        switch (how) {
          case "merge", "rebase" -> new String[] {how, "other"};
          case "squash", "own squash" -> new String[] {"merge", "--squash", "other"};
          case "own pick" -> new String[] {"cherry-pick", "--no-commit", any(commits)};
          case "stash" -> stashed(clone, any(commits));
          default -> new String[] {"cherry-pick", "--keep-redundant-commits", any(commits)};
        };
    story.push(List.of(command) + " of " + other.root().getFileName());
    asked.clear();
    boolean isRebase = command[0].equals("rebase");
    boolean stopped = clone.attempt(command).code() != 0;
    boolean wasSettled = stopped;
    while (stopped) {
      settle(clone);
      if (isRebase) {
        assertTrue(Files.exists(clone.root().resolve(".git/rebase-merge")), story::toString);
        stopped = clone.attempt("rebase", "--continue").code() != 0;
      } else {
        stopped = false;
      }
    }
    if (how.startsWith("own") || how.equals("stash")) {
      clone.git("stash", "clear");
      clone.commit("Taken " + ++serial);
    } else if (!isRebase && (wasSettled || how.equals("squash"))) {
      clone.git("commit", "--allow-empty", "--allow-empty-message", "--no-edit");
    }
    String merged = clone.git("rev-parse", "HEAD");
    for (int more = random.nextInt(4) - 1; more > 0; more--) {
      commitMore(clone);
    }
    Optional<Problem> fault = clone.fault();
    if (fault.isPresent()) {
      story.push(fault.get());
      settle(clone);
      wasSettled = true;
      assertEquals(Optional.empty(), clone.fault(), story::toString);
    }
    compare(clone);
    if (wasSettled) {
      clone.git("reset", "--soft", merged);
      agreeOnTheResult(clone, isRebase);
    }
  }

  /**
   * Stashes a commit's work as if it had just been done here, and gives the command that pops it.
   */
  private static String[] stashed(Repository clone, String commit) {
    clone.git("checkout", "--detach", commit);
    clone.git("reset", "--soft", commit + "^");
    clone.git("stash");
    clone.git("checkout", "main");
    return clone.git("stash", "list").isEmpty()
        ? new String[] {"status", "--short"}
        : new String[] {"stash", "pop"};
  }

  /** Work that has nothing to do with the merge, by someone who has not run a check. */
  private void commitMore(Repository clone) {
    String text = "Later " + ++serial;
    Folders.write(clone.root().resolve(text + ".txt"), text);
    if (random.nextBoolean() && clone.opens()) {
      // An object for each clone, so that names are seldom in dispute.
      int own = clone.root().getFileName().toString().charAt(0) - 'a';
      clone.perform(ObjectEdits.name(ROWS.get(own), text));
    }
    clone.commit(text);
    story.push(clone.root().getFileName() + ": " + text);
  }

  /** Keeps both where the sides are two objects, and otherwise takes either. */
  private void settle(Repository clone) {
    for (Conflict conflict : clone.resolve(Choices.NONE).conflicts()) {
      Merged merged = clone.resolver().read();
      Stream.of(merged.ours(), merged.theirs()).forEach(this::remember);
      for (String subject : conflict.subjects()) {
        asked.add(subject);
        asked.addAll(holders.getOrDefault(subject, Set.of()));
      }
      boolean areTwo =
          merged.ours().edits().get(conflict.key()) instanceof ObjectEdit our
              && merged.theirs().edits().get(conflict.key()) instanceof ObjectEdit their
              && !Meant.objectOf(our).equals(Meant.objectOf(their));
      Choices choice =
          areTwo
              ? Choices.keepingBoth(List.of(conflict))
              : Choices.of(any(List.of(Side.values())), List.of(conflict));
      story.push(clone.resolve(choice).done());
    }
  }

  private void compare(Repository clone) {
    Manifest manifest = clone.manifest();
    Map<String, Set<String>> wanted = meant.read(clone.root());
    meant
        .factsOf(manifest)
        .forEach(
            (fact, value) -> {
              String object = fact.substring(0, fact.indexOf(':'));
              if (!asked.contains(object)) {
                assertEquals(
                    wanted.get(fact),
                    Set.of(value),
                    () -> fact + " is " + value + ", not " + wanted.get(fact) + ", after " + story);
              }
              for (String one : value.split(" and ")) {
                assertTrue(
                    one.equals(Meant.NOTHING) || given.get(fact).contains(one),
                    () -> "Nobody meant " + fact + " " + one + " in " + story);
              }
            });
    assertEquals(
        manifest.groups().size(),
        manifest.groups().values().stream().map(ObjectGroup::name).distinct().count(),
        story::toString);
  }

  /** What was decided is what is meant from now on, with no commit left in which the two differ. */
  private void agreeOnTheResult(Repository clone, boolean isRebase) {
    var seen = new HashSet<String>();
    List<RowKey> doubles =
        copiesIn(clone.manifest()).stream()
            .filter(edit -> !seen.add(Meant.objectOf(edit)))
            .map(ObjectEdit::object)
            .toList();
    assertTrue(countsCopies || doubles.isEmpty(), story::toString);
    clone.perform(Additions.remove(doubles));
    if (isRebase) {
      clone.git("reset", "--soft", "other");
      record(clone, "Rebased " + ++serial);
    } else {
      remember(clone.manifest());
      meant.write(clone.root(), clone.manifest());
      clone.git("commit", "--all", "--amend", "--allow-empty", "--no-edit");
    }
  }

  private static List<ObjectEdit> copiesIn(Manifest manifest) {
    return manifest.edits().values().stream().filter(ObjectEdit::isAddition).toList();
  }

  private static Vec3 position(Manifest manifest, RowKey copy) {
    return manifest.edits().get(copy.toString()).values().position();
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static RowKey key(String text) {
    return RowKey.parse(text).orElseThrow();
  }
}
