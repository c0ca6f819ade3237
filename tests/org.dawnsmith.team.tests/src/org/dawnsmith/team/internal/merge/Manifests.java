package org.dawnsmith.team.internal.merge;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.model.SettingType;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.store.internal.ManifestReader;
import org.dawnsmith.store.internal.json.JsonFile;

/** Small manifests, and merges that go through the text as Git's do. */
final class Manifests {
  static final String HASH = "A".repeat(64);
  static final Tag TABLE = Tag.of(0x120, 1);
  static final Manifest EMPTY =
      Manifest.named("Test").withMod(ModDetails.of("dev.test", "1.0.0", "Test"));

  private Manifests() {}

  static RowRef row(String layout, int number, long identity) {
    return new RowRef(new RowKey(TABLE, layout, 48 * number), 48, number, identity, HASH);
  }

  static RowRef row(int number) {
    return row(LayoutIds.STATIC_INSTANCE, number, 0);
  }

  static Values at(float x) {
    return Values.NONE.withPosition(new Vec3(x, 0, 0));
  }

  static Manifest set(Manifest manifest, int row, Values values) {
    ObjectEdit old = manifest.edits().get(row(row).key().toString());
    return manifest.withEdits(
        List.of(
            new ObjectEdit(
                EditKinds.TRANSFORM, row(row), old == null ? values : values.over(old.values()))));
  }

  static Manifest copy(Manifest manifest, int row, long identity, float x) {
    return manifest.withEdits(
        List.of(
            new ObjectEdit(
                EditKinds.ADD_INSTANCE, row(LayoutIds.STATIC_INSTANCE, row, identity), at(x))));
  }

  static Manifest name(Manifest manifest, int row, String name) {
    return manifest.withNames(Map.of(Manifest.nameKey(row(row).key()), name));
  }

  /** With no rows, the group is deleted. */
  static Manifest group(Manifest manifest, String id, int... rows) {
    return rows.length == 0
        ? manifest.withoutGroup(id)
        : manifest.withGroups(
            List.of(
                new ObjectGroup(
                    id,
                    "Group " + id,
                    IntStream.of(rows).mapToObj(Manifests::row).toList(),
                    List.of())));
  }

  static Manifest setting(Manifest manifest, String key, String value) {
    ModDetails mod = manifest.mod().orElseThrow();
    var settings = new ArrayList<>(mod.settings());
    settings.removeIf(setting -> setting.key().equals(key));
    if (value != null) {
      settings.add(new ModDetails.Setting(key, SettingType.INT, value, null));
    }
    return manifest.withMod(mod.withSettings(settings));
  }

  static Manifest bind(Manifest manifest, String key) {
    var site = new BindingSite(BindingSite.COMPARISON, 16, -1, -1, -1, HASH, 0, "Binding 0");
    return manifest.withBindings(
        List.of(
            new ConfigBinding(key, SettingType.INT, TABLE, null, new Fingerprint(HASH, 64), site)));
  }

  static Manifest asset(Manifest manifest, String id, int index) {
    var entry = new Asset.NativeEntry(0xC00, index, 1, 0, null, List.of());
    var asset =
        new Asset(id, id + ".bin", "assets/" + id + ".bin", new Fingerprint(HASH, 1), entry, null);
    return manifest.withAssets(
        Stream.concat(manifest.assets().stream(), Stream.of(asset)).toList());
  }

  static Manifest delta(Manifest manifest, int index, int size) {
    var change =
        new Change(
            Tag.of(0x120, index),
            "w64_test_0120_0",
            new Fingerprint(HASH, 8),
            new Fingerprint(HASH, size),
            "deltas/" + index + "-" + size + ".json");
    return manifest.withChanges(List.of(change));
  }

  static Merged merge(Manifest base, Manifest ours, Manifest theirs) {
    return ThreeWay.merge(Merged.of(base), ours, theirs);
  }

  static Manifest clean(Manifest base, Manifest ours, Manifest theirs) {
    return read(text(merge(base, ours, theirs)));
  }

  static String text(Merged merged) {
    return new String(merged.bytes("\n"), StandardCharsets.UTF_8);
  }

  static Manifest read(String text) {
    return ManifestReader.read(new JsonFile(Path.of("manifest"), text));
  }

  /** What an editor's "accept" buttons do, with a side for each marker's label. */
  static String byHand(String text, Function<String, Side> choice) {
    return Pattern.compile(
            "<<<<<<< ours: ([^\n]*)\n(.*?)=======\n(.*?)>>>>>>> [^\n]*\n", Pattern.DOTALL)
        .matcher(text)
        .replaceAll(
            hunk ->
                Matcher.quoteReplacement(
                    choice.apply(hunk.group(1)).of(hunk.group(2), hunk.group(3))));
  }

  /** Equal for equal content, list order aside. */
  static List<Object> unordered(Manifest manifest) {
    return List.of(
        manifest.name(),
        manifest.version(),
        manifest.edits(),
        manifest.names(),
        manifest.changes(),
        Set.copyOf(manifest.assets()),
        Set.copyOf(manifest.bindings()),
        Set.copyOf(manifest.mod().orElseThrow().settings()),
        manifest.mod().orElseThrow().withSettings(List.of()),
        manifest.groups().values().stream()
            .map(group -> List.of(group.id(), group.name(), Set.copyOf(group.keys())))
            .toList());
  }
}
