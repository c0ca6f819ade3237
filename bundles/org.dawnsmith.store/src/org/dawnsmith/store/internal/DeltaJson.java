package org.dawnsmith.store.internal;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.Base64;
import java.util.function.Supplier;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.store.internal.delta.Delta;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.store.internal.json.JsonValue;
import org.dawnsmith.store.internal.json.StudioJson;

/** The file form of a byte delta. */
public final class DeltaJson {
  private static final int VERSION = 1;
  private static final String RESTORE =
      ". Restore this delta from Git or a backup, or revert the change that it holds";

  private DeltaJson() {}

  /** Where a project keeps a delta file with that content. */
  public static String path(String stem, byte[] file) {
    return "deltas/" + stem + "-" + Sha256.of(file) + ".json";
  }

  public static byte[] write(Delta delta) {
    var json = new JsonObject();
    json.addProperty("version", VERSION);
    json.addProperty("baseSha256", delta.baseSha256());
    json.addProperty("baseLength", delta.baseLength());
    json.addProperty("resultSha256", delta.resultSha256());
    json.addProperty("resultLength", delta.resultLength());
    json.add("operations", StudioJson.array(delta.operations(), DeltaJson::write));
    // Base64 is the one kind of text whose "+" Studio leaves as it is.
    return StudioJson.writeReadable(json, "");
  }

  public static Delta read(Path file, byte[] bytes) {
    JsonValue json = withAdvice(() -> JsonFile.decode(file, bytes).root());
    if (json.get("version").i32() != VERSION) {
      throw json.get("version").refusal("only delta version " + VERSION + " is understood");
    }
    return withAdvice(() -> delta(json));
  }

  /** Runs a step that applies the delta in a file, and ties its refusal to that file. */
  public static byte[] applying(Path file, Supplier<byte[]> step) {
    try {
      return step.get();
    } catch (Refusal e) {
      throw Refusal.in(file, e.getMessage() + RESTORE);
    }
  }

  private static <T> T withAdvice(Supplier<T> step) {
    try {
      return step.get();
    } catch (Refusal e) {
      Problem fault = e.problem();
      throw new Refusal(
          new Problem(
              fault.severity(), fault.message() + RESTORE, fault.key(), fault.file(), fault.line()),
          e);
    }
  }

  private static Delta delta(JsonValue json) {
    json.only("version", "baseSha256", "baseLength", "resultSha256", "resultLength", "operations");
    return new Delta(
        json.get("baseSha256").hash(),
        json.get("baseLength").i32(),
        json.get("resultSha256").hash(),
        json.get("resultLength").i32(),
        json.get("operations").list(DeltaJson::operation));
  }

  private static JsonElement write(Delta.Operation operation) {
    var json = new JsonObject();
    json.addProperty(
        "kind",
        switch (operation.kind()) {
          case COPY -> "Copy";
          case XOR -> "Xor";
          case ADD -> "Add";
        });
    json.addProperty("offset", operation.offset());
    json.addProperty("length", operation.length());
    json.addProperty(
        "data",
        operation.data() instanceof byte[] data ? Base64.getEncoder().encodeToString(data) : null);
    return json;
  }

  private static Delta.Operation operation(JsonValue json) {
    json.only("kind", "offset", "length", "data");
    return new Delta.Operation(
        json.get("kind").constant(Delta.Kind.class),
        json.get("offset").i32(),
        json.get("length").i32(),
        json.get("data").orNull(DeltaJson::base64));
  }

  private static byte[] base64(JsonValue json) {
    try {
      return Base64.getDecoder().decode(json.string());
    } catch (IllegalArgumentException e) {
      throw json.refusal("this is not Base64");
    }
  }
}
