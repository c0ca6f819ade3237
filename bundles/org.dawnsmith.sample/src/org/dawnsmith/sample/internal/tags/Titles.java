package org.dawnsmith.sample.internal.tags;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.TreeMap;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.References;
import org.dawnsmith.sample.internal.plan.MissionPlan;
import org.dawnsmith.sample.internal.plan.Place;

/** Writes the localised strings: the titles of a map, its districts and its missions. */
final class Titles {
  private static final int CONTAINER = 0x80809A88;
  private static final int HASH_ROW = 0x80800070;
  private static final int STRING_DATA = 0x80809A8A;
  private static final int STRING = 0x80809A8E;
  private static final int PART = 0x80809A90;
  private static final int BYTE_ROW = 0x80800005;
  private static final int LANGUAGES = 13;

  private Titles() {}

  /** Every language gets the English text. */
  static Tag add(Shelf shelf, Place place, List<MissionPlan> missions) {
    var titles = new TreeMap<Integer, String>(Integer::compareUnsigned);
    titles.put(References.nameHash(place.name()), place.title());
    missions.forEach(mission -> titles.put(References.nameHash(mission.name()), mission.title()));
    place
        .districts()
        .forEach(district -> titles.put(References.nameHash(district.name()), district.title()));
    var container = new TagEditor(0x50);
    for (int language = 0; language < LANGUAGES; language++) {
      container.put(
          0x18 + 4 * language, shelf.add(STRING_DATA, data(List.copyOf(titles.values()))));
    }
    TagEncodings.array(
        container,
        0x08,
        HASH_ROW,
        4,
        List.copyOf(titles.keySet()),
        (row, hash) -> container.put32(row, hash));
    return shelf.name(shelf.addRoot(CONTAINER, container), place.name() + ":strings");
  }

  private static TagEditor data(List<String> texts) {
    var data = new TagEditor(0x58);
    Rows parts = data.appendArray(0x08, PART, texts.size(), 0x20);
    byte[] all = String.join("", texts).getBytes(StandardCharsets.UTF_8);
    int at = data.appendArray(0x38, BYTE_ROW, all.length, 1).start();
    data.put(at, all);
    Rows strings = data.appendArray(0x48, STRING, texts.size(), 0x10);
    for (int i = 0; i < texts.size(); i++) {
      String text = texts.get(i);
      int length = text.getBytes(StandardCharsets.UTF_8).length;
      int part = parts.offset(i);
      data.putPointer(part + 0x08, at)
          .put32(part + 0x10, References.NO_NAME)
          .put16(part + 0x14, length)
          .put16(part + 0x16, text.codePointCount(0, text.length()))
          .put16(part + 0x1A, 0xF400)
          .putPointer(strings.offset(i), part)
          .put64(strings.offset(i) + 8, 1);
      at += length;
    }
    return data;
  }
}
