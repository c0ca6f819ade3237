package org.dawnsmith.editing;

import java.util.Optional;
import org.dawnsmith.core.internal.PluginVersions;

/**
 * A plugin that a project records.
 *
 * @param version the lowest that will do
 * @param installed the version that is loaded here, if any
 */
public record PluginNeed(String id, String version, Optional<String> installed) {
  /** Whether the plugin is installed, in that version or a later one. */
  public boolean isMet() {
    return installed.filter(here -> !PluginVersions.isOlder(here, version)).isPresent();
  }

  /** Such as "missing", or "1.0.0 is installed". */
  public String status() {
    return installed
        .map(here -> here + " is installed" + (isMet() ? "" : ", which is too old"))
        .orElse("missing");
  }
}
