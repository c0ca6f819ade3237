package org.dawnsmith.missions.internal.auto;

import org.dawnsmith.missions.internal.sdk.SdkRow;

/**
 * One thing for the player to do.
 *
 * @param subject an SDK key, or a region's number
 * @param detail a scene's output; else empty
 */
record Deed(Verb verb, String subject, String detail) {
  /** With how each continues "it waits for". */
  enum Verb {
    ENTER("the player to enter %s"),
    WALK("the player to reach region %s"),
    KILL("the death of %s"),
    HURT("damage to %s"),
    DESTROY("the destruction of %s"),
    USE("the use of %s"),
    SCAN("the scan of %s"),
    OUTPUT("the output %2$s of %1$s"),
    WATCH("the end of %s");

    private final String wording;

    Verb(String wording) {
      this.wording = wording;
    }
  }

  static Deed of(Verb verb, SdkRow row) {
    return new Deed(verb, row.key(), "");
  }

  static Deed walk(int region) {
    return new Deed(Verb.WALK, Integer.toString(region), "");
  }

  /** Whether a scene does it, and not the player. */
  boolean isOfScene() {
    return verb == Verb.OUTPUT || verb == Verb.WATCH;
  }

  boolean isGoing() {
    return verb == Verb.ENTER || verb == Verb.WALK;
  }

  int region() {
    return Integer.parseInt(subject);
  }

  String text() {
    return verb.wording.formatted(subject, detail);
  }
}
