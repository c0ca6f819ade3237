package org.dawnsmith.cli.internal;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a project in a Git repository of its own. */
abstract class InAClone {
  static final String CRATE = "810B8006/Placement/30";
  static final String LIGHT = "810B8013/Light/200";

  /** A tag of plain bytes. */
  static final String BLOB = "80EEE000";

  @TempDir Path temp;
  Clone clone;

  @BeforeEach
  void makeRepository() {
    clone = new Clone(temp);
  }
}
