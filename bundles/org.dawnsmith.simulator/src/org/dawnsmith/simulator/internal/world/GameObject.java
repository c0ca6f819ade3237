package org.dawnsmith.simulator.internal.world;

import java.util.Optional;
import org.dawnsmith.core.geometry.Pose;

/** One entry of the object registry. It is known by its handle and generation together. */
public final class GameObject {
  private final int handle;
  private final int generation;
  private final Body body;
  private boolean destroyed;

  /** What an object is, and where. */
  public sealed interface Body permits Authored, SpawnedActor {
    /** In the world. */
    Pose pose();

    boolean isHidden();
  }

  GameObject(int handle, int generation, Body body) {
    this.handle = handle;
    this.generation = generation;
    this.body = body;
  }

  public int handle() {
    return handle;
  }

  /** The low bits of the handle. A destroyed object's slot goes to a later one. */
  public int slot() {
    return handle % ObjectRegistry.SLOTS;
  }

  public int generation() {
    return generation;
  }

  public Body body() {
    return body;
  }

  public Optional<GameObject> parent() {
    return body instanceof SpawnedActor actor ? actor.parent() : Optional.empty();
  }

  public boolean isDestroyed() {
    return destroyed;
  }

  void destroy() {
    destroyed = true;
  }
}
