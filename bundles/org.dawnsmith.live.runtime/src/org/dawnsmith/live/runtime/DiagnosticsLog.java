package org.dawnsmith.live.runtime;

import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;

/** The last messages, clicks and selections. Any thread may use it. */
final class DiagnosticsLog {
  private static final int ENTRIES = 2000;

  /** With every character escaped, the whole log still fits in one message. */
  private static final int ENTRY_LENGTH = 600;

  private final Deque<String> entries = new ArrayDeque<>();

  synchronized void add(String kind, String text) {
    if (entries.size() == ENTRIES) {
      entries.removeFirst();
    }
    String kept = text.length() > ENTRY_LENGTH ? text.substring(0, ENTRY_LENGTH) + "..." : text;
    entries.addLast(Instant.now() + " " + kind + " " + kept.replaceAll("\\p{Cntrl}", " "));
  }

  synchronized String text() {
    return String.join("\n", entries);
  }
}
