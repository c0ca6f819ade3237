package org.dawnsmith.store.internal;

import java.util.Collection;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.BindingSite;
import org.dawnsmith.model.Change;
import org.dawnsmith.model.ConfigBinding;
import org.dawnsmith.model.EditKinds;
import org.dawnsmith.model.Fingerprint;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.ObjectGroup;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.model.SettingType;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Tag;

/** Valid manifests with every feature, awkward text and awkward numbers. */
final class RandomManifests {
  private static final String LETTERS = "abZ09 \"\\/&'+<>`é中\uD83D\uDE00=%";

  private final Random random;

  RandomManifests(long seed) {
    random = new Random(seed);
  }

  Manifest next() {
    List<Asset> assets = IntStream.range(0, count()).mapToObj(this::asset).toList();
    List<ConfigBinding> bindings = IntStream.range(0, count()).mapToObj(this::binding).toList();
    return Manifest.named(text())
        .withChanges(
            some(
                () ->
                    new Change(
                        tag(), text(), fingerprint(), fingerprint(), "deltas/" + hash() + ".json")))
        .withAssets(assets)
        .withMod(bindings.isEmpty() && random.nextBoolean() ? null : mod())
        .withEdits(some(this::edit))
        .withBindings(bindings)
        .withNames(
            some(this::hash).stream().collect(Collectors.toMap(key -> "row:" + key, key -> text())))
        .withGroups(
            some(
                () ->
                    new ObjectGroup(
                        hash(), text(), List.of(row(LayoutIds.LIGHT)), some(this::part))));
  }

  /** With one part of it added to, changed, thinned out or replaced. */
  Manifest changed(Manifest old) {
    Manifest other = next();
    return switch (random.nextInt(12)) {
      case 0 -> other;
      case 1 -> old.withName(text()).withMod(other.mod().orElse(null));
      case 2 -> old.withChanges(other.changes().values()).withNames(other.names());
      case 3 -> old.withAssets(other.assets()).withBindings(other.bindings());
      case 4 -> old.withEdits(other.edits().values()).withGroups(other.groups().values());
      case 5 -> old.withoutEdits(someOf(old.edits().keySet()));
      case 6 ->
          old.withEdits(
              someOf(old.edits().values()).stream().map(edit -> edit.withName(text())).toList());
      case 7 -> someOf(old.names().keySet()).stream().findFirst().map(old::withoutName).orElse(old);
      case 8 ->
          someOf(old.groups().keySet()).stream().findFirst().map(old::withoutGroup).orElse(old);
      case 9 ->
          someOf(old.changes().keySet()).stream().findFirst().map(old::withoutChange).orElse(old);
      default -> old.withGroups(someOf(old.groups().values()).stream().map(this::changed).toList());
    };
  }

  private ObjectGroup changed(ObjectGroup group) {
    return group
        .without(someOf(group.members()).stream().map(RowRef::key).toList(), someOf(group.parts()))
        .with(some(() -> row(LayoutIds.LIGHT)), some(this::part));
  }

  private <T> List<T> someOf(Collection<T> items) {
    return items.stream().filter(item -> random.nextBoolean()).toList();
  }

  private Asset asset(int index) {
    var entry =
        new Asset.NativeEntry(
            random.nextInt(0x100, 0xD00),
            index,
            random.nextInt(),
            random.nextInt(),
            maybe(this::text),
            some(random::nextLong));
    return switch (random.nextInt(3)) {
      case 0 -> new Asset(hash(), "a b.png", "assets/" + hash(), fingerprint(), null, null);
      case 1 -> new Asset(hash(), "é.bin", "assets/" + hash(), fingerprint(), entry, null);
      default ->
          new Asset(
              hash(),
              "d",
              "deltas/" + hash(),
              fingerprint(),
              entry,
              new Asset.Base(tag(), fingerprint()));
    };
  }

  private ModDetails mod() {
    return new ModDetails(
        "a.b",
        "1.2.3",
        text(),
        maybe(this::text),
        maybe(() -> some(this::text)),
        maybe(this::text),
        maybe(() -> List.of(new ModDetails.Dependency("c.d", "1.0.0", maybe(() -> "2.0.0")))),
        maybe(List::of),
        random.nextBoolean(),
        List.of(new ModDetails.Setting("x", SettingType.FLOAT, "+1.50", maybe(this::text))));
  }

  private ConfigBinding binding(int index) {
    var site =
        new BindingSite(BindingSite.PROPERTY, index, 1, 2, 184, hash(), random.nextInt(), text());
    return new ConfigBinding("x", SettingType.FLOAT, tag(), null, fingerprint(), site);
  }

  private ObjectEdit edit() {
    Vec3 v = new Vec3(number(), number(), number());
    Values pose =
        new Values(
            v,
            maybe(() -> Quat.fromEuler(new Vec3(random.nextInt(360), 20, 30))),
            maybe(() -> -0.5f),
            null);
    return switch (random.nextInt(4)) {
      case 0 ->
          new ObjectEdit(
              EditKinds.TRIGGER_BOUNDS,
              row(LayoutIds.TRIGGER_VOLUME),
              Values.NONE.withBounds(new Box(v, v)));
      case 1 ->
          new ObjectEdit(
              EditKinds.ADD_PLACEMENT,
              row(LayoutIds.CONTAINER),
              text(),
              pose.withScale(null),
              tag());
      case 2 -> new ObjectEdit("com.example.Link", row("com.example.Waypoint"), pose);
      default ->
          new ObjectEdit(
              EditKinds.TRANSFORM, row(LayoutIds.PLACEMENT), maybe(this::text), pose, null);
    };
  }

  private RowRef row(String layout) {
    return new RowRef(
        new RowKey(tag(), layout, random.nextInt(1 << 20)),
        48,
        random.nextInt(-1, 9),
        random.nextLong() | 1,
        hash());
  }

  private PartKey part() {
    return new PartKey(
        tag(),
        tag(),
        random.nextInt(-1, 99),
        tag(),
        -1,
        tag(),
        random.nextInt(999),
        -1,
        0,
        random.nextInt());
  }

  /** Any finite float, from the subnormal to the largest. */
  private float number() {
    float value = Float.intBitsToFloat(random.nextInt());
    return Float.isFinite(value) ? value : -0f;
  }

  private String text() {
    int[] letters = LETTERS.codePoints().toArray();
    return "a"
        + new String(random.ints(6, 0, letters.length).map(i -> letters[i]).toArray(), 0, 6)
        + "z";
  }

  private Tag tag() {
    return Tag.of(random.nextInt(0x100, 0x1A00), random.nextInt(8192));
  }

  private Fingerprint fingerprint() {
    return new Fingerprint(hash(), random.nextInt(1 << 20));
  }

  private String hash() {
    return Sha256.of(Long.toString(random.nextLong()));
  }

  private int count() {
    return random.nextBoolean() ? 0 : random.nextInt(1, 4);
  }

  private <T> List<T> some(Supplier<T> make) {
    return Stream.generate(make).limit(count()).toList();
  }

  private <T> T maybe(Supplier<T> make) {
    return random.nextBoolean() ? make.get() : null;
  }
}
