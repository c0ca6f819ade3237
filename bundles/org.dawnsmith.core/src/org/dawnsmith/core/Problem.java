package org.dawnsmith.core;

import java.nio.file.Path;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Something wrong with a project, a game or a request, in words that a user can act on.
 *
 * @param message complete in itself: it names its subject and the cause
 * @param key the KEY or TAG concerned, if any
 * @param file the file concerned, if any
 * @param line the line in that file, from 1; 0 when unknown
 */
public record Problem(
    Severity severity, String message, @Nullable String key, @Nullable Path file, int line) {

  /** Only errors stop a build. */
  public enum Severity {
    ERROR,
    WARNING
  }

  /** An error that is not yet tied to a KEY or a file. */
  public static Problem error(String message) {
    return new Problem(Severity.ERROR, message, null, null, 0);
  }

  /** A warning that is not yet tied to a KEY or a file. */
  public static Problem warning(String message) {
    return new Problem(Severity.WARNING, message, null, null, 0);
  }

  /** Whether this stops a build. */
  public boolean isError() {
    return severity == Severity.ERROR;
  }

  /** This problem, as one that stops nothing. */
  public Problem asWarning() {
    return new Problem(Severity.WARNING, message, key, file, line);
  }

  /** This problem, tied to a KEY or TAG that the message then starts with unless it names it. */
  public Problem about(String subject) {
    String text = message.contains(subject) ? message : subject + ": " + message;
    return new Problem(severity, text, subject, file, line);
  }

  /** This problem, tied to a file that the message then starts with. */
  public Problem in(Path path, int lineNumber) {
    String place = lineNumber > 0 ? path + ":" + lineNumber : path.toString();
    return new Problem(severity, place + ": " + message, key, path, lineNumber);
  }
}
