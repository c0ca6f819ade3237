package org.dawnsmith.store.internal;

import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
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
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.ObjectGroup;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.model.SettingType;
import org.dawnsmith.model.Values;
import org.dawnsmith.model.internal.EditLimits;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.model.internal.Validators;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.store.internal.json.JsonValue;
import org.dawnsmith.store.internal.json.StreamedList;
import org.eclipse.jdt.annotation.Nullable;

/** Reads a manifest of versions 1 to 7, refusing whatever a later save could not write back. */
public final class ManifestReader {
  private static final String REPAIR = "; \"dawnsmith resolve\" repairs this, or says how";

  private ManifestReader() {}

  /**
   * @throws Refusal with the file, the cause and, where there is one, the line
   */
  public static Manifest read(JsonFile file) {
    if (ConflictMarkers.in(file) instanceof ConflictMarkers markers) {
      throw markers.refusal();
    }
    var edits = new StreamedList<>("objectEdits", unique(ManifestReader::edit, ObjectEdit::key));
    JsonValue json = understood(file.rootWithoutRepeats(REPAIR, edits));
    try {
      return read(json, edits.items(json), file);
    } catch (Refusal e) {
      Problem fault = e.problem();
      throw new Refusal(
          new Problem(
              fault.severity(), fault.message() + REPAIR, fault.key(), fault.file(), fault.line()));
    }
  }

  /** Refuses what a newer editor may have written, which is not for a repair to drop. */
  static JsonValue understood(JsonValue json) {
    JsonValue version = json.get("version");
    if (version.i32() < 1 || version.i32() > Manifest.LATEST_VERSION) {
      throw version.refusal(
          "project version "
              + version.i32()
              + " is not understood; Dawnsmith reads versions 1 to "
              + Manifest.LATEST_VERSION);
    }
    return json.only(
        "version",
        "name",
        "changes",
        "addedAssets",
        "mod",
        "objectEdits",
        "configBindings",
        "objectNames",
        "objectGroups");
  }

