package org.dawnsmith.fields.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.HexFormat;
import org.dawnsmith.fields.internal.query.QueryNode;
import org.dawnsmith.packages.TagData;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FieldInputTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          i8      | 1  | -128                 | 80
          u64     | 8  | 18446744073709551615 | ffffffffffffffff
          u16     | 2  | 0x1f                 | 1f00
          bool32  | 4  | true                 | 01000000
          f16     | 2  | 1,5                  | 003e
          f64     | 8  | 0.1                  | 9a9999999999b93f
          vec2    | 8  | 1, -2                | 0000803f000000c0
          strhash | 4  | "default"            | 98fba82e
          strhash | 4  | 2EA8FB98             | 98fba82e
          flags   | 1  | 12                   | 0c
          u32     | 3  | 01 02 ff             | 0102ff
          tagref  | 4  | a.thing              | 0080ab81
          wideref | 8  | 81AB8000             | 4ec680e4fc4a6d38
          tagptr  | 16 | a.thing 0x5 8        | 0080ab81050000000800000000000000
          """)
  void aTypedValueBecomesItsBytes(String type, int width, String typed, String bytes) {
    assertEquals(bytes, typeInto(type, width, typed));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          u8      | 1  | 256              | from 0 to 255
          i16     | 2  | 1.5              | from -32768 to 32767
          u32     | 4  | -1               | from 0 to
          f16     | 2  | 70000            | too large
          f32     | 4  | NaN              | not a number
          strhash | 4  | 12345678         | could mean two numbers
          pad     | 3  | 0102             | takes 3 bytes
          tagref  | 4  | nothing          | is not a tag
          wideref | 8  | 0000000000000007 | No tag of this game has the key
          wideref | 8  | 810B8006         | no 64-bit key
          tagptr  | 16 | a.thing 0 16     | no offset 16
          """)
  void aValueThatDoesNotFitIsRefused(String type, int width, String typed, String cause) {
    assertRefused(() -> typeInto(type, width, typed), cause);
  }

  private static String typeInto(String type, int width, String typed) {
    String json =
        "{'class': '0x80800500', 'name': 'c', 'fields': [{'name': 'f', 'offset': 0, 'type': '%s', 'length': %d}]}";
    byte[] bytes = new byte[width];
    OneTag tags =
        OneTag.of(
            Example.classes(json.formatted(type, width)),
            Example.THING,
            TagData.wrap(Example.TAG, bytes.clone()));
    QueryNode node = tags.find("@<c>.f").getFirst();
    new FieldInput(node.fields(), node.field(), typed, tags)
        .bytes()
        .forEach((at, b) -> bytes[at] = b);
    return HexFormat.of().formatHex(bytes);
  }
}
