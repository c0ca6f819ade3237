package org.dawnsmith.live.memory.internal;

import static org.dawnsmith.live.memory.internal.Bench.*;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.dawnsmith.live.ObjectId;
import org.dawnsmith.live.questions.BonePoses;
import org.dawnsmith.packages.Tag;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PoseTest extends BenchTestCase {
  private static final ObjectId SAILOR = new ObjectId(0x4021, 3);
  private static final ObjectId GULL = new ObjectId(0x22, 3);

  private ByteBuffer pose;

  @BeforeEach
  void askForPoses() {
    bench.writeWorld();
    bench.questions().setPosedSlots(Optional.of(BitSet.valueOf(new long[] {1L << 0x21})));
    bench.poll();
    pose = ints(bench.map("Pose"), 24, 5, 1);
  }

  @Test
  void theFilterHoldsWhatIsAskedForAndThePlayer() {
    bench.assertHeader("Pose", "SSLP", 5, 2_188_416);
    assertEquals(List.of(1, -1), intsAt(pose, 32, 2));

    bench.writeFrame();
    bench.poll();
    assertEquals(List.of(1, 0x2007), intsAt(pose, 32, 2));
    assertEquals(List.of(1 << 7, 2, 0), intsAt(pose, 64, 3));

    capture(2, SAILOR);
    bench.questions().setPosedSlots(Optional.empty());
    assertEquals(BonePoses.NONE, bench.pollAfter(10).poses());
    assertEquals(List.of(0, 0, 0), List.of(pose.getInt(32), pose.getInt(64), pose.getInt(68)));
    bench.assertHeader("Pose", "SSLP", 5, 2_188_416);
  }

  @ParameterizedTest
  @CsvSource({"1, DUAL_QUATERNION, 16", "2, MATRIX_3X4, 24", "3, MATRIX_4X4, 32"})
  void readsPalettesOfEachKind(int kind, BonePoses.BoneFormat expected, int floats) {
    capture(kind, GULL, SAILOR);
    BonePoses poses = bench.poll().poses();

    BonePoses.Draw draw = poses.of(SAILOR).getFirst();
    assertEquals(new ObjectId(0x77, 8), draw.component());
    assertEquals(new Tag(0x80000030), draw.model());
    assertEquals(List.of(0.5f, 9f), List.of(draw.constants()[0], draw.constants()[11]));
    assertEquals(expected, draw.format());
    assertEquals(floats, draw.bones().length);
    assertEquals(List.of(32f, 31f + floats), List.of(draw.bones()[0], draw.bones()[floats - 1]));
    assertEquals(Optional.of(new ObjectId(0x2007, 6)), poses.player());
    assertEquals(List.of(), poses.of(new ObjectId(SAILOR.handle(), 4)));
  }

  @ParameterizedTest
  @CsvSource({
    "0, -1",
    "4, -1",
    "8, 0",
    "8, -1",
    "12, 0",
    "12, 4",
    "16, 0",
    "16, 513",
    "20, 1",
    "20, 513",
    "24, 11",
    "24, -1",
    "28, 5",
    "76, 0x7FC00000",
    "80, -1",
    "84, -1",
    "90112, 0x7F800000"
  })
  void aBadDrawIsCountedAndTheOthersAreKept(int offset, int value) {
    capture(2, GULL, SAILOR).putInt(1152 + offset, value);

    assertEquals(Set.of(SAILOR), bench.poll().poses().byOwner().keySet());
    bench.assertProblem("ignored: 1");
  }

  @Test
  void drawsExpire() {
    capture(2, GULL, SAILOR);
    bench.pollAfter(50);
    ints(capture(2, GULL, SAILOR), 1152, 0, 0, 0, 0);

    assertEquals(Set.of(GULL, SAILOR), bench.pollAfter(200).poses().byOwner().keySet());
    assertEquals("", bench.problems());
    assertEquals(Set.of(SAILOR), bench.pollAfter(1).poses().byOwner().keySet());
    assertEquals(Set.of(SAILOR), bench.pollAfter(299).poses().byOwner().keySet());
    assertEquals(BonePoses.NONE, bench.pollAfter(1).poses());
  }

  @ParameterizedTest
  @CsvSource({
    "24, 4, has version 4",
    "28, 0, cannot capture",
    "1092, 0, ''",
    "1104, 1025, room for 1024",
    "1108, 131073, room for 131072"
  })
  void thereAreNoPosesWithoutAGoodCapture(int offset, int value, String problem) {
    capture(2, SAILOR);
    bench.poll();
    capture(2, SAILOR).putInt(offset, value);

    assertEquals(BonePoses.NONE, bench.poll().poses());
    bench.assertProblem(problem);
  }

  /** Two bones for each owner, from vector 0, 8 and so on. Float n of the palette is n. */
  private ByteBuffer capture(int kind, ObjectId... owners) {
    pose.putInt(1092, 1).putLong(1096, bench.now());
    ints(pose, 1104, owners.length, 8 * owners.length, 0, 0, 1, 0x2007, 6);
    for (int row = 0; row < owners.length; row++) {
      int at = 1152 + 88 * row;
      ints(pose, at, owners[row].handle(), 0x77, 0x80000030, kind, 2, 3, 8 * row, 2 * (kind + 1));
      ints(pose.putFloat(at + 32, 0.5f).putFloat(at + 76, 9), at + 80, owners[row].generation(), 8);
    }
    IntStream.range(0, 32 * owners.length).forEach(i -> pose.putFloat(91_264 + 4 * i, i));
    return publish(pose, 1088);
  }
}
