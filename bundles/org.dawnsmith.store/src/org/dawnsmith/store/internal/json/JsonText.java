package org.dawnsmith.store.internal.json;

import com.google.gson.JsonElement;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.SequencedMap;

/** A value as {@link StudioJson#write} spells it at some depth, kept so that it is spelled once. */
public interface JsonText {
  long length();

  void putInto(ByteBuffer out);

  /** The place of a value: the file's line end, and how many lists and objects lie around it. */
  record Depth(String lineEnd, int level) {
    public Depth inner() {
      return new Depth(lineEnd, level + 1);
    }

    public JsonText of(JsonElement value) {
      return new Plain(StudioJson.write(value, newLine()));
    }

    /** An object of these properties, whose values were spelled for the {@link #inner} depth. */
    public JsonText object(SequencedMap<String, JsonText> properties) {
      var parts = new ArrayList<JsonText>();
      properties.forEach(
          (name, value) -> {
            parts.add(
                Plain.of((parts.isEmpty() ? "{" : ",") + inner().newLine() + '"' + name + "\": "));
            parts.add(value);
          });
      parts.add(Plain.of(newLine() + "}"));
      return new Joined(parts);
    }

    public String newLine() {
      return lineEnd + StudioJson.INDENT.repeat(level);
    }
  }

  /** Bytes as they stand in the file. */
  record Plain(byte[] bytes) implements JsonText {
    static Plain of(String text) {
      return new Plain(text.getBytes(StandardCharsets.US_ASCII));
    }

    @Override
    public long length() {
      return bytes.length;
    }

    @Override
    public void putInto(ByteBuffer out) {
      out.put(bytes);
    }
  }

  /** Texts, one after another. */
  record Joined(List<JsonText> parts) implements JsonText {
    @Override
    public long length() {
      return parts.stream().mapToLong(JsonText::length).sum();
    }

    @Override
    public void putInto(ByteBuffer out) {
      parts.forEach(part -> part.putInto(out));
    }
  }
}
