package org.dawnsmith.store.internal.delta;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.store.internal.delta.Delta.Kind;
import org.dawnsmith.store.internal.delta.Delta.Operation;
import org.junit.jupiter.api.Test;

class DeltaTest {
  private static final byte[] BASE = counting(32);
  private static final byte[] EMPTY = {};

  @Test
  void aChangedByteAndGrowthGiveStudiosOperations() {
    byte[] result = join(BASE, new byte[] {(byte) 0xAA, (byte) 0xBB});
    result[8] = (byte) 0xFF;

    Delta delta = Delta.between(BASE, result);

    assertEquals(
        "630DCD2966C4336691125448BBB25B4FF412A49C732DB2C8ABC1B8581BD710DD", delta.baseSha256());
    assertEquals(
        "BCAE8FCB590803D2100AFF3CD880C9FE2B0C1CEAF164D33AF1D6B6C8E14EE36A", delta.resultSha256());
    assertEquals(List.of("COPY 0 8", "XOR 8 1 9w==", "COPY 9 23", "XOR 0 2 qro="), describe(delta));
    assertArrayEquals(result, delta.apply(BASE));
  }

  @Test
  void equalSidesGiveOneCopyAndAnEmptyResultGivesNothing() {
    assertEquals(List.of("COPY 0 32"), describe(Delta.between(BASE, BASE)));
    assertEquals(List.of(), describe(Delta.between(BASE, EMPTY)));
    assertEquals(List.of(), describe(Delta.between(EMPTY, EMPTY)));
    assertArrayEquals(EMPTY, Delta.between(BASE, EMPTY).apply(BASE));
  }

  @Test
  void aShortMatchIsCopiedAtTheStartButNotAfterUnmatchedBytes() {
    byte[] result = BASE.clone();
    result[2] ^= 1;
    result[6] ^= 1;

    assertEquals(
        List.of("COPY 0 2", "XOR 2 5 AQAAAAE=", "COPY 7 25"),
        describe(Delta.between(BASE, result)));
  }

  @Test
  void ofEqualPlacesInTheBaseTheLowestIsCopied() {
    byte[] tail = Arrays.copyOfRange(BASE, 16, 32);

    assertEquals(List.of("COPY 16 16"), describe(Delta.between(join(BASE, tail), tail)));
  }

  @Test
  void longRunsAreCutAndOnlyAnEmptyBaseUsesAdd() {
    byte[] result = new byte[0x10001];
    Arrays.fill(result, (byte) 0xEE);

    assertEquals(List.of("ADD 0 65536", "ADD 0 1"), shapes(Delta.between(EMPTY, result)));
    assertEquals(List.of("XOR 0 65536", "XOR 2 1"), shapes(Delta.between(counting(7), result)));
    assertArrayEquals(result, Delta.between(EMPTY, result).apply(EMPTY));
  }

