package org.dawnsmith.packages;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.dawnsmith.core.Sha256;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Edited tags, which share pages, against plain arrays. */
class EditedBytesTest {
  private static final Tag TAG = Tag.of(0x200, 1);

  private record Version(TagData data, byte[] expected) {}

  @ParameterizedTest
  @ValueSource(ints = {9, 256, 257, 1000, 4096, 4097, 70_001})
  void everyVersionReadsAndComparesAsItsArrayDoes(int length) {
    var random = new Random(length);
    var first = new byte[length];
    random.nextBytes(first);
    var versions =
        new ArrayList<>(
            List.of(
                new Version(TagData.wrap(TAG, first.clone()), first),
                new Version(TagData.wrap(TAG, first.clone()), first)));
    for (int step = 0; step < 60; step++) {
      versions.add(edited(versions.get(random.nextInt(versions.size())), random));
    }
    for (Version version : versions) {
      Version other = versions.get(random.nextInt(versions.size()));
      assertEquals(
          differences(version.expected, other.expected), version.data.differences(other.data));
      assertEquals(
          Arrays.equals(version.expected, other.expected), version.data.equals(other.data));
      var part = new ByteRange(random.nextInt(length), random.nextInt(length));
      assertEquals(
          differences(version.expected, other.expected).stream()
              .map(range -> range.clipped(part.offset(), part.end()))
              .filter(range -> range.length() > 0)
              .toList(),
          version.data.differences(other.data, part));
      assertReadsAs(version);
    }
  }

  @Test
  void anEditorGoesOnWithoutChangingWhatItHasGivenOut() {
    TagEditor editor = new TagEditor(2000).toData(TAG).edit().put32(600, 1);
    TagData one = editor.toData(TAG);
    TagData two = editor.put32(600, 2).toData(TAG);
    editor.put32(editor.append(4, 4), 3);
    TagData longer = editor.toData(TAG);

    assertEquals(
        List.of(1, 2, 2, 3),
        List.of(one.i32(600), two.i32(600), longer.i32(600), longer.i32(2000)));
    assertEquals(List.of(new ByteRange(600, 1), new ByteRange(2000, 4)), one.differences(longer));
    assertThrows(IndexOutOfBoundsException.class, () -> one.edit().put32(1997, 0));
  }

  @Test
  void rowsAreTouchedByTheRangesThatOverlapThem() {
    var ranges =
        List.of(
            new ByteRange(0, 100),
            new ByteRange(105, 1),
            new ByteRange(109, 2),
            new ByteRange(139, 50));

    assertArrayEquals(new int[] {0, 1, 3}, new Rows(100, 4, 10).touchedBy(ranges).toArray());
  }

  private static Version edited(Version from, Random random) {
    var expected = ByteBuffer.wrap(from.expected.clone()).order(ByteOrder.LITTLE_ENDIAN);
    TagEditor editor = from.data.edit();
    for (int writes = random.nextInt(4); writes > 0; writes--) {
      int at = random.nextInt(expected.limit() - 8);
      var run = new byte[random.nextInt(Math.min(600, expected.limit() - at))];
      random.nextBytes(run);
      long number = random.nextLong();
      // Often across the end of a page.
      int edge = Math.min(at | 0xFD, expected.limit() - 8);
      editor.put(at, run).put64(edge, number).put16(at, 7);
      expected.put(at, run).putLong(edge, number).putShort(at, (short) 7);
    }
    return new Version(editor.toData(TAG), expected.array());
  }

  private static void assertReadsAs(Version version) {
    var expected = ByteBuffer.wrap(version.expected).order(ByteOrder.LITTLE_ENDIAN);
    for (int at = 0; at + 8 <= expected.limit(); at += 5) {
      assertEquals(expected.getLong(at), version.data.i64(at));
      assertEquals(expected.getShort(at), version.data.i16(at));
    }
    assertArrayEquals(
        Arrays.copyOfRange(version.expected, 3, expected.limit() - 1),
        version.data.bytes(3, expected.limit() - 4));
    assertEquals(expected, version.data.view());
    assertEquals(Sha256.of(version.expected), version.data.sha256());
  }

  private static List<ByteRange> differences(byte[] a, byte[] b) {
    var differing = new BitSet();
    IntStream.range(0, a.length).filter(i -> a[i] != b[i]).forEach(differing::set);
    var ranges = new ArrayList<ByteRange>();
    for (int at = differing.nextSetBit(0);
        at >= 0;
        at = differing.nextSetBit(ranges.getLast().end())) {
      ranges.add(new ByteRange(at, differing.nextClearBit(at) - at));
    }
    return ranges;
  }
}
