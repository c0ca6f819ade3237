package org.dawnsmith.store.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.dawnsmith.store.internal.UndoHistory.Move;
import org.junit.jupiter.api.Test;

class UndoJournalTest {
  private UndoJournal journal = UndoJournal.empty(UndoJournal.Start.FIRST_SAVE, 0);

  @Test
  void theOldestStepsGoBeyondAThousand() {
    for (int step = 1; step <= 1005; step++) {
      save(Move.EDIT, "Step " + step, 0);
    }
    assertEquals(1000, journal.undo().size());
    assertEquals("Step 6", journal.undo().getFirst().label());
    assertEquals("Step 1005", journal.undo().getLast().label());
    assertEquals(UndoJournal.Start.LIMIT, journal.start());
  }

  @Test
  void theOldestStepsGoBeyondTheBytesButNeverTheNextOne() {
    List.of("a", "b", "c").forEach(label -> save(Move.EDIT, label, 100));
    assertEquals(List.of("b", "c"), labels(journal.undo()));
    save(Move.EDIT, "huge", 300);
    assertEquals(List.of("huge"), labels(journal.undo()));
  }

  @Test
  void undoneImportsCountToo() {
    List.of("small", "a", "b", "c").forEach(label -> save(Move.EDIT, label, 1));
    List.of("c", "b", "a").forEach(label -> save(Move.UNDO, label, 100));
    assertEquals(List.of("small"), labels(journal.undo()));
    assertEquals(List.of("b", "a"), labels(journal.redo()));
  }

  private void save(Move move, String label, long mebibytes) {
    journal = journal.after(move, new UndoStep(0, label, mebibytes << 20, 0));
  }

  private static List<String> labels(List<UndoStep> steps) {
    return steps.stream().map(UndoStep::label).toList();
  }
}
