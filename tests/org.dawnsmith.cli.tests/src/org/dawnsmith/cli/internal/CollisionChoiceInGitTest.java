package org.dawnsmith.cli.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.store.internal.SavedManifest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The choice that an edit's collision stays goes with that edit through a merge. */
class CollisionChoiceInGitTest extends InAClone {
  private static final String ROCK = "810B800B/StaticInstance/C0";

  @Test
  void theChoicesOfBothSidesMerge() {
    clone.diverge(
        () -> clone.ok("copy", ROCK, "--position", 7, 0, 0, "--collision", "stays"),
        () -> {
          clone.ok("copy", ROCK, "--position", 8, 0, 0, "--collision", "stays");
          clone.ok("copy", ROCK, "--position", 9, 0, 0);
        });

    clone.git(1, "merge", "theirs");
    clone.ok("resolve");

    assertEquals(Map.of(7f, true, 8f, true, 9f, false), stayingByX());
  }

  @ParameterizedTest
  @CsvSource({
    "merge, false, stays, follows, --theirs",
    "merge, false, follows, stays, --theirs",
    "merge, true, follows, stays, --ours",
    "cherry-pick, true, stays, follows, --theirs"
  })
  void theSideThatIsTakenBringsItsOwnChoice(
      String command, boolean hasDriver, String ours, String theirs, String taken) {
    if (hasDriver) {
      clone.withDriver();
    }
    clone.ok("set", ROCK, "--position", 6, 0, 0);
    clone.diverge(
        () -> clone.ok("set", ROCK, "--position", 7, 0, 0, "--collision", ours),
        () -> clone.ok("set", ROCK, "--position", 8, 0, 0, "--collision", theirs));

    clone.git(1, command, "theirs");
    clone.output(1, "resolve");
    clone.ok("resolve", taken, ROCK);
    clone.git("commit", "--no-edit", "--allow-empty");

    clone.assertWhole();
    assertEquals(
        taken.equals("--ours")
            ? Map.of(7f, ours.equals("stays"))
            : Map.of(8f, theirs.equals("stays")),
        stayingByX());
  }

  @Test
  void twoCopiesWithOneNumberEachKeepTheirOwn() {
    clone.ok("set", CRATE, "--scale", 2);
    clone.diverge(() -> countedCopy(7, false), () -> countedCopy(8, true));
    String key = ROCK + "/AddInstance/0000000000000001";

    clone.git(1, "merge", "theirs");
    clone.ok("resolve", "--both", key);

    assertEquals(Map.of(7f, false, 8f, true), stayingByX());
  }

  /** Sunrise Studio and the first release number their copies from 1. */
  private void countedCopy(float x, boolean stays) {
    String drawn = clone.run("copy", ROCK, "--position", x, 0, 0).out().strip();
    var folder = new ProjectFolder(clone.project, SafeFiles.LOCAL);
    SavedManifest saved = folder.read(null);
    ObjectEdit copy = saved.manifest().edits().get(drawn);
    RowRef row = copy.target();
    var counted =
        new ObjectEdit(
            copy.kind(),
            new RowRef(row.key(), row.length(), row.index(), 1, row.sha256()),
            copy.values());
    folder.commit(
        saved,
        saved
            .manifest()
            .withoutEdits(List.of(drawn))
            .withEdits(List.of(counted))
            .withCollisionStaying(List.of(counted.key()), stays),
        Map.of());
  }

  /** For the rock and each of its copies. */
  private Map<Float, Boolean> stayingByX() {
    Manifest manifest = clone.manifest();
    var staying = new TreeMap<Float, Boolean>();
    for (ObjectEdit edit : manifest.edits().values()) {
      if (edit.key().startsWith(ROCK)) {
        staying.put(edit.values().position().x(), manifest.collisionStays(edit.key()));
      }
    }
    return staying;
  }
}
