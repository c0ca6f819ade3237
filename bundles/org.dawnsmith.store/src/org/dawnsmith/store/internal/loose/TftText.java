package org.dawnsmith.store.internal.loose;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.packages.ByteRange;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.store.internal.json.JsonValue;
import org.dawnsmith.store.internal.json.StudioJson;
import org.eclipse.jdt.annotation.Nullable;

/** The text form of a {@code .tft} file. Importing an export gives the same bytes. */
public final class TftText {
  private static final String FORMAT = "sunrise-tft-text";
  private static final HexFormat HEX = HexFormat.of();

  private TftText() {}

  /**
   * Shows the data by its fields where that loses nothing, and otherwise in hex.
   *
   * @throws Refusal if no text gives this file again
   */
  public static byte[] export(Path shown, TftFile file) {
    return withFields(file)
        .flatMap(json -> ifExact(json, file))
        .or(() -> ifExact(withBytes(file), file))
        .orElseThrow(
            () ->
                Refusal.in(
                    shown,
                    "it has no text form, since an enum of its layout is not compact JSON with sorted keys"));
  }

  /**
   * @throws Refusal with the line, the key and the cause
   */
  public static TftFile read(JsonFile text) {
    JsonValue json = text.rootOfTables("; keep one of them");
    if (!json.get("format").isString() || !json.get("format").string().equals(FORMAT)) {
      throw json.get("format")
          .refusal("this must be " + Texts.quote(FORMAT) + " in the text form of a loose tag");
    } else if (json.get("version").i32() != 1) {
      throw json.get("version").refusal("only version 1 is understood");
    }
    json.only(
        "format",
        "version",
        "name",
        "tag_type",
        "game_name",
        "info",
        "class",
        "type_info",
        "build",
        "meta",
        "layout",
        "fields",
        "bytes",
        "refs",
        "unknown");
    String name = TextValues.checked(json.get("name"), TftNames::faultOfName);
    TextValues.checked(json.get("tag_type"), type -> TftNames.faultOfType(type, name));
    TftLayout layout = json.get("layout").orNull(LayoutJson::read);
    FieldImport.Content content = content(json, layout);
    patch(content.data(), json.get("unknown"));
    return new TftFile(
        name,
        json.get("class").hex(8),
        json.get("type_info").hex(8),
        json.get("build").hash(),
        json.get("game_name").orNull(value -> TextValues.checked(value, TftNames::faultOfGameName)),
        layout,
        content.data(),
        references(json, content),
        json.get("info").orNull(TextValues::unicode),
        json.get("meta").orNull(TextValues::plainHex));
  }

  private static FieldImport.Content content(JsonValue json, @Nullable TftLayout layout) {
    JsonValue fields = json.get("fields");
    if (fields.isPresent() == json.get("bytes").isPresent()) {
      throw fields.refusal("the file must have either \"fields\" or \"bytes\"");
    } else if (layout != null && fields.isPresent()) {
      return FieldImport.of(layout.classSet(), json.get("class").hex(8), fields);
    } else if (layout == null
        && (fields.isPresent() || !json.get("refs").listOrEmpty(row -> row).isEmpty())) {
      throw json.get("layout").refusal("a file with fields or references needs this");
    }
    return new FieldImport.Content(TextValues.plainHex(json.get("bytes")), List.of());
  }

  private static void patch(byte[] data, JsonValue runs) {
    if (runs.isPresent()) {
      TextValues.putRuns(runs, data, 0, data.length);
    }
  }

  private static List<TftReference> references(JsonValue json, FieldImport.Content content) {
    var all = new ArrayList<>(content.references());
    all.addAll(json.get("refs").listOrEmpty(row -> new FieldImport.Written(reference(row), row)));
    all.sort(Comparator.comparingInt(written -> written.reference().offset()));
    var references = new ArrayList<TftReference>();
    for (FieldImport.Written written : all) {
      TftReference next = written.reference();
      TftReference last = references.isEmpty() ? null : references.getLast();
      if (last != null && next.equals(last) && written.place().isString()) {
        continue; // Fields that overlap show one reference twice.
      } else if (next.faultIn(content.data(), last == null ? 0 : last.end()).orElse(null)
          instanceof String fault) {
        throw written.place().refusal(fault);
      }
      references.add(next);
    }
    return List.copyOf(references);
  }

