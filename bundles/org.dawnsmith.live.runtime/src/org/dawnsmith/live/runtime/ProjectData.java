package org.dawnsmith.live.runtime;

import java.util.List;
import java.util.Map;

/**
 * What a game knows of the project that it was built from.
 *
 * @param hashes by element; the editor resends what it has of an element whose hash is another
 * @param commands the payloads that bring the game's own data to the project's values
 */
public record ProjectData(int port, Map<String, String> hashes, List<String> commands) {
  /** Stands for values that match no state of a project. */
  public static final String UNKNOWN_HASH = "0000000000000000";
}
