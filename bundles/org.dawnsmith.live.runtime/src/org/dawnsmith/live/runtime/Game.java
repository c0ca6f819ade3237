package org.dawnsmith.live.runtime;

import java.util.List;
import java.util.Optional;

/**
 * What a game implements to be edited. Every method runs on the thread that calls {@link
 * GameLink#update}. To refuse something, throw an exception whose message says why: the editor
 * shows it.
 */
public interface Game {
  /** An object of the current screen. */
  interface Editable {
    /** Sets X, Y, Z, RotationX, RotationY, RotationZ (radians), Scale, or MinimumX to MaximumZ. */
    void set(String member, float value);
  }

  /** The TAG of the map that is loaded; empty while there is none. */
  String screen();

  /** The object with a KEY, whatever its layout. */
  Optional<Editable> find(String key);

  /** Loads the screen again from the game's own data. The link then replays the edits. */
  void restartScreen();

  /**
   * @param value a number, or {@code True} or {@code False}
   */
  default void setSetting(String key, String value) {
    throw unsupported("change a setting");
  }

  /**
   * Makes an object exist; its values follow. One that exists already stays as it is.
   *
   * @param source the KEY of the object that it is a copy of, or empty
   * @param mesh the TAG of the mesh that it shows if it is placed, or empty. With neither, a
   *     removed object comes back.
   */
  default void add(String key, String source, String mesh) {
    throw unsupported("add an object");
  }

  /** Makes an object not exist, if it does. */
  default void remove(String key) {
    throw unsupported("remove an object");
  }

  /**
   * Hears which project is edited, before each {@link #setEditMode}.
   *
   * @param path of the project's manifest, on this machine; empty if the editor names none
   */
  default void setProjectFile(String path) {}

  /** The screen restarts after this. */
  default void setEditMode(boolean editing) {}

  default void select(List<String> keys) {}

  default Viewpoint camera() {
    throw unsupported("tell where its camera is");
  }

  default void setCamera(Viewpoint view) {
    throw unsupported("move its camera");
  }

  default void togglePause() {
    throw unsupported("pause");
  }

  default void advanceOneFrame() {
    throw unsupported("step");
  }

  /**
   * @param percent 100 is normal
   */
  default void setSpeed(int percent) {
    throw unsupported("change its speed");
  }

  /** Hears what the editor or the link has to say, such as why a drag was put back. */
  default void print(String text) {}

  private static UnsupportedOperationException unsupported(String action) {
    return new UnsupportedOperationException("this game cannot " + action + " while it runs");
  }
}
