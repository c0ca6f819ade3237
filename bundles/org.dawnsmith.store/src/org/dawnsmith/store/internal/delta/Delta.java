package org.dawnsmith.store.internal.delta;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.internal.Parallel;
import org.eclipse.jdt.annotation.Nullable;

/** The operations that turn an installed entry into an edited one. */
public record Delta(
    String baseSha256,
    int baseLength,
    String resultSha256,
    int resultLength,
    List<Operation> operations) {
  /** Some Java runtimes cannot make a longer array. */
  private static final int LARGEST_RESULT = Integer.MAX_VALUE - 8;

  /** Beyond this, taking the two hashes side by side saves more than a second array costs. */
  private static final int LARGEST_IN_PLACE = 8 << 20;

  /** How an operation makes its bytes. */
  public enum Kind {
    /** A range of the base. */
    COPY,
    /** Its data XOR the base, which repeats for as long as needed. */
    XOR,
    /** Its data as it is; only for an empty base. */
    ADD
  }

  /**
   * Appends {@code length} bytes to the result.
   *
   * @param offset a position in the base
   */
  public record Operation(Kind kind, int offset, int length, byte @Nullable [] data) {}

  private interface Sink {
    void append(byte[] bytes, int offset, int length);
  }

  public Delta {
    operations = List.copyOf(operations);
  }

  /** The delta that Studio writes for these bytes, unless a {@link Tightening} is worth it. */
  public static Delta between(byte[] base, byte[] result) {
    var operations = new ArrayList<Operation>();
    var hashes = new String[2];
    Parallel.run(
        () -> operations.addAll(Tightening.of(DeltaEncoder.encode(base, result), base, result)),
        () -> hashes[0] = Sha256.of(base),
        () -> hashes[1] = Sha256.of(result));
    return new Delta(hashes[0], base.length, hashes[1], result.length, operations);
  }

  /**
   * The edited bytes.
   *
   * @throws Refusal with the cause alone; the caller adds the file
   */
  public byte[] apply(byte[] base) {
    checkLength(base);
    var result = new byte[1][];
    Parallel.run(() -> checkHash(base), () -> result[0] = checkedResult(base));
    return result[0];
  }

  /** As {@link #apply}, but it takes over the array, and may change it even if it refuses. */
  public byte[] applyInPlace(byte[] bytes) {
    if (bytes.length > LARGEST_IN_PLACE || movesBytes()) {
      return apply(bytes);
    }
    checkLength(bytes);
    checkHash(bytes);
    checkOperations();
    for (Operation operation : operations) {
      if (operation.data() instanceof byte[] data) {
        int at = operation.offset();
        System.arraycopy(xor(data, bytes, at), 0, bytes, at, data.length);
      }
    }
    checkResult(Sha256.of(bytes));
    return bytes;
  }

  private boolean movesBytes() {
    long at = 0;
    for (Operation operation : operations) {
      if (operation.offset() != at) {
        return true;
      }
      at += operation.length();
    }
    return at != baseLength;
  }

  private byte[] checkedResult(byte[] base) {
    checkOperations();
    // A short file can describe gigabytes of copies, so their hash is proved before they are held.
    long copied =
        operations.stream()
            .filter(step -> step.kind() == Kind.COPY)
            .mapToLong(Operation::length)
            .sum();
    if (copied > baseLength) {
      MessageDigest digest = Sha256.newDigest();
      run(base, digest::update);
      checkResult(Sha256.finish(digest));
    }
    ByteBuffer result = ByteBuffer.allocate(resultLength);
    run(base, result::put);
    checkResult(Sha256.of(result.array()));
    return result.array();
  }

  private void checkResult(String sha256) {
    if (!sha256.equalsIgnoreCase(resultSha256)) {
      throw new Refusal(
          "the delta is damaged: its result does not have the SHA-256 that it records");
    }
  }

  private void checkLength(byte[] base) {
    if (base.length != baseLength) {
      throw new Refusal(
          "the delta was made for an original of "
              + baseLength
              + " bytes, and the installed one has "
              + base.length);
    }
  }

  private void checkHash(byte[] base) {
    if (!Sha256.of(base).equalsIgnoreCase(baseSha256)) {
      throw new Refusal(
          "the delta was made for another original: the installed one has a different SHA-256");
    }
  }

  private void checkOperations() {
    long total = 0;
    for (int index = 0; index < operations.size(); index++) {
      Operation operation = operations.get(index);
      String fault = faultOf(operation);
      if (fault != null) {
        throw new Refusal("the delta is damaged: its operation " + (index + 1) + " " + fault);
      }
      total += operation.length();
    }
    if (total != resultLength) {
      throw new Refusal(
          "the delta is damaged: its operations give "
              + total
              + " bytes, and its resultLength is "
              + resultLength);
    }
    if (total > LARGEST_RESULT) {
      throw new Refusal("the delta's result of " + total + " bytes is too large");
    }
  }

  private @Nullable String faultOf(Operation operation) {
    byte[] data = operation.data();
    if (operation.length() <= 0 || operation.offset() < 0) {
      return "has offset "
          + operation.offset()
          + " and length "
          + operation.length()
          + "; a length must be at least 1, and an offset at least 0";
    }
    if (operation.kind() == Kind.COPY) {
      if (data != null) {
        return "is a Copy with data";
      }
      return operation.length() > baseLength - operation.offset()
          ? "copies past the end of the original"
          : null;
    }
    if (data == null || data.length != operation.length()) {
      return "needs "
          + operation.length()
          + " bytes of data and has "
          + (data == null ? 0 : data.length);
    }
    if (operation.kind() == Kind.XOR) {
      return baseLength == 0 ? "is an Xor, which an empty original does not allow" : null;
    }
    return baseLength > 0 ? "is an Add, which only an empty original allows" : null;
  }

  private void run(byte[] base, Sink sink) {
    for (Operation operation : operations) {
      byte[] data = operation.data();
      if (data == null) {
        sink.append(base, operation.offset(), operation.length());
      } else {
        sink.append(
            operation.kind() == Kind.XOR ? xor(data, base, operation.offset()) : data,
            0,
            data.length);
      }
    }
  }

  /** The bytes XOR the base, which is read from the offset and starts again at its end. */
  static byte[] xor(byte[] bytes, byte[] base, int offset) {
    byte[] mixed = new byte[bytes.length];
    for (int done = 0, at = offset % base.length; done < mixed.length; at = 0) {
      int count = Math.min(mixed.length - done, base.length - at);
      System.arraycopy(base, at, mixed, done, count);
      done += count;
    }
    // One index for both arrays lets the compiler use vector instructions.
    for (int index = 0; index < mixed.length; index++) {
      mixed[index] ^= bytes[index];
    }
    return mixed;
  }
}
