package org.dawnsmith.fields.internal;

import static org.dawnsmith.fields.internal.Example.TAG;
import static org.dawnsmith.fields.internal.RandomTags.CLASSES;
import static org.dawnsmith.fields.internal.RandomTags.LEAF;
import static org.dawnsmith.fields.internal.RandomTags.NODE;
import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import org.dawnsmith.fields.internal.data.ArrayEdit;
import org.dawnsmith.fields.internal.data.CanonicalLayout;
import org.dawnsmith.fields.internal.data.ParsedTag;
import org.dawnsmith.fields.internal.data.RowChange;
import org.dawnsmith.fields.internal.data.StructValue;
import org.dawnsmith.fields.internal.data.TagBlock;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.junit.jupiter.api.Test;

class TagLayoutPropertiesTest {
  private static final int SEEDS = 200;

  @Test
  void aLaidOutTreeHoldsItsValuesAndComesBackToTheSameBytes() {
    for (int seed = 0; seed < SEEDS; seed++) {
      StructValue tree = RandomTags.node(new Random(seed), 3);
      TagData data = laidOut(tree);
      ParsedTag parsed = ParsedTag.of(CLASSES, NODE, data);

      assertEquals(RandomTags.expected(tree), RandomTags.decode(data, 0), "seed " + seed);
      assertEquals(List.of(), parsed.faults(), "seed " + seed);
      assertEquals(data, laidOut(StructValue.of(parsed).orElseThrow()), "seed " + seed);
      assertEquals(data.length(), data.i64(0));
      assertEquals(data.length(), parsed.blocks().getLast().end());
      int end = 0;
      for (TagBlock block : parsed.blocks()) {
        int alignment = block.kind() == TagBlock.Kind.STRINGS ? 8 : 16;
        assertEquals(0, block.start() % alignment);
        assertTrue(block.first() - end < alignment, "seed " + seed);
        assertArrayEquals(new byte[block.first() - end], data.bytes(end, block.first() - end));
        end = block.end();
      }
    }
  }

  @Test
  void stringsAreStoredOnceAndTheShallowOnesFirst() {
    StructValue root = labelled("top");
    root.owned().put(8, new StructValue.OwnedRows(NODE, List.of(labelled("b"), labelled("top"))));
    root.owned().put(24, new StructValue.OwnedObject(labelled("a")));

    TagData data = laidOut(root);

    assertEquals("top\0b\0a\0", new String(data.bytes(data.length() - 8, 8)));
    assertEquals(8, data.i64(data.length() - 16));
  }

  @Test
  void anArrayEditChangesOnlyItsListOfRows() {
    for (int seed = 0; seed < SEEDS; seed++) {
      var random = new Random(seed);
      TagData data = laidOut(RandomTags.node(random, 3));
      for (int step = 0; step < 4; step++) {
        data = editAndCheck(data, random, "seed " + seed + ", step " + step);
      }
    }
  }

  @Test
  void aPointerIntoARowFollowsItsFirstCopyAndStaysIfTheRowGoes() {
    var out = new TagEditor(80);
    int rows = out.appendArray(8, NODE, 2, 80).start();
    out.putPointer(24, rows + 80 + 60).putPointer(rows + 24, rows + 80 + 60);
    var edit = new ArrayEdit(ParsedTag.of(CLASSES, NODE, out.toData(TAG)), 8, NODE);

    TagData doubled = edit.apply(new RowChange.Duplicate(1));

    int[] moved = doubled.array(8, 80).offsets();
    assertEquals(moved[1] + 60, doubled.pointer(24).orElseThrow());
    assertEquals(moved[1] + 60, doubled.pointer(moved[0] + 24).orElseThrow());
    assertEquals(rows + 140, edit.apply(new RowChange.Delete(1)).pointer(24).orElseThrow());
    assertEquals(0, doubled.i64(0));
  }

  @Test
  void theChildrenOfADuplicateAreSharedAndSoCannotChange() {
    StructValue row = labelled("row");
    row.owned().put(32, new StructValue.OwnedRows(LEAF, List.of()));
    StructValue root = labelled("root");
    root.owned().put(8, new StructValue.OwnedRows(NODE, List.of(row)));
    TagData doubled =
        new ArrayEdit(ParsedTag.of(CLASSES, NODE, laidOut(root)), 8, NODE)
            .apply(new RowChange.Duplicate(0));
    ParsedTag parsed = ParsedTag.of(CLASSES, NODE, doubled);

    for (int at : doubled.array(8, 80).offsets()) {
      assertRefused(() -> new ArrayEdit(parsed, at + 32, LEAF), "shares it");
    }
    assertTrue(StructValue.of(parsed).isEmpty());
    assertRefused(() -> new ArrayEdit(parsed, 32, 0), "does not say what class");
  }

  private static TagData editAndCheck(TagData before, Random random, String which) {
    int field = random.nextBoolean() ? 8 : 32;
    int rowClass = field == 8 ? NODE : LEAF;
    var rows = new ArrayList<>(RandomTags.rows(before, field, rowClass));
    String others = RandomTags.decode(before.edit().put64(field, 0).toData(TAG), 0);
    int row = random.nextInt(Math.max(1, rows.size()));
    RowChange change;
    switch (rows.isEmpty() ? 0 : random.nextInt(4)) {
      case 0 -> {
        change = new RowChange.Insert(row);
        rows.add(
            row, RandomTags.expected(new StructValue(rowClass, new byte[field == 8 ? 80 : 6])));
      }
      case 1 -> {
        change = new RowChange.Duplicate(row);
        rows.add(row, rows.get(row));
      }
      case 2 -> {
        change = new RowChange.Delete(row);
        rows.remove(row);
      }
      default -> {
        int to = random.nextInt(rows.size());
        change = new RowChange.Move(row, to);
        rows.add(to, rows.remove(row));
      }
    }
    ParsedTag parsed = ParsedTag.of(CLASSES, NODE, before);

    TagData after = new ArrayEdit(parsed, field, rowClass).apply(change);

    assertEquals(rows, RandomTags.rows(after, field, rowClass), which);
    assertEquals(others, RandomTags.decode(after.edit().put64(field, 0).toData(TAG), 0), which);
    assertEquals(List.of(), ParsedTag.of(CLASSES, NODE, after).faults(), which);
    assertEquals(after.length(), after.i64(0), which);
    var mayChange = new BitSet();
    mayChange.set(0, 8);
    mayChange.set(field, field + 16);
    for (int at = 0; at < before.length(); at++) {
      assertTrue(mayChange.get(at) || before.u8(at) == after.u8(at), which);
    }
    return after;
  }

  private static StructValue labelled(String label) {
    var node = new StructValue(NODE, new byte[80]);
    node.owned().put(48, new StructValue.OwnedText(label.getBytes()));
    return node;
  }

  static TagData laidOut(StructValue tree) {
    return TagData.wrap(TAG, new CanonicalLayout(CLASSES, tree).bytes());
  }
}
