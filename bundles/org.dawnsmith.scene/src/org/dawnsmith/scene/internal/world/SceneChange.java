package org.dawnsmith.scene.internal.world;

/** What following an edit, or a preview, did to a scene. */
public sealed interface SceneChange {
  /**
   * The scene changed in place.
   *
   * @param objects those whose world pose, volume or geometry changed, or that came or went;
   *     ascending
   * @param shapes those whose mesh must be fetched again, ascending
   */
  record Touched(int[] objects, int[] shapes) implements SceneChange {}

  /**
   * The game's objects became others, or there is no room for the new ones. The scene is as it was;
   * load a new one.
   */
  record ReloadNeeded() implements SceneChange {}
}
