package org.dawnsmith.store.internal;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.dawnsmith.model.Supplement.Section;
import org.dawnsmith.store.internal.json.JsonText;
import org.dawnsmith.store.internal.json.JsonText.Depth;
import org.dawnsmith.store.internal.json.ListText;
import org.dawnsmith.store.internal.json.StudioJson;

/**
 * {@code dawnsmith.json} as the text of each item, so that the next version spells only the items
 * that differ. It can have a label for each of very many edits.
 */
final class SupplementText {
  private final Depth top;
  private final Map<Section, ListText<String, String, JsonText>> tables =
      new EnumMap<>(Section.class);
  private final SupplementFile content;

  /** The text of an empty file, from which any other can follow. */
  SupplementText(String lineEnd) {
    top = new Depth(lineEnd, 0);
    content = SupplementFile.ABSENT;
  }

  SupplementText(SupplementFile next, SupplementText old) {
    top = old.top;
    content = next;
    for (Section section : Section.values()) {
      if (section != Section.UNKNOWN) {
        tables.put(
            section,
            old.tables
                .getOrDefault(section, ListText.emptyTable(top.inner()))
                .following(
                    next.supplement().items(section),
                    (key, value) -> property(key, new JsonPrimitive(value))));
      }
    }
  }

  byte[] bytes() {
    var sections = new TreeMap<String, JsonText>();
    tables.forEach(
        (section, table) -> {
          if (!table.isEmpty()) {
            JsonText name = plain('"' + section.id() + "\": ");
            sections.put(section.id(), new JsonText.Joined(List.of(name, table)));
          }
        });
    content
        .supplement()
        .items(Section.UNKNOWN)
        .forEach((name, json) -> sections.put(name, property(name, JsonParser.parseString(json))));
    if (!content.guard().isEmpty()) {
      sections.put(
          SupplementFile.GUARD, property(SupplementFile.GUARD, new JsonPrimitive(content.guard())));
    }
    var inOrder = new TreeMap<Integer, JsonText>();
    inOrder.put(
        0, property(SupplementFile.VERSION, new JsonPrimitive(SupplementFile.LATEST_VERSION)));
    sections.values().forEach(section -> inOrder.put(inOrder.size(), section));
    JsonText root =
        ListText.<Integer, JsonText, JsonText>emptyTable(top)
            .following(inOrder, (place, section) -> section);
    JsonText whole = new JsonText.Joined(List.of(root, plain(top.lineEnd())));
    ByteBuffer bytes = ByteBuffer.allocate(Math.toIntExact(whole.length()));
    whole.putInto(bytes);
    return bytes.array();
  }

  /** A value of several lines is indented as a section. */
  private JsonText property(String name, JsonElement value) {
    return plain(
        StudioJson.readable(new JsonPrimitive(name), "")
            + ": "
            + StudioJson.readable(value, top.inner().newLine()));
  }

  private static JsonText plain(String text) {
    return new JsonText.Plain(text.getBytes(StandardCharsets.UTF_8));
  }
}
