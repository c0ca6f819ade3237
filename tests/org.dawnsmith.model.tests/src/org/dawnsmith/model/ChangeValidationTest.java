package org.dawnsmith.model;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.model.internal.Validators;
import org.dawnsmith.packages.Tag;
import org.junit.jupiter.api.Test;

class ChangeValidationTest {
  private static final Tag TAG = Tag.of(0x200, 1);
  private static final Fingerprint PRINT = new Fingerprint(Sha256.of(""), 0);

  @Property(seed = "2", tries = 40)
  void validatingAChangeFindsWhatValidatingEverythingFinds(@ForAll long seed) {
    var random = new Random(seed);
    Manifest valid = Manifest.named("Demo");
    var verdicts = new HashSet<Boolean>();
    for (int step = 0; step < 100; step++) {
      Manifest next = changed(random.nextBoolean() ? valid : changed(valid, random), random);
      Optional<Problem> error = Validators.firstError(next);

      assertEquals(error, Validators.firstError(valid, next));
      verdicts.add(error.isEmpty());
      valid = error.isEmpty() ? next : valid;
    }
    assertEquals(2, verdicts.size());
  }

  @Test
  void whatDidNotChangeIsNotLookedAt() {
    Manifest broken =
        Manifest.named("Demo")
            .withEdits(List.of(scaled(0, 0)))
            .withNames(Map.of("a", "x "))
            .withGroups(List.of(new ObjectGroup("g", "Dock", List.of(), List.of(part(-5)))));
    Manifest next =
        broken
            .withEdits(List.of(scaled(1, 2)))
            .withNames(Map.of("b", "Crate"))
            .withGroups(List.of(broken.groups().get("g").with(List.of(), List.of(part(1)))));

    assertEquals(3, Validators.check(next).size());
    assertEquals(Optional.empty(), Validators.firstError(broken, next));
  }

  private static Manifest changed(Manifest manifest, Random random) {
    int n = random.nextInt(12);
    String text = random.nextInt(6) == 0 ? " " : "Name " + n;
    String id = "g" + random.nextInt(3);
    ObjectGroup group =
        manifest.groups().getOrDefault(id, new ObjectGroup(id, "Dock", List.of(), List.of()));
    RowRef row = LimitsTest.row(n == 0 ? LayoutIds.TRIGGER_VOLUME : LayoutIds.LIGHT, n);
    return switch (random.nextInt(14)) {
      case 0 -> manifest.withEdits(List.of(scaled(n, random.nextInt(4))));
      case 1 -> manifest.withoutEdits(List.of(scaled(n, 1).key()));
      case 2 -> manifest.withNames(Map.of("key" + n, text));
      case 3 -> manifest.withName(text);
      case 4 ->
          manifest.withChanges(
              List.of(
                  new Change(
                      Tag.of(0x200, n), "p", PRINT, PRINT, n % 3 == 0 ? "../x" : "deltas/x")));
      case 5 ->
          manifest.withAssets(
              List.of(
                  new Asset("a", text, "assets/a", PRINT, null, null),
                  new Asset(n < 3 ? "a" : "b", "b", "assets/b", PRINT, null, null)));
      case 6 -> manifest.withGroups(List.of(group.with(List.of(row), List.of())));
      case 7 ->
          manifest.withGroups(
              List.of(group.with(List.of(), List.of(part(n - 1), part(random.nextInt(12))))));
      case 8 -> manifest.withGroups(List.of(group.without(List.of(row.key()), List.of(part(n)))));
      case 9 ->
          manifest.withGroups(
              List.of(
                  new ObjectGroup(
                      id,
                      text,
                      group.members().reversed(),
                      Stream.concat(group.parts().stream(), Stream.of(part(n))).toList())));
      case 10 -> manifest.withoutGroup(id);
      case 11 -> manifest.withBindings(LimitsTest.bindings(n % 3));
      case 12 -> manifest.withMod(null);
      default ->
          manifest.withMod(
              ModDetails.of("dev.example.demo", "1.0.0", text)
                  .withSettings(List.of(new ModDetails.Setting("n", SettingType.INT, "3", null))));
    };
  }

  private static ObjectEdit scaled(int offset, float scale) {
    return new ObjectEdit(
        EditKinds.TRANSFORM, LimitsTest.row(LayoutIds.LIGHT, offset), Values.NONE.withScale(scale));
  }

  private static PartKey part(int ordinal) {
    return new PartKey(TAG, TAG, 0, TAG, 0, TAG, 0, -1, ordinal, 0);
  }
}
