package org.dawnsmith.live.socket.internal;

/** A request that did not get the reply it needed. */
final class LinkFailure extends Exception {
  private static final long serialVersionUID = 1;

  private final boolean notReady;

  LinkFailure(String cause) {
    this(cause, false);
  }

  private LinkFailure(String cause, boolean notReady) {
    super(cause);
    this.notReady = notReady;
  }

  static LinkFailure notReady() {
    return new LinkFailure("the game is not ready", true);
  }

  /** Whether the game dropped the request, and may take it later. */
  boolean isNotReady() {
    return notReady;
  }
}
