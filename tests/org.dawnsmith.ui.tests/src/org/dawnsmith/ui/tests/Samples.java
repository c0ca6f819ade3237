package org.dawnsmith.ui.tests;

import java.nio.file.Path;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.core.internal.UserFolders;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.sample.internal.Sample;

/** Generates the sample once, since copying it is much quicker. */
final class Samples {
  private static final Path FOLDER =
      UserFolders.cache().resolve("sample-" + SafeFiles.randomHex(8));
  private static final Sample MASTER = Sample.write(FOLDER, Progress.none());

  private Samples() {}

  static Sample copyInto(Path folder) {
    Path copy = Folders.copy(FOLDER, SafeFiles.realPath(folder));
    return new Sample(
        copy.resolve("game"),
        copy.resolve("project"),
        MASTER.map(),
        MASTER.mission(),
        MASTER.landmarks());
  }
}
