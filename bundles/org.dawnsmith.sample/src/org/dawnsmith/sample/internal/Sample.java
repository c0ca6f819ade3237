package org.dawnsmith.sample.internal;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.FileGuard;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.sample.internal.harbour.Harbour;
import org.dawnsmith.sample.internal.plan.GamePlan;
import org.dawnsmith.sample.internal.province.Province;
import org.dawnsmith.sample.internal.sealing.BlockSealer;
import org.dawnsmith.sample.internal.tags.Filler;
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
  private static final double LEAST_FRACTION = 0.01;

  /**
   * Writes {@code game} and {@code project} into a folder. If that fails or is cancelled, nothing
   * stays behind in it.
   *
   * @throws Refusal if the folder exists and is not empty
   */
  public static Sample write(Path folder, IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, "Writing the sample", 2);
    return into(
        folder,
        (game, project) -> {
          GamePlan world = Harbour.plan(SEED);
          WrittenGame written = WrittenGame.write(world, game, progress.split(1));
          SampleProject.write(project, game, written, progress.split(1));
          SampleScript.write(project, written.sdk());
          return new Sample(
              game, project, written.map(), written.mission(), Landmarks.ofHarbour(world, written));
        });
  }

  /**
   * As {@link #write}, for the large world: 500,000 objects in 2,200 package files, with 5,000
   * edits. Its blocks are compressed and encrypted.
   *
   * @param fraction the share of those objects, files and edits to write, from 0.01 to 1
   */
  public static Sample writeLarge(Path folder, double fraction, IProgressMonitor monitor) {
    return writeLarge(folder, fraction, true, monitor);
  }

  /** As {@link #writeLarge} in full, with plain blocks, for timing what follows their decoding. */
  public static Sample writeLargePlain(Path folder, IProgressMonitor monitor) {
    return writeLarge(folder, 1, false, monitor);
  }

  private static Sample writeLarge(
      Path folder, double fraction, boolean isSealed, IProgressMonitor monitor) {
    if (!(fraction >= LEAST_FRACTION && fraction <= 1)) {
      throw new IllegalArgumentException("A world cannot be " + fraction + " of the large one");
    }
    SubMonitor progress = SubMonitor.convert(monitor, "Writing the large sample", 4);
    return into(
        folder,
        (game, project) -> {
          GamePlan world = Province.plan(SEED, fraction);
          WrittenGame written = WrittenGame.write(world, game, progress.split(1));
          Filler.fill(GameFiles.in(game), SEED, fraction, progress.split(1));
          if (isSealed) {
            BlockSealer.seal(GameFiles.in(game), progress.split(1));
          }
          LargeProject.write(project, game, world, written, fraction, progress.split(1));
          return new Sample(
              game,
              project,
              written.map(),
              written.mission(),
              Landmarks.ofProvince(world, written));
        });
  }

  private static Sample into(Path folder, BiFunction<Path, Path, Sample> writer) {
    Path root = folder.toAbsolutePath().normalize();
    FileGuard.outputFolder(root);
    boolean existed = Files.exists(root, LinkOption.NOFOLLOW_LINKS);
    if (existed && !(Files.isDirectory(root) && SafeFiles.list(root).isEmpty())) {
      throw Refusal.in(root, "the sample needs a folder that is empty or does not exist yet");
    }
    Path game = root.resolve("game");
    Path project = root.resolve("project");
    try {
      Sample sample = writer.apply(game, project);
      // Undo must not take the sample itself back.
      SafeFiles.LOCAL.delete(FileGuard.local(project, "history"));
      return sample;
    } catch (RuntimeException failure) {
      (existed ? List.of(game, project) : List.of(root)).forEach(SafeFiles.LOCAL::discard);
      throw failure;
    }
  }
}
