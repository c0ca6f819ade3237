package org.dawnsmith.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.model.internal.Validators;
import org.dawnsmith.packages.Tag;
import org.junit.jupiter.api.Test;

/** A save checks only what it changes, which must find what a check of the whole finds. */
class ChangeLimitsTest {
  private static final String HASH = Sha256.of("");
  private static final Fingerprint CONTENT = new Fingerprint(HASH, 1);

  /** The limits that an item can break through another, which it does not touch. */
  private static final List<String> BETWEEN_ITEMS =
      List.of(
          "only one group",
          "has its id",
          "has its tag",
          "used twice",
          "needs mod details",
          "needs a setting",
          "needs the asset",
          "bound twice");

  private final Random random = new Random(1);

  @Test
  void aRandomChangeIsRefusedExactlyIfItsResultBreaksALimit() {
    Manifest saved = Manifest.named("Demo");
    var causes = new HashSet<String>();
    for (int step = 0; step < 4000; step++) {
      Manifest next = changed(saved);
      while (random.nextBoolean()) {
        next = changed(next);
      }
      Optional<String> error = Validators.firstError(next).map(Problem::message);

      assertEquals(error, Validators.firstError(saved, next).map(Problem::message), next::toString);
      error.ifPresent(causes::add);
      saved = error.isEmpty() ? next : saved;
    }
    BETWEEN_ITEMS.forEach(
        limit -> assertTrue(causes.stream().anyMatch(cause -> cause.contains(limit)), limit));
  }

  private Manifest changed(Manifest old) {
    return switch (random.nextInt(13)) {
      case 0 -> old.withName(text());
      case 1 -> old.withEdits(List.of(edit()));
      case 2 -> old.withoutEdits(List.of(edit().key()));
      case 3 -> old.withNames(Map.of(Manifest.nameKey(row().key()), text()));
      case 4 -> old.withGroups(List.of(group()));
      case 5 -> old.withoutGroup(text());
      case 6 -> old.withAssets(varied(old.assets(), this::asset));
      case 7 -> old.withBindings(varied(old.bindings(), this::binding));
      case 8 -> old.withMod(random.nextInt(4) == 0 ? null : mod());
      case 9 ->
          old.withChanges(
              List.of(new Change(tag(), "p", CONTENT, CONTENT, mostly("deltas/a", "../a"))));
      case 10 -> old.withoutChange(tag());
      case 11 ->
          old.withSupplement(
              old.supplement().with(Supplement.Section.GROUPS, edit().key(), text()));
      default ->
          old.withSupplement(old.supplement().with(Supplement.Section.GROUP_NAMES, text(), text()));
    };
  }

  private ObjectEdit edit() {
    Values values = Values.NONE.withScale(mostly(1f + random.nextInt(2), 0f));
    RowRef row = row();
    if (random.nextBoolean()) {
      return new ObjectEdit(EditKinds.TRANSFORM, row, values);
    }
    return new ObjectEdit(
        "com.example.Add", new RowRef(row.key(), row.length(), -1, 1, HASH), values);
  }

  private ObjectGroup group() {
    List<PartKey> parts =
        random.nextBoolean()
            ? List.of()
            : List.of(new PartKey(tag(), tag(), 0, tag(), 0, tag(), 0, -1, 0, 0));
    return new ObjectGroup(
        text(), text(), Stream.generate(this::row).limit(random.nextInt(2)).toList(), parts);
  }

  private Asset asset() {
    List<Long> aliases = random.nextBoolean() ? List.of() : List.of(1L);
    Tag tag = tag();
    return new Asset(
        text(),
        "a.bin",
        mostly("assets/a.bin", "a.bin"),
        CONTENT,
        new Asset.NativeEntry(tag.packageId(), tag.index(), 0, 0, null, aliases),
        null);
  }

  private ConfigBinding binding() {
    var site = new BindingSite(BindingSite.COMPARISON, mostly(0, -1), -1, -1, -1, HASH, 0, "");
    return random.nextBoolean()
        ? new ConfigBinding(key(), SettingType.INT, tag(), null, CONTENT, site)
        : new ConfigBinding(key(), SettingType.INT, tag(), text(), null, site);
  }

  private ModDetails mod() {
    return ModDetails.of(mostly("dev.example.demo", "?"), "1.0.0", "Demo")
        .withSettings(List.of(new ModDetails.Setting(key(), SettingType.INT, "3", null)));
  }

  /** With one item less, one more, or both. */
  private <T> List<T> varied(List<T> items, Supplier<T> another) {
    var next = new ArrayList<>(items);
    if (!next.isEmpty() && random.nextBoolean()) {
      next.remove(random.nextInt(next.size()));
    }
    if (random.nextBoolean()) {
      next.add(another.get());
    }
    return next;
  }

  private RowRef row() {
    return LimitsTest.row(LayoutIds.PLACEMENT, mostly(random.nextInt(3), -1));
  }

  private Tag tag() {
    return Tag.of(0x200, random.nextInt(2));
  }

  private String key() {
    return mostly("n", "m");
  }

  private String text() {
    return mostly(random.nextBoolean() ? "a" : "b", " ");
  }

  private <T> T mostly(T usual, T rare) {
    return random.nextInt(8) == 0 ? rare : usual;
  }
}
