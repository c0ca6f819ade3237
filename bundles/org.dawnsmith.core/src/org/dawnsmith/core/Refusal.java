package org.dawnsmith.core;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A request that cannot be met because of its input. The message is shown to the user as it is,
 * without a stack trace, and whoever throws one has changed nothing.
 *
 * @noextend Only Dawnsmith has kinds of refusal.
 */
public class Refusal extends RuntimeException {
  private final transient Problem problem;

  /** A refusal with no KEY or file; the message names its own subject. */
  public Refusal(String message) {
    this(Problem.error(message));
  }

  /** A refusal that is shown as the problem's message. */
  public Refusal(Problem problem) {
    this(problem, null);
  }

  /** A refusal that keeps the exception behind it, for logs. */
  public Refusal(Problem problem, @Nullable Throwable cause) {
    super(problem.message(), cause);
    this.problem = problem;
  }

  /** A refusal about a KEY or TAG. */
  public static Refusal about(Object subject, String cause) {
    return new Refusal(Problem.error(cause).about(subject.toString()));
  }

  /** A refusal about the content of a file. */
  public static Refusal in(Path file, String cause) {
    return new Refusal(Problem.error(cause).in(file, 0));
  }

  /**
   * A failed file operation.
   *
   * @param action completes "cannot ...", such as "read it"
   */
  public static Refusal io(Path file, String action, IOException cause) {
    return new Refusal(Problem.error("cannot " + action + ": " + reason(cause)).in(file, 0), cause);
  }

  /** The message, with the KEY, file and line that it concerns. */
  public Problem problem() {
    return problem;
  }

  private static String reason(IOException cause) {
    return switch (cause) {
      case NoSuchFileException e -> "no such file or folder";
      case AccessDeniedException e -> "access is denied";
      case FileAlreadyExistsException e -> e.getFile() + " already exists";
      case NotDirectoryException e -> "it is not a folder";
      case DirectoryNotEmptyException e -> "the folder is not empty";
      case FileSystemException e when e.getReason() != null -> e.getReason();
      default -> Objects.requireNonNullElse(cause.getMessage(), cause.getClass().getSimpleName());
    };
  }
}
