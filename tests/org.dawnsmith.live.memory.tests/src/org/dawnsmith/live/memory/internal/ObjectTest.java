package org.dawnsmith.live.memory.internal;

import static org.dawnsmith.live.memory.internal.Bench.*;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.live.ObjectId;
import org.dawnsmith.live.memory.internal.platform.Mapping;
import org.dawnsmith.live.questions.GameRequest;
import org.dawnsmith.live.questions.GameRequest.Status;
import org.dawnsmith.live.questions.ObjectDetails;
import org.dawnsmith.packages.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ObjectTest extends BenchTestCase {
  private static final ObjectId CRATE = new ObjectId(0x2005, 7);

  @Test
  void aRequestIsAnsweredOnce() {
    GameRequest<ObjectId, ObjectDetails> request = ask();
    bench.assertHeader("Object", "SSOB", 1, 1056);
    assertEquals(List.of(1, 0, 0x2005, 7), intsAt(bench.map("Object"), 24, 4));
    assertEquals(Status.PENDING, request.answer().status());

    ByteBuffer object = answer(1);
    bench.poll();
    object.putInt(76, 99);
    bench.poll();

    ObjectDetails details = request.answer().value().orElseThrow();
    assertArrayEquals(new byte[] {1, 2, 3}, details.datum());
    assertEquals(
        new ObjectDetails(
            true,
            42,
            new Tag(0x80000010),
            3,
            new Tag(0x80000020),
            OptionalInt.of(0x20),
            OptionalInt.of(0x2001),
            Optional.of(new ObjectDetails.Ancestry(0x2002, 0x21, 0x23, true)),
            Optional.of(new Pose(new Vec3(1, 2, 3), new Quat(0, 0, 1, 0), 4)),
            List.of(new ObjectId(11, 12), new ObjectId(13, 14)),
            true,
            List.of(new Tag(0x80000030)),
            details.datum()),
        details);
    assertEquals(1, object.getInt(24));
  }

  @Test
  void anAnswerCountsOnlyForTheCurrentRequest() {
    GameRequest<ObjectId, ObjectDetails> first = ask();
    GameRequest<ObjectId, ObjectDetails> second = ask();
    answer(1);
    bench.poll();
    assertEquals(
        List.of(Status.PENDING, Status.PENDING),
        List.of(first.answer().status(), second.answer().status()));

    answer(2).putInt(92, 0).putInt(88, -1);
    bench.poll();
    ObjectDetails bare = second.answer().value().orElseThrow();
    assertTrue(
        bare.pose().isEmpty()
            && bare.ancestry().isEmpty()
            && bare.datumFlags().isEmpty()
            && bare.parent().isEmpty());

    GameRequest<ObjectId, ObjectDetails> cancelled = ask();
    bench.questions().object().cancel();
    ByteBuffer object = answer(3);
    bench.poll();
    assertEquals(Status.PENDING, cancelled.answer().status());
    assertEquals(3, object.getInt(24));
  }

  @ParameterizedTest
  @CsvSource({"7, 9, 10", "-1, 5, 1", "-1, 1, 2"})
  void inAReusedMappingNoOldAnswerMatches(int oldRequest, int oldResponse, int expected)
      throws IOException {
    try (Mapping old = bench.createOrReuse("SunriseStudio.Object." + GAME, 1056)) {
      answer(oldResponse).putInt(24, oldRequest);

      assertEquals(Status.PENDING, ask().answer().status());
      assertEquals(expected, old.getOrdered(24));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "44, 2, ABSENT, ''",
    "44, 3, UNAVAILABLE, ''",
    "44, 0, UNAVAILABLE, status 0",
    "44, 4, UNAVAILABLE, status 4",
    "48, 1, UNAVAILABLE, process 1",
    "128, 65, UNAVAILABLE, room for 64",
    "132, 33, UNAVAILABLE, room for 32",
    "144, 257, UNAVAILABLE, room for 256",
    "108, 0x7FC00000, UNAVAILABLE, finite",
    "52, 2, PENDING, has version 2"
  })
  void otherAnswersHaveNoDetails(int offset, int value, Status status, String problem) {
    GameRequest<ObjectId, ObjectDetails> request = ask();
    answer(1).putInt(offset, value);
    bench.poll();

    assertEquals(GameRequest.Answer.without(status), request.answer());
    bench.assertProblem(problem);
  }

  private GameRequest<ObjectId, ObjectDetails> ask() {
    GameRequest<ObjectId, ObjectDetails> request = bench.questions().object().ask(CRATE);
    bench.poll();
    return request;
  }

  private ByteBuffer answer(int id) {
    ByteBuffer object = ints(bench.map("Object"), 40, id, 1, GAME, 1).putLong(64, 42);
    ints(object, 72, 0x80000010, 3, 0x80000020, 0x20, 0x2001, 127);
    floats(object, 96, 1, 2, 3, 4, 0, 0, 2, 0);
    ints(object, 128, 2, 1, 0, 0, 3, 0x2002, 0x21, 0x23, 11, 12, 13, 14, 15);
    return publish(object.putInt(672, 0x80000030).putInt(800, 0x04030201), 28);
  }
}
