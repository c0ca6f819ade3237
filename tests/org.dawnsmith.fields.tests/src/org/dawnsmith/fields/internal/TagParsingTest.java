package org.dawnsmith.fields.internal;

import static org.dawnsmith.fields.internal.Example.CLASSES;
import static org.dawnsmith.fields.internal.Example.DATA;
import static org.dawnsmith.fields.internal.Example.ROW;
import static org.dawnsmith.fields.internal.Example.TAG;
import static org.dawnsmith.fields.internal.Example.THING;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.fields.internal.classes.ClassSet;
import org.dawnsmith.fields.internal.data.ArrayEdit;
import org.dawnsmith.fields.internal.data.CanonicalLayout;
import org.dawnsmith.fields.internal.data.ParsedTag;
import org.dawnsmith.fields.internal.data.PlacedField;
import org.dawnsmith.fields.internal.data.RowChange;
import org.dawnsmith.fields.internal.data.StructValue;
import org.dawnsmith.fields.internal.data.TagBlock;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TagParsingTest {
  private final ParsedTag example = ParsedTag.of(CLASSES, THING, DATA);

  @Test
  void theExampleHasItsBlocksAndReferences() {
    assertEquals(List.of(), example.faults());
    assertEquals(
        List.of(
            new TagBlock(TagBlock.Kind.ROOT, THING, 0, 1, 40),
            new TagBlock(TagBlock.Kind.ARRAY, ROW, 64, 2, 4),
            new TagBlock(TagBlock.Kind.STRINGS, 0x80800065, 88, 1, 3)),
        example.blocks());
    assertEquals(
        List.of(64, 68, 32), example.references().stream().map(PlacedField::offset).toList());
  }

  @Test
  void aByteIsFoundInItsFieldAndItsNearestStructure() {
    PlacedField field = example.fieldsAt(70).getFirst();

    assertEquals("tag at 68", field.member().name() + " at " + field.offset());
    assertTrue(field.owner().traits().pokeSafe());
    assertEquals(3, field.owner().traits().liveTier());
    for (int inNoField : new int[] {40, 48, 63, 72, 88, 91}) {
      assertEquals(List.of(), example.fieldsAt(inNoField));
    }
  }

  @Test
  void theExampleIsInTheCanonicalLayout() {
    assertArrayEquals(
        DATA.toArray(),
        new CanonicalLayout(CLASSES, StructValue.of(example).orElseThrow()).bytes());
  }

  @Test
  void deletingARowWritesTheOthersAfterTheEnd() {
    TagData edited = new ArrayEdit(example, 8, ROW).apply(new RowChange.Delete(0));

    var expected =
        new TagEditor(116).put(0, DATA.toArray()).put64(0, 116).put64(8, 1).put64(16, 80);
    expected.put32(92, 0x80809FBD).put64(96, 1).put32(104, ROW).put32(112, 0x80A1B2C3);
    assertArrayEquals(expected.toArray(), edited.toArray());
  }

  @ParameterizedTest
  @CsvSource({
    "44, 1, does not lead to an array",
    "48, 3, two counts differ",
    "60, 1, is not 0",
    "56, 7, is not known",
    "16, 999, lies outside the tag",
    "24, 999, leads outside the tag",
    "87, 16843009, has no NUL",
    "80, 3, ''"
  })
  void damageIsAFaultWithItsCause(int offset, int word, String cause) {
    TagData damaged = DATA.edit().put32(offset, word).toData(TAG);

    String faults = ParsedTag.of(CLASSES, THING, damaged).faults().toString();

    assertTrue(cause.isEmpty() ? faults.equals("[]") : faults.contains(cause), faults);
  }

  @Test
  void classesThatHoldThemselvesEndInAFault() {
    ClassSet classes =
        Example.classes(
            """
            {'class': '0x80800500', 'name': 'loop', 'size': 8, 'fields': [
              {'name': 'a', 'offset': 0, 'type': 'struct', 'struct': '0x80800500'},
              {'name': 'b', 'offset': 0, 'type': 'struct', 'struct': '0x80800500'}]}""");

    ParsedTag parsed = ParsedTag.of(classes, THING, DATA);

    assertTrue(parsed.faults().getFirst().cause().contains("nested more than 64"));
    assertEquals(List.of(), parsed.fieldsAt(0));
  }

  @Test
  void rowsWithAPointerThatNoFieldDescribesAreNotMoved() {
    ClassSet classes =
        Example.classes(
            """
            {'class': '0x80800500', 'name': 'table', 'size': 24, 'fields': [
              {'name': 'rows', 'offset': 8, 'type': 'array'}]},
            {'class': '0x80800501', 'name': 'row', 'size': 16, 'fields': []}""");
    var out = new TagEditor(24);
    int row = out.appendArray(8, ROW, 1, 16).start();
    out.putPointer(row + 8, out.appendObject(0x80801234, 8, 8));
    var edit = new ArrayEdit(ParsedTag.of(classes, THING, out.toData(TAG)), 8, 0);

    Refusal refusal = assertThrows(Refusal.class, () -> edit.apply(new RowChange.Insert(0)));

    assertTrue(refusal.getMessage().contains("0x38 seems to be a pointer"), refusal.getMessage());
    assertEquals(0, edit.apply(new RowChange.Delete(0)).i64(8));
  }
}
