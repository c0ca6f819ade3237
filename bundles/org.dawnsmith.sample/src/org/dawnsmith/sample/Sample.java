package org.dawnsmith.sample;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.sample.internal.harbour.Harbour;
import org.dawnsmith.sample.internal.tags.WrittenGame;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/**
 * A sample that has been written.
 *
 * @param game the folder of the installation
 * @param project the folder of the project
 */
public record Sample(Path game, Path project, Tag map, Tag mission, Landmarks landmarks) {
  private static final long SEED = 7;

  /**
   * Writes {@code game} and {@code project} into a folder. If that fails or is cancelled, nothing
   * stays behind in it.
   *
   * @throws Refusal if the folder exists and is not empty
   */
  public static Sample write(Path folder, IProgressMonitor monitor) {
    Path root = folder.toAbsolutePath().normalize();
    boolean existed = Files.exists(root, LinkOption.NOFOLLOW_LINKS);
    if (existed && !(Files.isDirectory(root) && SafeFiles.list(root).isEmpty())) {
      throw Refusal.in(root, "the sample needs a folder that is empty or does not exist yet");
    }
    Path game = root.resolve("game");
    Path project = root.resolve("project");
    SubMonitor progress = SubMonitor.convert(monitor, "Writing the sample", 2);
    try {
      WrittenGame written = WrittenGame.write(Harbour.plan(SEED), game, progress.split(1));
      SampleProject.write(project, game, written, progress.split(1));
      SampleScript.write(project, written.sdk());
      return new Sample(
          game, project, written.map(), written.mission(), Landmarks.of(written.keys()));
    } catch (RuntimeException failure) {
      (existed ? List.of(game, project) : List.of(root)).forEach(SafeFiles.LOCAL::discard);
      throw failure;
    }
  }
}