  @Property(tries = 400, seed = "4101")
  void anyEditComesBackAndMatchesAPlainEncoder(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 8) int bits) {
    var random = new Random(seed);
    byte[] base =
        noise(random, random.nextInt(8) == 0 ? random.nextInt(10) : random.nextInt(900), bits);
    byte[] result = base;
    for (int edits = random.nextInt(7); edits > 0; edits--) {
      int from = random.nextInt(result.length + 1);
      int to = random.nextBoolean() ? from : random.nextInt(from, result.length + 1);
      byte[] inserted =
          random.nextBoolean()
              ? noise(random, random.nextInt(40), bits)
              : Arrays.copyOfRange(base, random.nextInt(base.length + 1), base.length);
      result = splice(result, from, to, inserted);
    }

    Delta delta = Delta.between(base, result);

    assertArrayEquals(result, delta.apply(base));
    assertArrayEquals(result, delta.applyInPlace(base.clone()));
    var studios = new Delta("", base.length, "", result.length, DeltaEncoder.encode(base, result));
    assertEquals(plainEncoding(base, result), shapes(studios));
    assertTrue(shapes(delta).equals(shapes(studios)) || stored(delta) + 128 <= stored(studios));
  }

  @Property(tries = 200, seed = "4102")
  void unchangedGameBytesAreNotStored(@ForAll long seed) {
    var random = new Random(seed);
    byte[] base = noise(random, 20_000, 8);
    byte[] inserted = noise(random, random.nextInt(200), 8);
    int from = random.nextInt(10_000);

    Delta delta = Delta.between(base, splice(base, from, from + random.nextInt(5000), inserted));

    // After a shift, the base is found again at its next multiple of 16.
    assertTrue(stored(delta) < inserted.length + 16, () -> shapes(delta).toString());
  }

  @Property(tries = 100, seed = "4104")
  void manyShiftsStoreLittleMoreThanTheNewBytes(
      @ForAll long seed, @ForAll @IntRange(min = 3, max = 8) int bits) {
    var random = new Random(seed);
    byte[] base = noise(random, 40_000, bits);
    byte[] result = base;
    int newBytes = 0;
    for (int at = 39_000; at > 0; at -= 1000) {
      byte[] inserted = noise(random, random.nextInt(20), 8);
      result = splice(result, at, at + random.nextInt(20), inserted);
      newBytes += inserted.length;
    }

    Delta delta = Delta.between(base, result);

    assertArrayEquals(result, delta.apply(base));
    assertTrue(stored(delta) <= 1.1 * newBytes, stored(delta) + " bytes for " + newBytes);
  }

  @Test
  void theLargestEntriesKeepSmallDeltas() {
    byte[] base = new byte[64 << 20];
    new SplittableRandom(4103).nextBytes(base);
    byte[] result = splice(base, 1_000_000, 1_000_003, counting(100));

    Delta delta = Delta.between(base, result);

    assertEquals(3, delta.operations().size());
    assertTrue(stored(delta) < 116);
    assertArrayEquals(result, delta.apply(base));
  }

  @Test
  void anXorMayStartAnywhereAndHashesMayBeInLowerCase() {
    byte[] result = {31, 0, 0};
    var operation = new Operation(Kind.XOR, Integer.MAX_VALUE, 3, new byte[] {0, 0, 1});
    var delta =
        new Delta(
            Sha256.of(BASE).toLowerCase(Locale.ROOT),
            32,
            Sha256.of(result).toLowerCase(Locale.ROOT),
            3,
            List.of(operation));

    assertArrayEquals(result, delta.apply(BASE));
  }

  @Test
  void aDeltaThatMovesNothingIsAppliedInPlaceWithBothHashesChecked() {
    byte[] result = BASE.clone();
    result[8] = (byte) 0xFF;
    Delta delta = Delta.between(BASE, result);
    var damaged = new Delta(delta.baseSha256(), 32, Sha256.of(EMPTY), 32, delta.operations());
    byte[] bytes = BASE.clone();

    assertSame(bytes, delta.applyInPlace(bytes));
    assertArrayEquals(result, bytes);
    assertRefused(() -> delta.applyInPlace(new byte[32]), "another original");
    assertRefused(() -> damaged.applyInPlace(BASE.clone()), "damaged");
  }

  @Test
  void anotherBaseIsRefused() {
    Delta delta = Delta.between(BASE, counting(40));

    assertRefused(() -> delta.apply(counting(31)), "32 bytes", "has 31");
    assertRefused(() -> delta.apply(new byte[32]), "another original");
  }

  @Test
  void eachBrokenOperationIsRefused() {
    assertBroken(BASE, new Operation(Kind.COPY, 0, 0, null), "length 0");
    assertBroken(BASE, new Operation(Kind.COPY, -1, 4, null), "offset -1");
    assertBroken(BASE, new Operation(Kind.COPY, 29, 4, null), "past the end");
    assertBroken(
        BASE, new Operation(Kind.COPY, Integer.MAX_VALUE, Integer.MAX_VALUE, null), "past the end");
    assertBroken(BASE, new Operation(Kind.COPY, 0, 1, new byte[1]), "Copy with data");
    assertBroken(BASE, new Operation(Kind.XOR, 0, 2, null), "needs 2 bytes");
    assertBroken(BASE, new Operation(Kind.XOR, 0, Integer.MAX_VALUE, new byte[1]), "has 1");
    assertBroken(BASE, new Operation(Kind.ADD, 0, 1, new byte[1]), "is an Add");
    assertBroken(EMPTY, new Operation(Kind.XOR, 0, 1, new byte[1]), "is an Xor");
  }

  @Test
  void aResultOtherThanTheRecordedOneIsRefused() {
    String hash = Sha256.of(BASE);
    var all = List.of(new Operation(Kind.COPY, 0, 32, null));

    assertRefused(
        () -> new Delta(hash, 32, hash, Integer.MAX_VALUE, all).apply(BASE), "give 32 bytes");
    assertRefused(() -> new Delta(hash, 32, hash, -1, List.of()).apply(BASE), "is -1");
    assertRefused(() -> new Delta(hash, 32, Sha256.of(EMPTY), 32, all).apply(BASE), "damaged");
  }

  private static void assertBroken(byte[] base, Operation operation, String cause) {
    var delta =
        new Delta(
            Sha256.of(base), base.length, Sha256.of(EMPTY), operation.length(), List.of(operation));
    assertRefused(() -> delta.apply(base), "operation 1", cause);
    assertRefused(() -> delta.applyInPlace(base.clone()), "operation 1", cause);
  }

  /** The encoder's rules with no index, for results of less than one full run. */
  private static List<String> plainEncoding(byte[] base, byte[] result) {
    var shapes = new ArrayList<String>();
    int copied = 0;
    int baseEnd = 0;
    for (int at = 0; at <= result.length; at++) {
      int from = baseEnd + at - copied;
      if (common(base, from, result, at) == 0) {
        from = 0;
        while (from < base.length && common(base, from, result, at) < 8) {
          from += 16;
        }
      }
      int length = common(base, from, result, at);
      boolean copy = length >= 8 || length > 0 && at == copied;
      if (at > copied && (copy || at == result.length)) {
        shapes.add(
            (base.length == 0 ? "ADD 0" : "XOR " + baseEnd % base.length) + " " + (at - copied));
      }
      if (copy) {
        shapes.add("COPY " + from + " " + length);
        baseEnd = from + length;
        copied = at + length;
        at = copied - 1;
      }
    }
    return shapes;
  }

  private static int common(byte[] base, int from, byte[] result, int at) {
    int length = 0;
    while (from + length < base.length
        && at + length < result.length
        && base[from + length] == result[at + length]) {
      length++;
    }
    return length;
  }

  private static int stored(Delta delta) {
    return delta.operations().stream()
        .filter(o -> o.data() != null)
        .mapToInt(o -> o.data().length)
        .sum();
  }

  private static List<String> shapes(Delta delta) {
    return delta.operations().stream().map(DeltaTest::shape).toList();
  }

  private static List<String> describe(Delta delta) {
    return delta.operations().stream()
        .map(
            o ->
                shape(o)
                    + (o.data() == null ? "" : " " + Base64.getEncoder().encodeToString(o.data())))
        .toList();
  }

  private static String shape(Operation operation) {
    return operation.kind() + " " + operation.offset() + " " + operation.length();
  }

  /** Few bits make many false matches. */
  private static byte[] noise(Random random, int length, int bits) {
    byte[] bytes = new byte[length];
    for (int index = 0; index < length; index++) {
      bytes[index] = (byte) random.nextInt(1 << bits);
    }
    return bytes;
  }

  private static byte[] counting(int length) {
    byte[] bytes = new byte[length];
    for (int index = 0; index < length; index++) {
      bytes[index] = (byte) index;
    }
    return bytes;
  }

  private static byte[] join(byte[] first, byte[] second) {
    return splice(first, first.length, first.length, second);
  }

  private static byte[] splice(byte[] bytes, int from, int to, byte[] inserted) {
    return ByteBuffer.allocate(bytes.length - (to - from) + inserted.length)
        .put(bytes, 0, from)
        .put(inserted)
        .put(bytes, to, bytes.length - to)
        .array();
  }
}
