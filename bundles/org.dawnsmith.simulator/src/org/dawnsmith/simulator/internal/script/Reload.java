package org.dawnsmith.simulator.internal.script;

/**
 * The answer to a command.
 *
 * @param programs how many were replaced, or how many tags were applied at once
 */
public record Reload(Status status, int programs, String message) {
  /** In the order of their numbers on the link, from 1. */
  public enum Status {
    OK,
    INVALID,
    DISABLED,
    NOT_LOADED,
    COMPILE_ERROR,
    FAILED
  }

  public static Reload refused(Status status, String message) {
    return new Reload(status, 0, message);
  }
}
