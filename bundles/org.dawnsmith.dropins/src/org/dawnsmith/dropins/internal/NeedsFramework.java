package org.dawnsmith.dropins.internal;

/** A plugin might not work without Equinox exactly as it does in it. The message says why. */
final class NeedsFramework extends Exception {
  private static final long serialVersionUID = 1;

  NeedsFramework(String why) {
    super(why);
  }
}
