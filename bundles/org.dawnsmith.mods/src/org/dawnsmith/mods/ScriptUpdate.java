package org.dawnsmith.mods;

import java.util.List;

/** What putting a project's scripts into its installed mod came to. */
public sealed interface ScriptUpdate {
  /**
   * The installed mod has the project's scripts now.
   *
   * @param written paths in the mod's folder, in ordinal order, as are the deleted ones
   */
  record Applied(List<String> written, List<String> deleted) implements ScriptUpdate {}

  /**
   * Nothing was written, since the game reads all but scripts only when it starts.
   *
   * @param differences each completes "since the install, ..."
   */
  record NeedsInstall(List<String> differences) implements ScriptUpdate {}
}
