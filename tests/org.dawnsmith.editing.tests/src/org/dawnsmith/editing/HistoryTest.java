package org.dawnsmith.editing;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.dawnsmith.model.Manifest;
import org.junit.jupiter.api.Test;

class HistoryTest {
  private static final Manifest EMPTY = Manifest.named("Mod");
  private static final byte[] MEBIBYTE = new byte[1 << 20];

  private final History history = new History();

  @Test
  void theOldestStepsGoBeyondAThousand() {
    for (int step = 1; step <= 1005; step++) {
      history.add(step("Step " + step, 0));
    }
    assertEquals(1000, history.undo.size());
    assertEquals("Step 1005", history.undo.getFirst().label());
    assertEquals("Step 6", history.undo.getLast().label());
  }

  @Test
  void theOldestStepsGoBeyondTheBytesButNeverTheNextOne() {
    List.of("a", "b", "c").forEach(label -> history.add(step(label, 100)));
    assertEquals(List.of("c", "b"), labels(history.undo));
    history.add(step("huge", 300));
    assertEquals(List.of("huge"), labels(history.undo));
  }

  @Test
  void undoneImportsCountToo() {
    history.add(step("small", 1));
    List.of("c", "b", "a").forEach(label -> history.redo.push(step(label, 100)));
    history.trim();
    assertEquals(List.of("small"), labels(history.undo));
    assertEquals(List.of("a", "b"), labels(history.redo));
  }

  private static History.Step step(String label, int mebibytes) {
    Map<String, byte[]> payloads = new HashMap<>();
    for (int file = 0; file < mebibytes; file++) {
      payloads.put("assets/" + file, MEBIBYTE);
    }
    return History.Step.back(label, EMPTY, EMPTY, payloads);
  }

  private static List<String> labels(Deque<History.Step> steps) {
    return steps.stream().map(History.Step::label).toList();
  }
}