  private static TftReference reference(JsonValue row) {
    row.only("flags", "kind", "offset", "target");
    TftReference.Kind kind =
        Stream.of(TftReference.Kind.values())
            .filter(known -> known.word().equals(row.get("kind").string()))
            .findFirst()
            .orElseThrow(() -> row.get("kind").refusal("this must be \"tagref\" or \"wideref\""));
    return new TftReference(
        TextValues.required(row.get("offset")).i32(),
        kind,
        (int) row.get("flags").integer(0, 0xFF),
        TextValues.checked(row.get("target"), kind::faultOfTarget));
  }

  private static Optional<byte[]> ifExact(JsonObject json, TftFile file) {
    byte[] text = StudioJson.writeStable(json);
    try {
      TftFile again = read(JsonFile.decode(Path.of(""), text));
      return Arrays.equals(again.toBytes(), file.toBytes()) ? Optional.of(text) : Optional.empty();
    } catch (Refusal doesNotImport) {
      return Optional.empty();
    }
  }

  private static Optional<JsonObject> withFields(TftFile file) {
    if (!(file.layout() instanceof TftLayout layout
        && FieldExport.of(layout.classSet(), file).orElse(null) instanceof FieldExport.View view)) {
      return Optional.empty();
    }
    byte[] canonical;
    try {
      JsonValue fields = JsonFile.decode(Path.of(""), StudioJson.writeStable(view.fields())).root();
      canonical = FieldImport.of(layout.classSet(), file.tagClass(), fields).data();
    } catch (Refusal doesNotImport) {
      return Optional.empty();
    }
    if (canonical.length != file.data().length) {
      return Optional.empty();
    }
    var unknown = new JsonObject();
    for (ByteRange run :
        TagData.wrap(Tag.NONE, canonical).differences(TagData.wrap(Tag.NONE, file.data()))) {
      unknown.addProperty(
          Integer.toString(run.offset()), HEX.formatHex(file.data(), run.offset(), run.end()));
    }
    JsonObject json = head(file, view.hidden());
    json.add("fields", view.fields());
    json.add("unknown", unknown);
    return Optional.of(json);
  }

  private static JsonObject withBytes(TftFile file) {
    JsonObject json = head(file, file.references());
    json.addProperty("bytes", HEX.formatHex(file.data()));
    json.add("unknown", new JsonObject());
    return json;
  }

  private static JsonObject head(TftFile file, List<TftReference> listed) {
    var json = new JsonObject();
    json.addProperty("format", FORMAT);
    json.addProperty("version", 1);
    json.addProperty("name", file.name());
    json.addProperty("tag_type", TftNames.typeOf(file.name()));
    json.add("class", TextValues.id(file.tagClass()));
    json.add("type_info", TextValues.id(file.typeInfo()));
    json.addProperty("build", file.build().toLowerCase(Locale.ROOT));
    if (file.gameName() instanceof String gameName) {
      json.addProperty("game_name", gameName);
    }
    if (file.info() instanceof String info) {
      json.addProperty("info", info);
    }
    if (file.meta() instanceof byte[] meta) {
      json.addProperty("meta", HEX.formatHex(meta));
    }
    if (file.layout() instanceof TftLayout layout) {
      json.add("layout", LayoutJson.write(layout));
    }
    json.add("refs", StudioJson.array(listed, TftText::row));
    return json;
  }

  private static JsonElement row(TftReference reference) {
    var json = new JsonObject();
    if (reference.flags() != 0) {
      json.addProperty("flags", reference.flags());
    }
    json.addProperty("kind", reference.kind().word());
    json.addProperty("offset", reference.offset());
    json.addProperty("target", reference.target());
    return json;
  }
}
