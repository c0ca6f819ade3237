package org.dawnsmith.fields.internal;

import java.nio.file.Path;
import java.util.HexFormat;
import org.dawnsmith.fields.internal.classes.ClassSet;
import org.dawnsmith.fields.internal.classes.RegistryReader;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/** A small tag of invented classes, whose bytes were worked out from the format by hand. */
final class Example {
  static final int THING = 0x80800500;
  static final int ROW = 0x80800501;
  static final Tag TAG = new Tag(0x81AB8000);
  static final long KEY = 0x386D4AFCE480C64EL;

  static final String REGISTRY =
      """
      {"build": {"id": "86657"},
       "classes": [
        {"align": 8, "class": "0x80800500", "name": "thing", "size": 40, "fields": [
          {"name": "size", "offset": 0, "type": 0},
          {"element": "0x80800501", "name": "rows", "offset": 8, "type": 1},
          {"name": "label", "offset": 24, "type": 4, "name_hash": "0x0000ABCD"},
          {"name": "far", "offset": 32, "type": 3}]},
        {"align": 4, "class": "0x80800501", "name": "s_row", "size": 4, "key_field": "tag",
         "poke_safe": true, "live_tier": 3, "tft_type": "line", "fields": [
          {"name": "tag", "offset": 0, "type": 2, "confidence": "high"}]}],
       "enums": [],
       "field_types": [
        {"align": 8, "id": 0, "kind": "scalar", "name": "u64", "size": 8},
        {"align": 8, "id": 1, "kind": "container", "name": "array", "size": 16},
        {"align": 4, "id": 2, "kind": "ref", "name": "tagref", "size": 4},
        {"align": 8, "id": 3, "kind": "ref", "name": "wideref", "size": 8},
        {"align": 8, "id": 4, "kind": "ref", "name": "string_ptr", "size": 8}],
       "format": "sunrise-tag-registry", "names": {"0x0000ABCD": "label"}, "version": 1}
      """;

  static final ClassSet CLASSES = new ClassSet(RegistryReader.read(Path.of("r.json"), REGISTRY));

  static final TagData DATA =
      TagData.wrap(
          TAG,
          HexFormat.of()
              .parseHex(
                  "5b00000000000000020000000000000020000000000000004000000000000000"
                      + "4ec680e4fc4a6d3800000000bd9f808002000000000000000105808000000000"
                      + "0080ab81c3b2a18000000000650080800300000000000000686900"));

  private Example() {}

  /** A set from the text of its classes, whose fields name their types. */
  static ClassSet classes(String json) {
    return new ClassSet(RegistryReader.read(Path.of("r.json"), registryOf(json)));
  }

  static String registryOf(String classes) {
    return "{'format': 'sunrise-tag-registry', 'version': 1, 'build': {'id': '86657'}, 'classes': [%s]}"
        .formatted(classes)
        .replace('\'', '"');
  }
}
