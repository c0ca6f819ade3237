package org.dawnsmith.team.internal.merge;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.dawnsmith.team.internal.merge.Manifests.*;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.model.EditKinds;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.store.internal.ManifestWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ThreeWayTest {
  private static final String FIRST = row(1).key().toString();

  @Test
  void onlyTheValueThatBothChangedIsMarkedAndNamesItsObject() {
    Manifest base = name(set(EMPTY, 1, at(1)), 1, "Crate");
    Merged merged =
        merge(base, set(base, 1, at(2).withScale(3f)), set(set(base, 1, at(4)), 2, at(5)));

    assertEquals(
        List.of(List.of("Crate (" + FIRST + ")", "position 2 0 0", "position 4 0 0")),
        merged.conflicts().stream()
            .map(one -> List.of(one.heading(), one.ours(), one.theirs()))
            .toList());
    assertTrue(
        text(merged)
            .contains(
                "<<<<<<< ours: "
                    + FIRST
                    + "\n      \"position\": [\n        2,\n        0,\n        0\n      ],\n=======\n"),
        text(merged));
    assertEquals(
        set(set(base, 1, at(4).withScale(3f)), 2, at(5)),
        read(byHand(text(merged), label -> Side.THEIRS)));
    assertEquals(FIRST, assertRefused(() -> read(text(merged)), FIRST, "conflict").problem().key());
  }

  @Test
  void theLastEditAgainstItsRevertIsValidEitherWay() {
    Manifest base = set(EMPTY, 1, at(1));
    String text = text(merge(base, EMPTY, set(base, 1, at(2))));

    assertEquals(EMPTY, read(byHand(text, label -> Side.OURS)));
    assertEquals(set(EMPTY, 1, at(2)), read(byHand(text, label -> Side.THEIRS)));
  }

  @Test
  void theVersionFallsWhenEachSideDropsOneFeature() {
    Manifest base = group(name(EMPTY, 1, "Crate"), "g", 1);

    assertTrue(
        text(merge(base, group(base, "g"), base.withoutName("edit:" + FIRST)))
            .contains("\"version\": 1,"));
  }

  @Test
  void changesThatCannotBothHoldConflictAndEitherSideIsValid() {
    Manifest removed =
        EMPTY.withEdits(List.of(new ObjectEdit(EditKinds.REMOVE_INSTANCE, row(1), Values.NONE)));
    Manifest grouped = group(EMPTY, "g", 1);
    Manifest withSetting = setting(EMPTY, "speed", "1");
    Manifest copied = copy(EMPTY, 1, 1, 1);
    Manifest crowded = EMPTY;
    for (int i = 0; i < 31; i++) {
      crowded = setting(crowded, "s" + i, "1");
    }

    assertConflict(FIRST, EMPTY, removed, set(EMPTY, 1, at(1)));
    assertConflict(FIRST, EMPTY, group(EMPTY, "a", 1), group(EMPTY, "b", 1));
    assertConflict("group/g", grouped, EMPTY, group(EMPTY, "g", 1, 2));
    assertConflict("mod.config/speed", withSetting, EMPTY, bind(withSetting, "speed"));
    assertConflict(Tag.of(0xC00, 0).toString(), EMPTY, asset(EMPTY, "a", 0), asset(EMPTY, "b", 0));
    assertConflict(copied.edits().firstKey(), copied, EMPTY, copy(EMPTY, 1, 1, 2));
    assertConflict("mod.config/x", crowded, setting(crowded, "x", "1"), setting(crowded, "y", "1"));
    assertConflict(
        "group/g", grouped, group(EMPTY, "g", IntStream.range(1, 3000).toArray()), EMPTY);
  }

  @Test
  void editsOfAMissingPluginMergeByValueAndConflictWhereTheyMay() {
    RowRef point = row("com.example.Point", 1, 0);
    RowRef added = row("com.example.Point", 1, 1L << 40);
    Manifest base = with(EMPTY, "com.example.Add", added, at(1));
    assertEquals(
        with(base, "com.example.Add", added, at(2).withScale(3f)),
        merge(
                base,
                with(base, "com.example.Add", added, at(2)),
                with(base, "com.example.Add", added, at(1).withScale(3f)))
            .theirs());
    assertConflict(
        base.edits().firstKey(), base, EMPTY, with(base, "com.example.Add", added, at(2)));
    Manifest moved = with(EMPTY, EditKinds.TRANSFORM, point, at(1));
    Manifest removed = with(EMPTY, "com.example.Remove", point, Values.NONE);
    assertConflict(point.key().toString(), EMPTY, moved, removed);
    assertEquals(1, merge(EMPTY, moved, removed).conflicts().size());
    assertConflict(
        point.key().toString(), EMPTY, moved, with(EMPTY, "com.example.Turn", point, at(2)));
    assertEquals(List.of(), merge(EMPTY, base, moved).conflicts());
    assertEquals(List.of(), merge(EMPTY, base, removed).conflicts());
  }

  private static Manifest with(Manifest manifest, String kind, RowRef row, Values values) {
    return manifest.withEdits(List.of(new ObjectEdit(kind, row, values)));
  }

  @Test
  void groupsThatOverflowTogetherConflict() {
    Manifest base = group(EMPTY, "g", IntStream.range(0, 4095).toArray());
    Manifest theirs =
        group(EMPTY, "g", IntStream.concat(IntStream.range(0, 4095), IntStream.of(5000)).toArray());

    Merged merged =
        merge(base, name(group(EMPTY, "g", IntStream.range(0, 4096).toArray()), 1, "Kept"), theirs);

    assertEquals(name(theirs, 1, "Kept"), merged.theirs());
    assertEquals(1, merged.conflicts().size());
  }

  @Test
  void whatTheAncestorsDisputeIsNeverSettledSilently() {
    Manifest one = set(EMPTY, 1, at(1));
    Manifest two = set(EMPTY, 1, at(2));

    assertEquals(new Merged(one, two), ThreeWay.merge(new Merged(one, two), one, two));
  }

  @Test
  void theDriverKeepsOurLineEndsAndChangesNothingWhenRefused(@TempDir Path temp) {
    Path base = Folders.write(temp.resolve("base"), "");
    Path ours =
        Folders.write(temp.resolve("ours"), ManifestWriter.write(set(EMPTY, 1, at(1)), "\r\n"));
    Path theirs =
        Folders.write(temp.resolve("theirs"), ManifestWriter.write(name(EMPTY, 2, "Ящик"), "\n"));

    MergeDriver.run(base, ours, theirs, SafeFiles.LOCAL);
    Folders.write(theirs, "{\"version\": 8}");

    assertRefused(() -> MergeDriver.run(base, ours, theirs, SafeFiles.LOCAL), "version 8");
    assertArrayEquals(
        ManifestWriter.write(name(set(EMPTY, 1, at(1)), 2, "Ящик"), "\r\n"), Folders.bytes(ours));
  }

  private static void assertConflict(
      String subject, Manifest base, Manifest ours, Manifest theirs) {
    Merged merged = merge(base, ours, name(theirs, 9, "Merges cleanly"));

    assertTrue(
        merged.conflicts().stream().anyMatch(conflict -> conflict.isAbout(subject)),
        () -> subject + " in " + merged.conflicts());
    assertEquals(
        unordered(name(ours, 9, "Merges cleanly")),
        unordered(read(byHand(text(merged), label -> Side.OURS))));
    assertEquals(
        unordered(name(theirs, 9, "Merges cleanly")),
        unordered(read(byHand(text(merged), label -> Side.THEIRS))));
  }
}
