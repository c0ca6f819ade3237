package org.dawnsmith.mods.internal.update;

import java.util.List;
import java.util.SortedSet;
import org.dawnsmith.core.Problem;
import org.dawnsmith.mods.EntryChange;
import org.dawnsmith.mods.ScriptUpdate;
import org.dawnsmith.packages.Tag;

/** What bringing an installed mod up to date came to. */
public sealed interface ModUpdate {
  /**
   * Nothing was written.
   *
   * @param reasons each a clause, such as "mod.json has changed"
   */
  record FullInstall(List<String> reasons) implements ModUpdate {}

  /**
   * The installed mod has the project's scripts, and serves the entries of its build.
   *
   * @param generations the new package files, by their paths in the mod
   * @param revision how many updates have written packages; 0 if this one wrote none
   * @param changes by ascending tag
   * @param awaitingRestart what the game has not taken, with all of these changes among it
   * @param warnings those of the build
   */
  record Written(
      ScriptUpdate.Applied scripts,
      List<String> generations,
      int revision,
      List<EntryChange> changes,
      SortedSet<Tag> awaitingRestart,
      List<Problem> warnings)
      implements ModUpdate {}
}
