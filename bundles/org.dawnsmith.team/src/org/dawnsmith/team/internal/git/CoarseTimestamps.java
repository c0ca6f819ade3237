package org.dawnsmith.team.internal.git;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jgit.errors.ConfigInvalidException;
import org.eclipse.jgit.lib.ConfigConstants;
import org.eclipse.jgit.lib.StoredConfig;
import org.eclipse.jgit.util.SystemReader;

/**
 * Tells JGit to assume the coarsest file times. Left alone, it spends seconds measuring each new
 * file system with probe files, and saves the result in the user's home folder.
 */
@NonNullByDefault({})
final class CoarseTimestamps extends SystemReader.Delegate {
  private static final Duration RESOLUTION = Duration.ofSeconds(2);

  private final SystemReader system;

  private CoarseTimestamps(SystemReader system) {
    super(system);
    this.system = system;
  }

  static void install() {
    SystemReader.setInstance(new CoarseTimestamps(SystemReader.getInstance()));
  }

  @Override
  public StoredConfig getUserConfig() throws IOException, ConfigInvalidException {
    StoredConfig user = system.getUserConfig();
    return new StoredConfig(user) {
      @Override
      public long getTimeUnit(
          String section, String subsection, String name, long fallback, TimeUnit unit) {
        return ConfigConstants.CONFIG_FILESYSTEM_SECTION.equals(section)
            ? unit.convert(RESOLUTION)
            : super.getTimeUnit(section, subsection, name, fallback, unit);
      }

      @Override
      public void load() throws IOException, ConfigInvalidException {
        user.load();
      }

      @Override
      public void save() throws IOException {
        user.save();
      }
    };
  }
}
