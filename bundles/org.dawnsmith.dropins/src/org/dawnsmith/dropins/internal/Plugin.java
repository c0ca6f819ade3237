package org.dawnsmith.dropins.internal;

/**
 * A jar in a {@code dropins} folder, and what became of it in this process.
 *
 * @param cause why it failed; otherwise empty
 */
public record Plugin(PluginJar jar, State state, String cause) {
  /** Plugins are loaded and unloaded only at a start. */
  public enum State {
    LOADED,
    FAILED,
    /** Installed or replaced since the start. */
    NEW,
    /** Deleted since the start, and still at work. */
    REMOVED
  }

  Plugin(PluginJar jar, State state) {
    this(jar, state, "");
  }

  static Plugin failed(PluginJar jar, String cause) {
    return new Plugin(jar, State.FAILED, cause.replaceAll("\\s+", " ").strip());
  }

  public boolean needsRestart() {
    return state == State.NEW || state == State.REMOVED;
  }
}