  private static Manifest read(JsonValue json, List<ObjectEdit> edits, JsonFile file) {
    JsonValue version = json.get("version");
    Manifest checked = Manifest.named(json.get("name").string()).withEdits(edits);
    Manifest manifest =
        checked
            .withChanges(json.get("changes").list(unique(ManifestReader::change, Change::tag)))
            .withAssets(json.get("addedAssets").list(ManifestReader::asset))
            .withMod(json.get("mod").orNull(ModJson::read))
            .withBindings(json.get("configBindings").listOrEmpty(ManifestReader::binding))
            .withNames(
                json
                    .get("objectNames")
                    .listOrEmpty(unique(ManifestReader::name, Map.Entry::getKey))
                    .stream()
                    .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)))
            .withGroups(
                json.get("objectGroups")
                    .listOrEmpty(unique(group -> group(group, version.i32()), ObjectGroup::id)));
    boolean hasEdits = json.get("objectEdits").isPresent();
    int needed = Math.max(manifest.version(), hasEdits ? 2 : 1);
    if (version.i32() < needed) {
      throw version.refusal(
          "the project says version "
              + version.i32()
              + ", but what it holds needs version "
              + needed);
    } else if (version.i32() == 2 && !hasEdits) {
      throw version.refusal("a version 2 project must have \"objectEdits\"");
    }
    Validators.firstError(checked, manifest)
        .ifPresent(
            problem -> {
              throw new Refusal(problem.in(file.path(), 0));
            });
    return manifest;
  }

  static Change change(JsonValue json) {
    json.only(
        "tagHash",
        "packageName",
        "originalSha256",
        "originalSize",
        "editedSize",
        "deltaPath",
        "resultSha256");
    return new Change(
        tag(json.get("tagHash")),
        json.get("packageName").stringOrEmpty(),
        new Fingerprint(json.get("originalSha256").hash(), json.get("originalSize").i32()),
        new Fingerprint(json.get("resultSha256").hash(), json.get("editedSize").i32()),
        path(json.get("deltaPath")));
  }

  static Asset asset(JsonValue json) {
    json.only(
        "id",
        "name",
        "path",
        "sha256",
        "size",
        "native",
        "baseTagHash",
        "originalSha256",
        "originalSize");
    Fingerprint original = original(json);
    if (json.get("baseTagHash").isPresent() != (original != null)) {
      throw json.refusal(
          "a derived asset must have baseTagHash, originalSha256 and originalSize, and any other asset must have none of them");
    }
    return new Asset(
        json.get("id").string(),
        json.get("name").string(),
        path(json.get("path")),
        new Fingerprint(json.get("sha256").hash(), json.get("size").integer(0, Long.MAX_VALUE)),
        json.get("native").orNull(ManifestReader::entry),
        original == null ? null : new Asset.Base(tag(json.get("baseTagHash")), original));
  }

  private static Asset.NativeEntry entry(JsonValue json) {
    json.only("packageId", "reference", "typeInfo", "name", "entryIndex", "wideHashes");
    if (!json.get("entryIndex").isPresent()) {
      throw json.refusal("\"entryIndex\" is missing");
    }
    return new Asset.NativeEntry(
        json.get("packageId").i32(),
        json.get("entryIndex").i32(),
        json.get("reference").u32(),
        json.get("typeInfo").u32(),
        json.get("name").orNull(JsonValue::string),
        json.get("wideHashes").listOrEmpty(ManifestReader::alias));
  }

  private static long alias(JsonValue json) {
    String digits = json.string();
    if (digits.length() != 16 || !digits.chars().allMatch(HexFormat::isHexDigit)) {
      throw json.refusal("an alias must be exactly 16 hex digits");
    }
    return HexFormat.fromHexDigitsToLong(digits);
  }

  static ObjectEdit edit(JsonValue json) {
    json.only(
        "kind",
        "target",
        "name",
        "position",
        "rotation",
        "scale",
        "minimum",
        "maximum",
        "model",
        "spawnRole");
    Vec3 minimum = json.get("minimum").orNull(ManifestReader::vector);
    Vec3 maximum = json.get("maximum").orNull(ManifestReader::vector);
    var stored =
        new ObjectEdit(
            json.get("kind").nameAmong(EditKinds.STANDARD),
            row(json.get("target")),
            json.get("name").orNull(JsonValue::string),
            new Values(
                json.get("position").orNull(ManifestReader::vector),
                json.get("rotation").orNull(ManifestReader::quaternion),
                json.get("scale").orNull(JsonValue::f32),
                minimum == null || maximum == null ? null : new Box(minimum, maximum)),
            json.get("model").orNull(ManifestReader::tag));
    ObjectEdit edit = ForkSpawnPoints.converted(stored, json);
    // Checked here and not with the whole manifest, because here the line is known.
    Consumer<Problem> refuse =
        problem -> {
          throw new Refusal(json.refusal(problem.message()).problem().about(edit.key()));
        };
    if ((minimum == null) != (maximum == null)) {
      refuse.accept(
          Problem.error("\"minimum\" and \"maximum\" must both be given, or neither")
              .about(edit.key()));
    }
    EditLimits.check(edit, refuse);
    return edit;
  }

  private static RowRef row(JsonValue json) {
    json.only("sourceTag", "layout", "offset", "length", "index", "identity", "originalSha256");
    return new RowRef(
        new RowKey(
            tag(json.get("sourceTag")),
            json.get("layout").nameAmong(LayoutIds.STANDARD),
            json.get("offset").i32()),
        json.get("length").i32(),
        json.get("index").i32(),
        json.get("identity").u64(),
        json.get("originalSha256").hash());
  }

  static ConfigBinding binding(JsonValue json) {
    json.only(
        "key",
        "type",
        "tagHash",
        "addedAssetId",
        "classHash",
        "originalSha256",
        "originalSize",
        "site");
    if (json.get("classHash").u32() != ConfigBinding.RESOURCE_CLASS) {
      throw json.get("classHash")
          .refusal(
              "only UI resources can be bound, whose class is "
                  + Integer.toUnsignedString(ConfigBinding.RESOURCE_CLASS));
    }
    return new ConfigBinding(
        json.get("key").string(),
        json.get("type").constant(SettingType.class),
        tag(json.get("tagHash")),
        json.get("addedAssetId").orNull(JsonValue::string),
        original(json),
        site(json.get("site")));
  }

  private static BindingSite site(JsonValue json) {
    json.only(
        "profile",
        "rowOffset",
        "ownerIndex",
        "componentIndex",
        "poolOffset",
        "guardSha256",
        "literalBits",
        "name");
    return new BindingSite(
        json.get("profile").string(),
        json.get("rowOffset").i32(),
        json.get("ownerIndex").i32(),
        json.get("componentIndex").i32(),
        json.get("poolOffset").i32(),
        json.get("guardSha256").hash(),
        json.get("literalBits").u32(),
        json.get("name").stringOrEmpty());
  }

  static Map.Entry<String, String> name(JsonValue json) {
    json.only("key", "name");
    return Map.entry(json.get("key").string(), json.get("name").string());
  }

  static ObjectGroup group(JsonValue json, int version) {
    json.only("id", "name", "members", "collisionParts");
    JsonValue parts = json.get("collisionParts");
    if (parts.isPresent() && version < 7) {
      throw parts.refusal("collision parts need project version 7");
    }
    return new ObjectGroup(
        json.get("id").string(),
        json.get("name").string(),
        json.get("members").listOrEmpty(ManifestReader::row),
        parts.listOrEmpty(
            part ->
                PartKey.parse(part.string())
                    .orElseThrow(
                        () ->
                            part.refusal(
                                Texts.quote(part.string())
                                    + " is not the key of a collision part"))));
  }

  private static @Nullable Fingerprint original(JsonValue json) {
    JsonValue hash = json.get("originalSha256");
    JsonValue size = json.get("originalSize");
    if (hash.isPresent() != size.isPresent()) {
      throw json.refusal("\"originalSha256\" and \"originalSize\" must both be given, or neither");
    }
    return hash.isPresent() ? new Fingerprint(hash.hash(), size.i32()) : null;
  }

  private static Vec3 vector(JsonValue json) {
    List<Float> v = floats(json, 3);
    return new Vec3(v.get(0), v.get(1), v.get(2));
  }

  private static Quat quaternion(JsonValue json) {
    List<Float> q = floats(json, 4);
    return new Quat(q.get(0), q.get(1), q.get(2), q.get(3));
  }

  private static List<Float> floats(JsonValue json, int count) {
    List<Float> values = json.list(JsonValue::f32);
    if (values.size() != count) {
      throw json.refusal("this must have " + count + " numbers, but has " + values.size());
    }
    return values;
  }

  private static Tag tag(JsonValue json) {
    return new Tag(json.u32());
  }

  private static String path(JsonValue json) {
    return json.string().replace('\\', '/');
  }

  /** A reader of list items that refuses a second item with the same key. */
  private static <T> Function<JsonValue, T> unique(
      Function<JsonValue, T> read, Function<T, Object> key) {
    var seen = new HashSet<Object>();
    return json -> {
      T item = read.apply(json);
      if (!seen.add(key.apply(item))) {
        throw json.refusal(Texts.printable(key.apply(item).toString()) + " is listed twice");
      }
      return item;
    };
  }
}
