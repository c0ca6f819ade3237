package org.dawnsmith.team.internal.merge;

import static org.dawnsmith.team.internal.merge.Manifests.*;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.store.internal.json.JsonFile;

class MergePropertiesTest {
  private static final int ROWS = 6;

  @Property(tries = 200, seed = "8")
  void disjointChangesMergeAsIfMadeOneAfterTheOtherInEitherOrder(@ForAll long seed) {
    var random = new Random(seed);
    Manifest base = randomly(EMPTY, random, 0.5);
    Manifest ours = base;
    Manifest theirs = base;
    Manifest sequence = base;
    for (UnaryOperator<Manifest> change : independentChanges(random)) {
      int who = random.nextInt(3);
      ours = who == 0 ? change.apply(ours) : ours;
      theirs = who == 1 ? change.apply(theirs) : theirs;
      sequence = who < 2 ? change.apply(sequence) : sequence;
    }

    assertEquals(unordered(sequence), unordered(clean(base, ours, theirs)));
    assertEquals(unordered(sequence), unordered(clean(base, theirs, ours)));
    assertEquals(theirs, clean(base, base, theirs));
    assertEquals(ours, clean(base, ours, ours));
  }

  @Property(tries = 200, seed = "9")
  void anyChoiceOfSidesByHandIsValidAndEqualsTakingThem(@ForAll long seed) {
    var random = new Random(seed);
    Manifest base = randomly(EMPTY, random, 0.3);
    Manifest ours = randomly(base, random, 0.3);
    Manifest theirs = randomly(base, random, 0.3);
    Merged merged = merge(base, ours, theirs);
    String text = text(merged);

    assertEquals(unordered(merged.ours()), unordered(read(byHand(text, label -> Side.OURS))));
    assertEquals(unordered(merged.theirs()), unordered(read(byHand(text, label -> Side.THEIRS))));
    assertEquals(unordered(merged.ours()), unordered(merge(base, theirs, ours).theirs()));
    var sides = new HashMap<String, Side>();
    String mixed =
        byHand(
            text, label -> sides.computeIfAbsent(label, key -> Side.values()[random.nextInt(2)]));
    // One pair of markers can hold several conflicts, which then go the same way.
    Merged taken = Merged.read(new JsonFile(Path.of("manifest"), text));
    for (var side : sides.entrySet()) {
      List<String> keys = List.of(side.getKey().split(", "));
      taken =
          taken.taking(
              side.getValue(),
              taken.conflicts().stream()
                  .filter(conflict -> keys.stream().anyMatch(conflict::isAbout))
                  .toList());
    }
    assertEquals(List.of(), taken.conflicts());
    long subjects =
        sides.keySet().stream()
            .flatMap(label -> Stream.of(label.split(", ")))
            .filter(subject -> !subject.startsWith("group/"))
            .count();
    if (subjects == merged.conflicts().size()) {
      assertEquals(unordered(taken.ours()), unordered(read(mixed)));
    }
  }

  private static Manifest randomly(Manifest start, Random random, double share) {
    Manifest manifest = start;
    for (UnaryOperator<Manifest> change : independentChanges(random)) {
      manifest = random.nextDouble() < share ? change.apply(manifest) : manifest;
    }
    return manifest;
  }

  /** One change of each value, so that no two of them touch the same. */
  private static List<UnaryOperator<Manifest>> independentChanges(Random random) {
    var changes = new ArrayList<UnaryOperator<Manifest>>();
    for (int i = 0; i < ROWS; i++) {
      int row = i;
      int value = 1 + random.nextInt(1000);
      boolean drops = random.nextInt(4) == 0;
      String key = row(row).key().toString();
      changes.add(
          manifest -> drops ? withoutPosition(manifest, key) : set(manifest, row, at(value)));
      changes.add(manifest -> set(manifest, row, Values.NONE.withScale((float) value)));
      changes.add(
          manifest ->
              drops ? manifest.withoutName("edit:" + key) : name(manifest, row, "Name " + value));
      changes.add(manifest -> regrouped(manifest, row, drops ? null : "g" + value % 2));
      changes.add(
          manifest ->
              drops ? manifest.withoutChange(Tag.of(0x120, row)) : delta(manifest, row, value));
      changes.add(manifest -> setting(manifest, "s" + row, drops ? null : "" + value));
      changes.add(
          manifest ->
              manifest.withEdits(
                  List.of(
                      new ObjectEdit(
                          "com.example.Tint", row("com.example.Lamp", row, 7), at(value)))));
      changes.add(
          manifest ->
              manifest.asset(Tag.of(0xC00, row)).isPresent()
                  ? manifest
                  : asset(manifest, "a" + row + "-" + value, row));
    }
    String name = "Project " + random.nextInt(100);
    changes.add(manifest -> manifest.withName(name));
    return changes;
  }

  private static Manifest withoutPosition(Manifest manifest, String key) {
    ObjectEdit edit = manifest.edits().get(key);
    return edit == null || edit.values().scale() == null
        ? manifest.withoutEdits(List.of(key))
        : manifest.withEdits(List.of(edit.withValues(edit.values().withPosition(null))));
  }

  /** Each group keeps a member that never moves, so that deleting it is not part of a change. */
  private static Manifest regrouped(Manifest manifest, int row, String target) {
    Manifest result = manifest;
    for (int number = 0; number < 2; number++) {
      String id = "g" + number;
      IntStream others =
          manifest.groups().containsKey(id)
              ? manifest.groups().get(id).members().stream()
                  .mapToInt(RowRef::index)
                  .filter(index -> index != row)
              : IntStream.of(100 + number);
      result =
          group(
              result,
              id,
              IntStream.concat(others, id.equals(target) ? IntStream.of(row) : IntStream.empty())
                  .toArray());
    }
    return result;
  }
}
