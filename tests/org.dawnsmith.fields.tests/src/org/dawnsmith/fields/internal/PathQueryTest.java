package org.dawnsmith.fields.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.fields.internal.query.QueryNode;
import org.dawnsmith.packages.TagData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PathQueryTest {
  private final OneTag example = OneTag.of(Example.CLASSES, Example.THING, Example.DATA);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          @"a.thing".rows[-1].tag                    | tagref 68
          @"a.thing".rows[*]{tag==0x80A1B2C3}        | struct 68
          @"a.thing".far->label->                    | string 88
          @0x81ab8000.rows[*].tag                    | tagref 64, tagref 68
          '##0x386D4AFCE480C64E.h_0000abcd'          | string_ptr 24
          @<thing>.rows[0].tag->size                 | u64 0
          @<0x80800500>.rows<row>[1]                 | struct 68
          @<thing>.rows<line>[#0x81AB8000]           | struct 64
          @<thing>.rows[#2158080707]                 | struct 68
          @<thing>.rows[*]{ tag > 0x80A1B2C3 }       | struct 64
          @<thing>.rows[*]{tag<0x81AB8000}{tag!=-1}  | struct 68
          @<thing>.rows[*]{tag>1}[-2]                | struct 64
          @<thing>.rows<thing>                       | ''
          """)
  void aQueryGivesItsNodes(String query, String nodes) {
    assertEquals(
        nodes,
        example.find(query).stream()
            .map(node -> node.field().member().field().type().name() + " " + node.field().offset())
            .collect(Collectors.joining(", ")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          81AB8000.rows               | at character 1
          .rows                       | needs a tag first
          @0x81AB800                  | 8 hex digits
          @<thing>.rows [0]           | at character 14
          @<thing>.rows[0             | ends where it needs ]
          @<thing>.far->1st           | at character 15
          @<thing>{size==1.5}         | a whole number
          @<thing>{size==0x10000000000000000} | up to 64 bits
          @"other"                    | No tag is named
          @0x81AB8001                 | not in the game
          @<thang>                    | did you mean thing?
          @<thing>.rows.tag           | choose its rows first
          @<thing>.colour             | it has size, rows, label, far
          @<thing>.rows[2]            | out of range
          @<thing>.rows[-3]           | out of range
          @<thing>.size[0]            | has no rows
          @<thing>[#1]                | no key field
          @<thing>.size->             | cannot follow
          @<thing>.rows[1].tag->      | not in the game
          @<thing>{rows==2}           | only 1, 2, 4 or 8
          """)
  void anErrorEndsItWithItsPlace(String query, String cause) {
    assertRefused(() -> example.find(query), cause);
  }

  @Test
  void nullsAreDroppedAndTextStandsForItsHash() {
    TagData data =
        Example.DATA
            .edit()
            .put64(24, 0)
            .put64(32, -1)
            .put32(64, 0x2EA8FB98)
            .put32(68, 0)
            .toData(Example.TAG);
    OneTag tags = OneTag.of(Example.CLASSES, Example.THING, data);

    for (String step : List.of(".label->", ".far->", ".rows[1].tag->", ".rows[#\"Default\"]")) {
      assertEquals(List.of(), tags.find("@<thing>" + step));
    }
    assertEquals(64, tags.find("@<thing>.rows[#\"default\"]").getFirst().field().offset());
  }

  @Test
  void everyFieldIsFoundByItsOwnPathAndTakesItsOwnTextBack() {
    int typedBack = 0;
    for (int seed = 0; seed < 20; seed++) {
      TagData data = TagLayoutPropertiesTest.laidOut(RandomTags.node(new Random(seed), 2));
      OneTag tags = OneTag.of(RandomTags.CLASSES, RandomTags.NODE, data);
      TagFields fields = tags.fields(Example.TAG);
      for (Field field : FieldSearch.find(fields, "", Field::name, 9999, Progress.none())) {
        assertEquals(List.of(new QueryNode(fields, field)), tags.find(field.path()), field.path());
        assertEquals(field, fields.counterpart(field).orElseThrow());
        String text = new FieldText(fields).of(field);
        if (FieldText.isDecimal(field) && !text.matches(".*(NaN|Inf).*")) {
          TagData blank =
              data.edit().put(field.offset(), new byte[field.size()]).toData(data.tag());
          var out = blank.edit();
          new FieldInput(new TagFields(fields.classes(), fields.entry(), blank), field, text, tags)
              .bytes()
              .forEach(out::put8);
          assertEquals(data, out.toData(data.tag()), field.path() + " " + text);
          typedBack++;
        }
      }
    }
    assertTrue(typedBack >= 20, "only " + typedBack + " fields were tried");
  }
}
