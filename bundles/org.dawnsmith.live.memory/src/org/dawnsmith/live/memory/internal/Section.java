package org.dawnsmith.live.memory.internal;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * A private copy of a part of a mapping, which is never torn. The game adds 1 to the part's
 * sequence before it writes and 1 after, so a copy between two equal, even readings is whole.
 */
final class Section {
  private static final int TRIES = 3;
  private static final int OUT_OF_STEP_MILLIS = 5000;

  /**
   * Rows after the header, of which only the counted ones are copied. Offsets are in the section.
   */
  record Rows(int countOffset, int offset, int size, int capacity) {
    int count(ByteBuffer data, String of) throws Invalid {
      return MappingFields.count(data.getInt(countOffset), capacity, of);
    }

    int offset(int row) {
      return offset + row * size;
    }
  }

  private final EditorChannel channel;
  private final int start;
  private final int sequenceOffset;
  private final int headerSize;
  private final Rows[] tables;
  private ByteBuffer data;
  private ByteBuffer previous;
  private ByteBuffer draft;
  private int length;
  private int accepted;
  private int lastOdd;
  private long oddSince;
  private boolean isOutOfStep;

  private Section(
      EditorChannel channel,
      int start,
      int sequenceOffset,
      int headerSize,
      int accepted,
      Rows... tables) {
    this.channel = channel;
    this.start = start;
    this.sequenceOffset = sequenceOffset;
    this.headerSize = headerSize;
    this.accepted = accepted;
    this.tables = tables;
    int size =
        Stream.of(tables).mapToInt(rows -> rows.offset(rows.capacity)).max().orElse(headerSize);
    data = buffer(size);
    previous = buffer(size);
    draft = buffer(size);
  }

  /**
   * A section that starts with its sequence.
   *
   * @param unwritten the sequence that counts as seen already
   */
  static Section at(
      EditorChannel channel, int start, int headerSize, int unwritten, Rows... tables) {
    return new Section(channel, start, start, headerSize, unwritten, tables);
  }

  /** All of a small mapping, to be read with {@link #copy}. */
  static Section whole(EditorChannel channel, MappingKind kind, int sequenceOffset) {
    return new Section(channel, 0, sequenceOffset, kind.size, MappingFields.NONE);
  }

  /** The last whole copy. */
  ByteBuffer data() {
    return data;
  }

  /** The whole copy before {@link #data}. */
  ByteBuffer previous() {
    return previous;
  }

  /** Whether the last two copies are equal from an offset to the end of their counted rows. */
  boolean repeatsFrom(int offset) {
    return Arrays.equals(data.array(), offset, length, previous.array(), offset, length);
  }

  /** Copies the section if the game has finished writing something new. */
  boolean copyIfNew() {
    for (int tries = 0; tries < TRIES; tries++) {
      int sequence = sequence();
      if (isOdd(sequence) || sequence == accepted) {
        return false;
      }
      if (copyUnder(sequence)) {
        return true;
      }
    }
    return false;
  }

  /** Copies the section, new or not. */
  boolean copy() {
    for (int tries = 0; tries < TRIES; tries++) {
      int sequence = sequence();
      if (!isOdd(sequence) && copyUnder(sequence)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Whether the sequence keeps advancing and is never even. A stray write has then swapped its odd
   * and even values, which only a new mapping mends.
   */
  boolean isOutOfStep() {
    return isOutOfStep;
  }

  private int sequence() {
    int sequence = channel.mapping().getOrdered(sequenceOffset);
    if (!isOdd(sequence)) {
      oddSince = 0;
    } else if (oddSince == 0) {
      oddSince = channel.now();
    } else if (sequence != lastOdd) {
      isOutOfStep = channel.now() - oddSince > OUT_OF_STEP_MILLIS;
    }
    lastOdd = sequence;
    return sequence;
  }

  private boolean copyUnder(int sequence) {
    ByteBuffer shared = channel.mapping().bytes();
    shared.get(start, draft.array(), 0, headerSize);
    int end = headerSize;
    for (Rows rows : tables) {
      // The count may be torn.
      end =
          rows.offset(
              (int)
                  Math.min(Integer.toUnsignedLong(draft.getInt(rows.countOffset)), rows.capacity));
      shared.get(start + rows.offset, draft.array(), rows.offset, end - rows.offset);
    }
    if (channel.mapping().getOrdered(sequenceOffset) != sequence) {
      return false;
    }
    ByteBuffer oldest = previous;
    previous = data;
    data = draft;
    draft = oldest;
    length = end;
    accepted = sequence;
    return true;
  }

  private static ByteBuffer buffer(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
  }

  private static boolean isOdd(int sequence) {
    return (sequence & 1) != 0;
  }
}
