package org.dawnsmith.render.internal.gl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.junit.jupiter.api.Test;

class ResidencyTest {
  private final Queue<Runnable> worker = new ArrayDeque<>();
  private final Map<Integer, String> disk = new HashMap<>(Map.of(1, "one", 2, "two", 3, "three"));
  private final List<String> deleted = new ArrayList<>();
  private final Residency<Integer, Thing> residency =
      new Residency<>(280, 9, worker::add, () -> {}, this::decode);

  private record Thing(int key, String text, List<String> deleted) implements Resident {
    @Override
    public long bytes() {
      return 100;
    }

    @Override
    public boolean uses(Set<org.dawnsmith.packages.Tag> tags) {
      return tags.contains(new org.dawnsmith.packages.Tag(key));
    }

    @Override
    public void delete() {
      deleted.add(text);
    }
  }

  private Supplier<Thing> decode(int key) {
    String text =
        Optional.ofNullable(disk.get(key)).orElseThrow(() -> new Refusal("There is no " + key));
    return () -> new Thing(key, text, deleted);
  }

  private void work() {
    while (!worker.isEmpty()) {
      worker.remove().run();
    }
  }

  private List<String> frame(int... keys) {
    residency.beginFrame();
    return IntStream.of(keys)
        .mapToObj(key -> residency.slot(key).get())
        .map(thing -> thing == null ? "-" : thing.text)
        .toList();
  }

  private void change(int key, String text) {
    disk.put(key, text);
    residency.invalidate(Set.of(new org.dawnsmith.packages.Tag(key)));
  }

  @Test
  void whatDoesNotDecodeIsReportedOnceAndTheRestArrives() {
    assertEquals(List.of("-", "-"), frame(1, 9));
    assertFalse(residency.isSettled());
    work();

    assertEquals(List.of("one", "-"), frame(1, 9));
    assertTrue(residency.isSettled());
    assertEquals(List.of("There is no 9"), residency.problems().map(Problem::message).toList());

    change(9, "mended");
    frame(1, 9);
    work();
    assertEquals(List.of("one", "mended"), frame(1, 9));
    assertEquals(0, residency.problems().count());
  }

  @Test
  void anyFailureToDecodeOrUploadSettlesAndIsReported() {
    var failing =
        new Residency<Integer, Thing>(
            280,
            9,
            worker::add,
            () -> {},
            key ->
                switch (key) {
                  case 4 -> throw new IllegalStateException("a bug");
                  case 5 -> throw new OutOfMemoryError("no room");
                  case 6 ->
                      () -> {
                        throw new IllegalArgumentException("no buffer");
                      };
                  default -> decode(key);
                });
    IntStream.of(4, 5, 6, 1).forEach(key -> failing.slot(key).get());
    work();
    failing.beginFrame();
    assertTrue(failing.isSettled());
    assertEquals("one", failing.slot(1).get().text);
    assertEquals(
        List.of(
            "A mesh is not drawn: it failed to load with java.lang.IllegalStateException: a bug",
            "A mesh is not drawn: it failed to load with java.lang.OutOfMemoryError: no room",
            "A mesh is not drawn: it failed to load with java.lang.IllegalArgumentException: no buffer"),
        failing.problems().map(Problem::message).toList());
  }

  private record Sized(long bytes) implements Resident {
    @Override
    public boolean uses(Set<org.dawnsmith.packages.Tag> tags) {
      return false;
    }

    @Override
    public void delete() {}
  }

  @Test
  void aFrameUploadsOnlyItsShareAndAsksForTheNextWhileFewWaitInTheHeap() {
    var isDue = new AtomicBoolean(true);
    var large =
        new Residency<Integer, Sized>(
            Long.MAX_VALUE,
            5,
            worker::add,
            () -> isDue.set(true),
            key -> () -> new Sized(Residency.BYTES_PER_FRAME / 3 + 1));
    var drawn = new ArrayList<Long>();
    var asked = new ArrayList<Integer>();
    while (isDue.getAndSet(false)) {
      assertFalse(!drawn.isEmpty() && large.isSettled());
      large.beginFrame();
      drawn.add(IntStream.range(0, 10).filter(key -> large.slot(key).get() != null).count());
      asked.add(worker.size());
      work();
    }

    assertEquals(List.of(0L, 3L, 6L, 9L, 10L), drawn);
    assertEquals(List.of(5, 3, 2, 0, 0), asked);
    assertTrue(large.isSettled());
  }

  @Test
  void theOldVersionShowsUntilTheNewestHasLoaded() {
    frame(1, 2);
    work();
    frame(1, 2);
    change(1, "overtaken");
    assertEquals(List.of("one", "two"), frame(1, 2));
    work();
    change(1, "newest");

    assertEquals(List.of("one", "two"), frame(1, 2));
    work();
    assertEquals(List.of("newest", "two"), frame(1, 2));
    assertEquals(List.of("one"), deleted);
  }

  @Test
  void overTheBudgetWhatWasDrawnLongestAgoGoesAndComesBackWhenWanted() {
    for (int key = 1; key <= 3; key++) {
      frame(key);
      work();
      frame(key);
    }

    assertEquals(List.of("one"), deleted);
    assertEquals(List.of("-", "two", "three"), frame(1, 2, 3));
    work();
    assertEquals(List.of("one", "two", "three"), frame(1, 2, 3));
  }
}
