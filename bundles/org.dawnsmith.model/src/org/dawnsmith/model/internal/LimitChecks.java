package org.dawnsmith.model.internal;

import java.util.function.Consumer;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.model.Fingerprint;
import org.dawnsmith.model.RowRef;

/** Reports broken limits of one subject, such as an edit or a group. */
record LimitChecks(Consumer<Problem> problems) {

  /** Checks whose messages name a KEY or TAG. */
  LimitChecks about(Object key) {
    return new LimitChecks(problem -> problems.accept(problem.about(key.toString())));
  }

  /** Checks whose messages start with a description of their subject. */
  LimitChecks of(String subject) {
    return new LimitChecks(
        problem -> problems.accept(Problem.error(subject + ": " + problem.message())));
  }

  void require(boolean condition, String message) {
    if (!condition) {
      problems.accept(Problem.error(message));
    }
  }

  void atMost(long count, int limit, String what) {
    require(count <= limit, "there are " + count + " " + what + ", over the limit of " + limit);
  }

  void hash(String sha256) {
    require(Sha256.isWellFormed(sha256), "a SHA-256 must be 64 hex digits");
  }

  void fingerprint(Fingerprint fingerprint) {
    hash(fingerprint.sha256());
    require(fingerprint.size() >= 0, "a size cannot be negative");
  }

  void label(String text, int limit, String what) {
    require(!Texts.isBlank(text), what + " cannot be blank");
    require(text.length() <= limit, what + " can have at most " + limit + " characters");
    require(
        !Texts.hasControls(text), what + " cannot hold control characters, such as a line break");
  }

  void trimmedLabel(String text, int limit, String what) {
    label(text, limit, what);
    require(Texts.trim(text).equals(text), what + " cannot start or end with a space");
  }

  void row(RowRef row) {
    require(
        row.offset() >= 0 && row.length() > 0 && row.index() >= -1,
        "the row's offset, length or index is out of range");
    require(isId(row.layout()), "a layout id can hold only letters, digits, dots, - and _");
    hash(row.sha256());
  }

  static boolean isId(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (!(c < 0x80 && Character.isLetterOrDigit(c) || ".-_".indexOf(c) >= 0)) {
        return false;
      }
    }
    return !text.isEmpty();
  }
}
