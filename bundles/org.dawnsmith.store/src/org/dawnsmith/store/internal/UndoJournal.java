package org.dawnsmith.store.internal;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32C;

/**
 * The steps that can be undone and redone from one state of a project, the next of each last.
 *
 * @param start why there are no earlier steps
 * @param stamps those of that state
 */
record UndoJournal(Start start, Stamps stamps, List<UndoStep> undo, List<UndoStep> redo) {
  static final int MOST_STEPS = 1000;
  static final long MOST_BYTES = 256L << 20;
  private static final String FORMAT = "Dawnsmith history 1 ";

  /** Stored by ordinal. */
  enum Start {
    FIRST_SAVE(""),
    LIMIT("the history keeps only the latest steps"),
    OUTSIDE_CHANGE(
        "the history starts afresh where the project was changed from outside, as by Git or Sunrise Studio"),
    UNTRUSTED("the history in .local was damaged or came from another folder, so it starts afresh");

    final String reason;

    Start(String reason) {
      this.reason = reason;
    }
  }

  /**
   * The states that a save goes through, since it replaces two files. The first two are equal to
   * the last where it does not stop there.
   *
   * @param early the old manifest, once the supplement has gained its items
   * @param late the new manifest, before the supplement has lost any
   */
  record Stamps(long early, long late, long done) {
    static Stamps of(long stamp) {
      return new Stamps(stamp, stamp, stamp);
    }

    boolean isSaved(long stamp) {
      return stamp == late || stamp == done;
    }
  }

  static UndoJournal empty(Start start, long stamp) {
    return new UndoJournal(start, Stamps.of(stamp), List.of(), List.of());
  }

  UndoJournal at(Stamps next) {
    return new UndoJournal(start, next, undo, redo);
  }

  List<UndoStep> steps() {
    var steps = new ArrayList<>(undo);
    steps.addAll(redo);
    return steps;
  }

  /** After a save, from which the step leads back. */
  UndoJournal after(UndoHistory.Move move, UndoStep back) {
    var undone = new ArrayList<>(undo);
    var redone = new ArrayList<>(redo);
    switch (move) {
      case EDIT -> redone.clear();
      case UNDO -> undone.removeLast();
      case REDO -> redone.removeLast();
    }
    (move == UndoHistory.Move.UNDO ? redone : undone).add(back);
    int before = undone.size();
    trim(undone, redone);
    return new UndoJournal(undone.size() < before ? Start.LIMIT : start, stamps, undone, redone);
  }

  /**
   * Drops the oldest steps, then the furthest to redo. The next one each way stays, however large.
   */
  private static void trim(List<UndoStep> undo, List<UndoStep> redo) {
    List<List<UndoStep>> sides = List.of(undo, redo);
    long bytes = 0;
    for (List<UndoStep> side : sides) {
      for (UndoStep step : side) {
        bytes += step.size();
      }
    }
    for (List<UndoStep> side : sides) {
      while ((undo.size() + redo.size() > MOST_STEPS || bytes > MOST_BYTES) && side.size() > 1) {
        bytes -= side.removeFirst().size();
      }
    }
  }

  /**
   * @param seal goes into the checksum but not into the file
   */
  byte[] bytes(String seal) throws IOException {
    var bytes = new ByteArrayOutputStream();
    var out = new DataOutputStream(bytes);
    out.writeByte(start.ordinal());
    out.writeLong(stamps.early);
    out.writeLong(stamps.late);
    out.writeLong(stamps.done);
    for (List<UndoStep> side : List.of(undo, redo)) {
      out.writeInt(side.size());
      for (UndoStep step : side) {
        out.writeLong(step.id());
        out.writeUTF(step.label());
        out.writeLong(step.size());
        out.writeInt(step.checksum());
      }
    }
    out.writeInt(checksum(seal, bytes.toByteArray(), bytes.size()));
    return bytes.toByteArray();
  }

  /** Empty if the bytes are damaged, or were written with another seal. */
  static Optional<UndoJournal> read(byte[] bytes, String seal) throws IOException {
    int length = bytes.length - Integer.BYTES;
    if (length < 1
        || ByteBuffer.wrap(bytes).getInt(length) != checksum(seal, bytes, length)
        || Byte.toUnsignedInt(bytes[0]) >= Start.values().length) {
      return Optional.empty();
    }
    var in = new DataInputStream(new ByteArrayInputStream(bytes));
    return Optional.of(
        new UndoJournal(
            Start.values()[in.readByte()],
            new Stamps(in.readLong(), in.readLong(), in.readLong()),
            readSteps(in),
            readSteps(in)));
  }

  private static List<UndoStep> readSteps(DataInputStream in) throws IOException {
    var steps = new ArrayList<UndoStep>();
    for (int left = in.readInt(); left > 0; left--) {
      steps.add(new UndoStep(in.readLong(), in.readUTF(), in.readLong(), in.readInt()));
    }
    return steps;
  }

  private static int checksum(String seal, byte[] bytes, int length) {
    var sum = new CRC32C();
    sum.update(FORMAT.concat(seal).getBytes(StandardCharsets.UTF_8));
    sum.update(bytes, 0, length);
    return (int) sum.getValue();
  }
}
